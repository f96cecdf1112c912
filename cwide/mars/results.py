"""Who survived how often, and what that scores."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cwide.mars.match import Match

Outcomes = NDArray[np.uint64]
"""For each round, the survivors: warrior w is bit w."""
Formula = Callable[[int, int], int]
"""From the numbers of warriors and of survivors to each survivor's points."""


def usual_points(warriors: int, survivors: int) -> int:
    return (warriors * warriors - 1) // survivors


@dataclass(frozen=True)
class Standing:
    """One warrior's results."""

    name: str
    wins: int
    losses: int
    ties: int
    score: int
    survivals: tuple[int, ...]
    """The rounds that it survived alone, with one other, with two others and so on."""


@dataclass(frozen=True)
class Result:
    """The results of a match, with the warriors in the order given."""

    rounds: int
    warriors: tuple[Standing, ...]

    @staticmethod
    def of(match: Match, outcomes: Outcomes) -> "Result":
        return tally([program.name for program in match.programs], count(outcomes))


def count(outcomes: Outcomes) -> Counter[int]:
    return Counter(outcomes.tolist())


def tally(
    names: Sequence[str], rounds: Mapping[int, int], points: Formula = usual_points
) -> Result:
    """`rounds` says how often each set of survivors came about."""
    total, standings = sum(rounds.values()), []
    for warrior, name in enumerate(names):
        survivals = [0] * len(names)
        for survivors, times in rounds.items():
            if survivors >> warrior & 1:
                survivals[survivors.bit_count() - 1] += times
        score = sum(n * points(len(names), alive) for alive, n in enumerate(survivals, 1) if n)
        wins, ties = survivals[0], sum(survivals[1:])
        standings.append(Standing(name, wins, total - wins - ties, ties, score, tuple(survivals)))
    return Result(total, tuple(standings))
