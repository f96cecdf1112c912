"""New values for the constants: drawn at random, or bred from the best so far.

A warrior with many constants is nearly always the worse for changing them all. So most candidates
change one constant of a leader, and the constants whose changes have promised most get most tries.
"""

import random
from collections.abc import Container, Iterator, Sequence
from itertools import product
from statistics import fmean
from typing import NamedTuple

from cwide.arena.tuning.constants import Constant, combinations
from cwide.arena.tuning.trials import Trial, Values, ranked

_MOST_SHUFFLED = 100_000
_PARENT_WEIGHTS = (8, 3, 2, 1)
"""How often each of the leaders is a parent."""
_RANDOM_SHARE = 0.5
"""With one or two constants, this share of the candidates is random. Each further one halves it."""
_MERGING_SHARE, _NUDGING_SHARE, _NUDGE = 0.15, 0.3, 8
_HOPE, _HOPEFUL_TRIES = 5.0, 2
"""An untried constant counts as having gained so many points in so many tries."""


class Draw(NamedTuple):
    values: Values
    parent: int | None = None


def draw_values(
    constants: Sequence[Constant], trials: Sequence[Trial], tried: Container[Values], seed: str
) -> Iterator[Draw]:
    """Yield values that are not in `tried`, until none are left."""
    chance, weights = random.Random(seed), _promise(len(constants), trials)
    leaders = [trial for trial in ranked(trials) if trial.values][: len(_PARENT_WEIGHTS)]
    fresh = (Draw(values) for values in _at_random(constants, chance) if values not in tried)
    random_share = _RANDOM_SHARE / 2 ** max(len(constants) - 2, 0) if leaders else 1
    while True:
        draw = None
        if chance.random() >= random_share:
            for _ in constants:  # a constant with few choices may have none left
                if (bred := _bred(constants, leaders, weights, chance)).values not in tried:
                    draw = bred
                    break
        if not (draw := draw or next(fresh, None)):
            return
        yield draw


def _at_random(constants: Sequence[Constant], chance: random.Random) -> Iterator[Values]:
    choices, space = [constant.choices for constant in constants], combinations(constants)
    if space <= _MOST_SHUFFLED:
        yield from chance.sample(list(product(*choices)), space)
    else:
        for _ in range(space):
            yield tuple(map(chance.choice, choices))


def _promise(count: int, trials: Sequence[Trial]) -> list[float]:
    """Return for each constant the mean gain of changing it, with every loss counted as 0.

    That is near 0 for a constant that changes nothing, and for one that only does harm.
    """
    gains = [[_HOPE] * _HOPEFUL_TRIES for _ in range(count)]
    for trial in trials:
        if trial.parent is not None:
            parent = trials[trial.parent]
            for at, (old, new) in enumerate(
                zip(parent.values or (), trial.values or (), strict=True)
            ):
                if old != new:
                    gains[at].append(max(trial.first_score - parent.first_score, 0))
    return [fmean(own) for own in gains]


def _bred(
    constants: Sequence[Constant],
    leaders: Sequence[Trial],
    weights: Sequence[float],
    chance: random.Random,
) -> Draw:
    """Mix random values with small changes: a delay varies smoothly, but a step size does not."""
    parent, other = chance.choices(leaders, _PARENT_WEIGHTS[: len(leaders)], k=2)
    values, others = list(parent.values or ()), other.values or ()
    [at] = chance.choices(range(len(constants)), weights)
    choices, is_merged = constants[at].choices, chance.random() < _MERGING_SHARE
    if is_merged:
        values = [chance.choice(pair) for pair in zip(values, others, strict=True)]
    elif isinstance(choices, range) and chance.random() < _NUDGING_SHARE:
        values[at] += choices.step * chance.randint(-_NUDGE, _NUDGE)
    else:
        values[at] = chance.choice(choices)
    allowed = tuple(
        value if value in constant.choices else chance.choice(constant.choices)
        for value, constant in zip(values, constants, strict=True)
    )
    return Draw(allowed, None if is_merged else parent.number)
