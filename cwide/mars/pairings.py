"""Many matches at once: each of some programs, as the first warrior, against each opponent."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from cwide.mars.match import Match, MatchSettings, Placement
from cwide.mars.results import Survivors
from cwide.mars.rules import Rules
from cwide.redcode.program import Program


@dataclass(frozen=True)
class Pairings:
    """Every program against every opponent. Pairs are numbered row by row, a row for a program."""

    programs: Sequence[Program]
    opponents: Sequence[Program]
    rules: Rules
    placements: Sequence[Placement]
    """The placement against each opponent. All are of one kind, and only their numbers differ."""
    rounds: range | None
    """The rounds to play of each match. None means every position in both starting orders."""

    def __len__(self) -> int:
        return len(self.programs) * len(self.opponents)

    @cached_property
    def firsts(self) -> list[Program]:
        return [program.as_first or program for program in self.programs]

    def match(self, pair: int) -> Match:
        row, column = divmod(pair, len(self.opponents))
        count = self.rounds.stop if self.rounds else None
        settings = MatchSettings(self.rules, count, self.placements[column])
        return settings.match((self.programs[row], self.opponents[column]))

    def check(self) -> None:
        """Raise what any of the matches would. Only the warriors' lengths differ between them."""
        rows = {len(program.instructions): row for row, program in enumerate(self.firsts)}
        lengths = (len(opponent.instructions) for opponent in self.opponents)
        kinds = zip(lengths, self.placements, strict=True)
        columns = {
            (length, placement.fixed, placement.addresses): column
            for column, (length, placement) in enumerate(kinds)
        }
        for length in {min(rows), max(rows)}:
            for column in columns.values():
                self.match(rows[length] * len(self.opponents) + column)

    def rows(self, chosen: slice) -> "Pairings":
        return replace(self, programs=self.programs[chosen])

    def columns(self, chosen: slice) -> "Pairings":
        return replace(self, opponents=self.opponents[chosen], placements=self.placements[chosen])


def outcome_counts(survivors: Survivors) -> NDArray[np.int64]:
    """Count the first warrior's wins, losses and ties along the last axis."""
    return np.array([np.count_nonzero(survivors == mask, axis=-1) for mask in (0b01, 0b10, 0b11)])
