"""A recorded round of the '88 and '94 machines, which adds p-space."""

from collections.abc import Sequence

from cwide.mars import kernels
from cwide.mars.kernels.layouts import (
    Recorder,
)
from cwide.mars.machine import Feature, Machine
from cwide.mars.match import Match
from cwide.mars.rounds.pspace import PSpace, as_seen, fresh_rows
from cwide.mars.rounds.queued import QueueRound


class Round94(QueueRound):
    def __init__(self, machine: Machine, match: Match, placement: Sequence[int]) -> None:
        self._rows, self._has_pspace = fresh_rows(match), Feature.PSPACE in machine.features
        limits = machine.rules.read_limit, machine.rules.write_limit
        super().__init__(machine, match, placement, kernels.record94.run, self._rows, limits)
        self._state["pspace"] = self._rows

    def _execute(self, steps: int, recorder: Recorder) -> bool:
        trapped = super()._execute(steps, recorder)
        if self.turn is None:
            alive = [count > 0 for count in self.process_counts()]
            self._rows[:, 0] = [sum(alive) * lives % self.rules.core_size for lives in alive]
        return trapped

    def inherit(self, pspace: PSpace) -> None:
        """Take over p-space, skipping rows that repeat a shared one, so equal rounds stay equal."""
        own = self._rows[:, -1] == range(len(pspace))
        self._rows[own, :-1], self._rows[:, 0] = pspace[own], pspace[:, 0]

    def pspace(self) -> PSpace | None:
        return as_seen(self._rows) if self._has_pspace else None

    def set_pspace(self, warrior: int, index: int, value: int) -> None:
        self._rows[self._rows[warrior, -1] if index else warrior, index] = value
