"""New values for the constants: drawn at random, or bred from the best so far."""

import random
from collections.abc import Container, Iterator, Sequence
from itertools import product

from cwide.arena.tuning.constants import Constant, combinations
from cwide.arena.tuning.trials import Trial, Values, ranked

_MOST_SHUFFLED = 100_000
_PARENTS = 4
_NUDGE = 8


def draw_values(
    constants: Sequence[Constant], trials: Sequence[Trial], tried: Container[Values], seed: str
) -> Iterator[Values]:
    """Yield values that are not in `tried`, until none are left. About half are bred."""
    chance = random.Random(seed)
    parents = [trial.values for trial in ranked(trials)[:_PARENTS] if trial.values]
    fresh = (values for values in _at_random(constants, chance) if values not in tried)
    while True:
        values = _mutant(constants, parents, chance) if parents and chance.random() < 0.5 else None
        if values is None or values in tried:
            values = next(fresh, None)
        if values is None:
            return
        yield values


def _at_random(constants: Sequence[Constant], chance: random.Random) -> Iterator[Values]:
    choices, space = [constant.choices for constant in constants], combinations(constants)
    if space <= _MOST_SHUFFLED:
        yield from chance.sample(list(product(*choices)), space)
    else:
        for _ in range(space):
            yield tuple(map(chance.choice, choices))


def _mutant(
    constants: Sequence[Constant], parents: Sequence[Values], chance: random.Random
) -> Values:
    """Mix random values with small changes: a delay varies smoothly, but a step size does not."""
    values, at = list(chance.choice(parents)), chance.randrange(len(constants))
    choices = constants[at].choices
    way = chance.choice(("nudge", "cross", "leap"))
    if way == "nudge" and isinstance(choices, range):
        values[at] += choices.step * chance.randint(-_NUDGE, _NUDGE)
    elif way == "cross" and len(values) > 1:
        values = [chance.choice(pair) for pair in zip(values, chance.choice(parents), strict=True)]
    else:
        values[at] = chance.choice(choices)
    return tuple(
        value if value in constant.choices else chance.choice(constant.choices)
        for value, constant in zip(values, constants, strict=True)
    )
