"""Wins, losses and ties, and what they score."""

from collections.abc import Iterable
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

WIN, TIE = 300, 100
"""A round's points, on the scale of a benchmark score."""
LOST, WON = (230, 130, 20), (50, 140, 230)
"""The colours of losses and wins: orange and blue, which colour-blind eyes tell apart."""


class Outcome(IntEnum):
    LOSS = 0
    TIE = 1
    WIN = 2


class Tally(NamedTuple):
    """Wins, losses and ties, as numbers or as arrays of one shape for many matches at once."""

    wins: Any = 0
    losses: Any = 0
    ties: Any = 0

    @staticmethod
    def of(outcomes: NDArray[np.uint8] | list[Outcome]) -> "Tally":
        losses, ties, wins = np.bincount(np.asarray(outcomes, np.uint8), minlength=3).tolist()
        return Tally(wins, losses, ties)

    @staticmethod
    def total(tallies: Iterable["Tally"]) -> "Tally":
        return Tally(*map(sum, zip(*tallies, strict=True)))

    @property
    def rounds(self) -> Any:
        return self.wins + self.losses + self.ties

    @property
    def points(self) -> Any:
        return WIN * self.wins + TIE * self.ties

    @property
    def score(self) -> Any:
        """The mean points of a round, from 0 to 300. It is 0 where none was played."""
        return self.points / np.maximum(self.rounds, 1)

    def __str__(self) -> str:
        return f"{self.wins:,} won, {self.losses:,} lost and {self.ties:,} tied"
