"""The rounds that were played of one match, kept so that any of them can be opened again."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from cwide.arena.estimate import Points
from cwide.arena.roster import Entrant
from cwide.arena.tally import TIE, WIN, Outcome, Tally
from cwide.mars.match import Match
from cwide.mars.placement import placements
from cwide.mars.results import Survivors

POINTS = np.array([0, TIE, WIN], np.int16)


@dataclass(frozen=True, eq=False)
class PlayedMatch:
    """A match as seen by the warrior in `subject`, who faces the one in `rival`."""

    entrants: tuple[Entrant, ...]
    match: Match
    survivors: Survivors
    subject: int = 0
    rival: int = 1
    chosen: NDArray[np.intp] | None = None
    """The numbers of the rounds in `survivors`, rising, if they are not the whole match."""

    @property
    def warrior(self) -> Entrant:
        return self.entrants[self.subject]

    @property
    def opponent(self) -> Entrant:
        return self.entrants[self.rival]

    def with_sources(self) -> Match:
        """Return the match with the sources that the debugger needs, and a cluster does not."""
        sources = (entrant.source for entrant in self.entrants)
        return replace(self.match, sources=tuple(sources))

    @property
    def numbers(self) -> NDArray[np.intp]:
        return np.arange(len(self.survivors)) if self.chosen is None else self.chosen

    @property
    def outcomes(self) -> NDArray[np.uint8]:
        """A win is to survive the opponent, a tie to survive with it, and a loss to die."""
        alive, other = (self.survivors >> subject & 1 for subject in (self.subject, self.rival))
        survival = np.where(other, Outcome.TIE, Outcome.WIN)
        return np.where(alive, survival, Outcome.LOSS).astype(np.uint8)

    @property
    def points(self) -> Points:
        return POINTS[self.outcomes]

    @cached_property
    def tally(self) -> Tally:
        return Tally.of(self.outcomes)

    def placements(self) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        """Return, for each round, how far after the warrior its opponent loads, and who starts."""
        numbers = self.numbers
        rows = placements(self.match, 0, int(numbers[-1]) + 1)[numbers]
        distances = (rows[:, self.rival] - rows[:, self.subject]) % self.match.core_size
        return distances, rows[:, -1]
