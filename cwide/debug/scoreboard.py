"""The results of the rounds played so far, and what they did to p-space."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from threading import Event
from typing import NamedTuple

import numpy as np

from cwide.errors import Interrupted
from cwide.mars.machine import CancelFlag
from cwide.mars.machines import machine_for
from cwide.mars.match import Match
from cwide.mars.placement import PlacementSeries
from cwide.mars.results import Standing, survivor_mask, tally
from cwide.mars.rounds.pspace import PSpace, as_seen, fresh_rows


class PCellChange(NamedTuple):
    warrior: int
    cell: int
    old: int
    new: int


class RoundRecord(NamedTuple):
    number: int
    survivors: tuple[int, ...]
    changes: tuple[PCellChange, ...]
    """The changes that the round made to p-space."""

    def changes_text(self, names: Sequence[str]) -> str:
        """List the changes without those to cell 0, which only repeats the result."""
        stores = (change for change in self.changes if change.cell)
        by_warrior = groupby(stores, lambda change: change.warrior)
        return "; ".join(
            f"{names[warrior]}: " + " ".join(f"[{made.cell}]={made.new}" for made in changes)
            for warrior, changes in by_warrior
        )


class Scoreboard:
    def __init__(self) -> None:
        self.played: dict[int, RoundRecord] = {}
        self._tally: Counter[int] = Counter()
        self._in_order: tuple[RoundRecord, ...] | None = None

    def record(
        self, round: int, mask: int, before: PSpace | None = None, after: PSpace | None = None
    ) -> None:
        """Record a round. Of one that is known, only the changes to p-space can be added."""
        if round not in self.played:
            survivors = tuple(w for w in range(mask.bit_length()) if mask >> w & 1)
            self.played[round], self._in_order = RoundRecord(round, survivors, ()), None
            self._tally[mask] += 1
        if before is not None and after is not None and not self.played[round].changes:
            changes = tuple(
                PCellChange(warrior, cell, int(before[warrior, cell]), int(after[warrior, cell]))
                for warrior, cell in np.argwhere(before != after).tolist()
            )
            self.played[round], self._in_order = self.played[round]._replace(changes=changes), None

    def play_up_to(self, match: Match, number: int, stop: Event) -> PSpace | None:
        """Record the rounds before this one, played without edits, and return their p-space."""
        machine, rows, series = machine_for(match.rules), fresh_rows(match), PlacementSeries(match)
        for round in range(number):
            if stop.is_set():
                raise Interrupted
            placement = series.take(1)
            if match.uses_pspace:
                before = as_seen(rows)
                [mask] = machine.play(match, round, placement, CancelFlag(), rows).tolist()
                self.record(round, mask, before, as_seen(rows))
            elif round not in self.played:
                [mask] = machine.play(match, round, placement, CancelFlag(), None).tolist()
                self.record(round, mask)
        return as_seen(rows) if match.uses_pspace else None

    def forget_from(self, round: int) -> None:
        for number in [number for number in self.played if number >= round]:
            self._tally[survivor_mask(self.played.pop(number).survivors)] -= 1
            self._in_order = None

    def records(self) -> tuple[RoundRecord, ...]:
        if self._in_order is None:
            self._in_order = tuple(sorted(self.played.values()))
        return self._in_order

    def standings(self, names: Sequence[str]) -> tuple[Standing, ...]:
        return tally(names, self._tally).warriors


def outcome(names: Sequence[str], survivors: Sequence[int]) -> str:
    alive = [names[warrior] for warrior in survivors]
    if len(names) == 1:
        return f"{names[0]} {'survives' if alive else 'is dead'}"
    if len(alive) == 1:
        loser = f" against {names[1 - survivors[0]]}" if len(names) == 2 else ""
        return f"{alive[0]} wins{loser}"
    return f"{', '.join(alive[:-1])} and {alive[-1]} tie" if alive else "nobody survives"
