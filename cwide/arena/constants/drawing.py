"""New values for the constants: drawn at random, or bred from the best so far.

A warrior with many constants is nearly always the worse for changing them all. So most candidates
change one or two constants of a leader, and those that have promised most get most tries.
"""

import math
import random
from collections.abc import Container, Iterator, Sequence
from itertools import product
from statistics import fmean
from typing import NamedTuple

from cwide.arena.constants.marks import Constant, combinations
from cwide.arena.search.heats import Trial, Values, ranked

_MOST_SHUFFLED = 100_000
_PARENT_WEIGHTS = (8, 3, 2, 1)
"""How often each of the leaders is a parent."""
_RANDOM_SHARE = 0.5
"""With one or two constants, this share of the candidates is random. Each further one halves it."""
_MERGING_SHARE, _NUDGING_SHARE, _NUDGE = 0.15, 0.3, 8
_PAIR_SHARE = 0.4
"""This share of the bred candidates draws the two most promising constants anew, together."""
_HOPE, _HOPEFUL_TRIES = 5.0, 2
"""An untried constant counts as having gained so many points in so many tries."""
_USUAL_EFFECT, _GREATEST_EFFECT = 15.0, 20.0
"""An untried constant moves the score by the first, and no move counts above the second."""


class Draw(NamedTuple):
    values: Values
    parent: int | None = None


def draw_values(
    constants: Sequence[Constant], trials: Sequence[Trial], tried: Container[Values], seed: str
) -> Iterator[Draw]:
    """Yield values that are not in `tried`, until none are left."""
    chance, weights = random.Random(seed), _promise(constants, trials)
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


def _promise(constants: Sequence[Constant], trials: Sequence[Trial]) -> list[float]:
    """Return a weight for each constant: high if it has many values, matters, and has gained.

    It is near 0 for a constant that changes nothing, and for one that only does harm.
    """
    changes: list[list[float]] = [[] for _ in constants]
    for trial in trials:
        if trial.parent is not None:
            parent = trials[trial.parent]
            pairs = zip(changes, parent.values or (), trial.values or (), strict=True)
            for own, old, new in pairs:
                if old != new:
                    own.append(trial.first_score - parent.first_score)
    weights = []
    for constant, own in zip(constants, changes, strict=True):
        effect = fmean(min(abs(change), _GREATEST_EFFECT) ** 2 for change in [_USUAL_EFFECT, *own])
        gain = fmean(max(change, 0) for change in [_HOPE] * _HOPEFUL_TRIES + own)
        weights.append(effect * gain * math.log1p(len(constant.choices)) ** 2)
    return weights


def _with_new_pair(
    constants: Sequence[Constant], leader: Trial, weights: Sequence[float], chance: random.Random
) -> Draw:
    """Change two constants at once, since a step size may be good only with another start."""
    values, sharpened = list(leader.values or ()), [weight**2 for weight in weights]
    for _ in range(2):
        [at] = chance.choices(range(len(constants)), sharpened)
        values[at], sharpened[at] = chance.choice(constants[at].choices), 0
    return Draw(tuple(map(Constant.nearest, constants, values)), leader.number)


def _bred(
    constants: Sequence[Constant],
    leaders: Sequence[Trial],
    weights: Sequence[float],
    chance: random.Random,
) -> Draw:
    """Mix random values with small changes: a delay varies smoothly, but a step size does not."""
    if len(constants) > 2 and chance.random() < _PAIR_SHARE:
        return _with_new_pair(constants, leaders[0], weights, chance)
    parent, other = chance.choices(leaders, _PARENT_WEIGHTS[: len(leaders)], k=2)
    values, others = list(parent.values or ()), other.values or ()
    [at] = chance.choices(range(len(constants)), weights)
    choices, is_merged = constants[at].choices, chance.random() < _MERGING_SHARE
    if is_merged:
        values = [chance.choice(pair) for pair in zip(values, others, strict=True)]
    elif isinstance(choices, range) and chance.random() < _NUDGING_SHARE:
        nudged = values[at] + choices.step * chance.randint(-_NUDGE, _NUDGE)
        values[at] = nudged if nudged in choices else chance.choice(choices)
    else:
        values[at] = chance.choice(choices)
    allowed = tuple(map(Constant.nearest, constants, values))
    return Draw(allowed, None if is_merged else parent.number)
