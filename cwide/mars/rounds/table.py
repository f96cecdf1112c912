"""A round of COREWARS 3.0, where turns go round one table of processes."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from cwide.mars import kernels
from cwide.mars.kernels.layouts import (
    CONTROL,
    FREE,
    KILLED,
    LOST,
    RUNNING,
    SLOT,
    ProcessTable,
    Recorder,
)
from cwide.mars.machine import Machine
from cwide.mars.match import Match
from cwide.mars.placement import first_state, scrambled
from cwide.mars.recording import NONE
from cwide.mars.rounds.recorded import ProcessQueue, ProcessRecord, ProcessStatus, Round, Turn

_STATUSES = {RUNNING: ProcessStatus.RUNNING, LOST: ProcessStatus.LOST, KILLED: ProcessStatus.KILLED}
_POINTER_CHANGES = {"off": 0, "<": -1, ">": 1}


class TableRound(Round):
    def __init__(
        self, machine: Machine, match: Match, number: int, placement: Sequence[int]
    ) -> None:
        super().__init__(match, placement, machine.encode, machine.empty)
        rules, warriors = match.rules, len(match.programs)
        slots = np.zeros(rules.processes, SLOT)
        for slot in range(warriors):
            warrior = (placement[-1] + slot) % warriors
            slots[slot] = RUNNING, warrior, NONE, warrior, self.entries[warrior], 1, 0, NONE
        random = scrambled(first_state(match), number)
        switches = rules.pct, rules.pci, _POINTER_CHANGES[rules.auto_mode]
        control = np.array([(rules.cycles, 0, warriors, random, *switches)], CONTROL)
        self._table = ProcessTable(control, slots, np.ones(warriors, np.int64))
        self._state |= self._table._asdict()

    def _execute(self, steps: int, recorder: Recorder) -> bool:
        return kernels.record30.run(steps, self.cells, self._table, recorder)

    @property
    def turn(self) -> Turn | None:
        control = self._table.control[0]
        slot = self._table.slots[control["slot"]]
        if not control["rounds_left"]:
            return None
        return Turn(int(slot["warrior"]), int(slot["id"]), int(slot["pc"]))

    def process_counts(self) -> list[int]:
        counts: list[int] = self._table.counts.tolist()
        return counts

    def _slots_of(self, warrior: int) -> NDArray[np.intp]:
        """Return the slots of a warrior's processes, in running order."""
        slots = self._table.slots
        order = np.roll(np.arange(len(slots)), -self._table.control[0]["slot"])
        own: NDArray[np.intp] = order[
            ((slots["status"] == RUNNING) & (slots["warrior"] == warrior))[order]
        ]
        return own

    def queue(self, warrior: int) -> ProcessQueue:
        own = self._table.slots[self._slots_of(warrior)]
        return ProcessQueue(own["pc"].astype(np.int32), own["id"].astype(np.int32))

    def set_queue(self, warrior: int, addresses: Sequence[int]) -> None:
        """The first process keeps its slot. Further ones take the lowest free slots."""
        control, slots, counts = self._table
        own, free = self._slots_of(warrior), np.flatnonzero(slots["status"] != RUNNING)
        self._check_queue(warrior, addresses, len(own) + len(free))
        slots["status"][own[len(addresses) :]] = FREE
        for slot in free[: max(len(addresses) - len(own), 0)]:
            slots[slot] = RUNNING, control["next_id"][0], NONE, warrior, 0, 1, 0, NONE
            control["next_id"] += 1
        slots["pc"][self._slots_of(warrior)] = addresses
        counts[warrior] = len(addresses)

    def process_table(self) -> tuple[ProcessRecord, ...]:
        return tuple(
            ProcessRecord(
                id, _known(parent), warrior, pc, steps, _STATUSES[status], _known(lost_to)
            )
            for status, id, parent, warrior, pc, _, steps, lost_to in self._table.slots.tolist()
            if status != FREE
        )

    def switches(self) -> Mapping[str, bool]:
        return {name: bool(self._table.control[0][name]) for name in ("pct", "pci")}

    def set_switch(self, name: str, on: bool) -> None:
        self._table.control[name] = on


def _known(number: int) -> int | None:
    return None if number == NONE else number
