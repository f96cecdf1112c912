"""Who survived how often, and what that scores."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cwide.mars.match import Match

Survivors = NDArray[np.unsignedinteger]
"""For each round, a mask in which bit w says that warrior w survived."""
Formula = Callable[[int, int], int]
"""A function from the numbers of warriors and of survivors to each survivor's points."""


def usual_points(warriors: int, survivors: int) -> int:
    return (warriors * warriors - 1) // survivors


def survivor_mask(warriors: Iterable[int]) -> int:
    return sum(1 << warrior for warrior in warriors)


@dataclass(frozen=True)
class Standing:
    """One warrior's results."""

    name: str
    wins: int
    losses: int
    ties: int
    score: int
    survivals: tuple[int, ...]
    """The rounds that the warrior survived alone, with one other, with two others and so on."""


@dataclass(frozen=True)
class Result:
    """The results of a match, with the warriors in the order given."""

    rounds: int
    warriors: tuple[Standing, ...]

    @staticmethod
    def of(match: Match, survivors: Survivors) -> "Result":
        return tally([program.name for program in match.programs], Counter(survivors.tolist()))


def tally(
    names: Sequence[str], rounds: Mapping[int, int], points: Formula = usual_points
) -> Result:
    """Score a match from `rounds`, which says how often each set of survivors came about."""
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
