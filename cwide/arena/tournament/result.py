"""A tournament's result: the ranking and the cross table."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from cwide.arena.played_match import PlayedMatch
from cwide.arena.roster import Entrant, Roster
from cwide.arena.strategies import StrategyScores
from cwide.arena.tally import LOST, WON, Tally
from cwide.colour import Colour, blend
from cwide.mars.match import MatchSettings


@dataclass(frozen=True)
class Rank:
    place: int
    """The place counts from 1, and equal scores share one."""
    index: int
    """The index among the entrants."""
    entrant: Entrant
    score: float
    tally: Tally


@dataclass(frozen=True, eq=False)
class TournamentResult:
    settings: MatchSettings
    roster: Roster
    ranking: tuple[Rank, ...]
    counts: NDArray[np.int32]
    """At [a, b], the wins, losses and ties of entrant a against entrant b."""
    played: int
    """Rounds played in this run."""
    recalled: int
    """Rounds that the store already had."""
    melee: PlayedMatch | None = None

    @property
    def title(self) -> str:
        kind = "Melee" if self.melee else "Round robin"
        return f"{kind} of {len(self.ranking):,} warriors: {self.settings}"

    @property
    def effort(self) -> str:
        recalled = f" and found {self.recalled:,} in the store" if self.recalled else ""
        return f"Played {self.played:,} rounds{recalled}."

    def __post_init__(self) -> None:
        _ = self.by_strategy  # Work this out here, and not on the GUI thread.

    @cached_property
    def by_strategy(self) -> StrategyScores:
        names = {rank.index: rank.entrant.name for rank in self.ranking}
        tags = [entrant.strategies for entrant in self.roster.entrants]
        return StrategyScores.of(self.counts, tags, names)

    def scores_of(self, index: int) -> NDArray[np.float64]:
        """Return the entrant's score against each of the others, and 0 against itself."""
        return scores(self.counts[index])


def scores(row: NDArray[np.int32]) -> NDArray[np.float64]:
    return np.asarray(Tally(*row.T.astype(np.int64)).score)


def rank(roster: Roster, totals: list[tuple[float, Tally]]) -> tuple[Rank, ...]:
    """Rank the entrants by `totals`, which has the score and the tally of each."""
    # Sums of the same scores in another order may differ in the last bit.
    points = [round(total[0], 9) for total in totals]
    places: dict[float, int] = {}
    ranks = []
    for position, at in enumerate(sorted(range(len(totals)), key=lambda at: -points[at]), 1):
        place = places.setdefault(points[at], position)
        ranks.append(Rank(place, at, roster.entrants[at], points[at], totals[at][1]))
    return tuple(ranks)


def shade(result: TournamentResult, row: int, column: int, background: Colour) -> Colour:
    """Return blue where the row has the better of the column, and orange where the worse."""
    counts = result.counts
    lead = int(counts[row, column, 0] - counts[column, row, 0])
    share = 0.85 * abs(lead) / max(int(counts[row, column].sum()), 1)
    return blend(background, WON if lead > 0 else LOST, share)
