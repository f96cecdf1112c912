"""A round, with the parts that are the same on every machine: the core and the records."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cwide.errors import CwideError
from cwide.mars.kernels.layouts import (
    CLOCK,
    MOST_ACCESSES,
    Marks,
    Recorder,
)
from cwide.mars.match import Match
from cwide.mars.recording import (
    AS_LOADED,
    HIT,
    LOSS,
    MARK,
    NONE,
    STAMP,
    TRACE,
    TRACE_LENGTH,
    WAYS,
    Access,
    Halt,
    Trap,
    Traps,
    blank,
)
from cwide.mars.rounds.pspace import PSpace
from cwide.redcode.program import Instruction

Encoder = Callable[[Instruction], int]
RoundState = Mapping[str, NDArray[Any]]
"""Everything that a round's future and its records depend on. Equal rounds have equal states."""


class ProcessStatus(Enum):
    RUNNING = "Running"
    LOST = "Lost"
    KILLED = "Killed"


@dataclass(frozen=True)
class ProcessQueue:
    """A warrior's processes in running order."""

    addresses: NDArray[np.int32]
    ids: NDArray[np.int32]
    """The ids, unique in the round. Warrior w's first process is w, and a parent keeps its id."""


@dataclass(frozen=True)
class Turn:
    warrior: int
    process: int
    address: int


@dataclass(frozen=True)
class ProcessRecord:
    """A row of the table of a machine with `Feature.PROCESS_TABLE`."""

    id: int
    parent: int | None
    warrior: int
    address: int
    steps: int
    status: ProcessStatus
    lost_to: int | None


def _raw(array: NDArray[Any]) -> NDArray[np.uint8]:
    """View records as bytes, which NumPy copies many times faster than it copies their fields."""
    return array.reshape(-1).view(np.uint8)


class Round(ABC):
    """One round, run by a recording kernel. Only one thread at a time may use it."""

    addresses: tuple[int, ...]
    """Where each warrior's first cell was loaded."""
    cells: NDArray[np.int64]
    """A live view of the core, a word for each cell."""
    stamps: NDArray[np.void]
    """A live view of the `STAMP` of each cell."""
    executions: NDArray[np.int64]
    """A live view of how often the copies of each origin have been executed."""
    losses: NDArray[np.void]
    """A live view of the two `LOSS` records of each origin."""
    marks: NDArray[np.void]
    """A live view of the `MARK` of each cell. It is empty unless a warrior is followed."""
    hits: NDArray[np.void]
    """A live view of that warrior's `HIT`s."""

    def __init__(self, match: Match, placement: Sequence[int], encode: Encoder, empty: int) -> None:
        size = match.core_size
        self.rules, self.addresses = match.rules, tuple(placement[:-1])
        self.cells = np.full(size, empty, np.int64)
        self.stamps = np.zeros(size, STAMP)
        _raw(self.stamps).reshape(size, -1)[:] = _raw(_fresh_stamp())
        self.entries: list[int] = []
        self.losses = blank(2 * match.first_origins[-1], LOSS).reshape(-1, 2)
        origins = 0
        for warrior, (program, address) in enumerate(zip(match.programs, placement, strict=False)):
            offsets = np.arange(len(program.instructions))
            places = (address + offsets) % size
            self.cells[places] = [encode(cell) for cell in program.instructions]
            self.stamps["owner"][places], self.stamps["origin"][places] = warrior, origins + offsets
            self.stamps["placer"][places] = warrior
            self.losses["author"][origins + offsets] = warrior
            self.losses["address"][origins + offsets, AS_LOADED] = places
            self.entries.append((address + program.start) % size)
            origins += len(offsets)
        self.executions = np.zeros(origins, np.int64)
        self._clock, self._trace = np.zeros(1, CLOCK), np.zeros(TRACE_LENGTH, TRACE)
        self._accesses = np.zeros((MOST_ACCESSES, 3), np.int64)
        self._first_origins = match.first_origins
        self.marks, self.hits = blank(0, MARK), blank(WAYS, HIT)
        self._marks = Marks(self.marks, self.hits, NONE, 0, 0, 0)
        self._state: dict[str, NDArray[Any]] = {
            "cells": self.cells,
            "stamps": self.stamps,
            "executions": self.executions,
            "losses": self.losses,
            "step": self._clock.view(np.int64)[:1],
            "trace": self._trace,
        }

    @abstractmethod
    def _execute(self, steps: int, recorder: Recorder) -> bool:
        """Call the kernel."""

    @property
    @abstractmethod
    def turn(self) -> Turn | None:
        """Return who executes next, or None once the round is over."""

    @abstractmethod
    def process_counts(self) -> list[int]:
        """Return each warrior's number of processes, which is 0 once it is dead."""

    @abstractmethod
    def queue(self, warrior: int) -> ProcessQueue:
        """Return a copy of a warrior's queue."""

    @abstractmethod
    def set_queue(self, warrior: int, addresses: Sequence[int]) -> None:
        """Replace a living warrior's processes, or raise `CwideError` for none or too many."""

    @property
    def survivors(self) -> tuple[int, ...]:
        return tuple(w for w, count in enumerate(self.process_counts()) if count)

    def death(self) -> tuple[int, ...]:
        """Return the `DEATH` of the warrior that is followed, just after its last process ends."""
        step, word, address = self.last()[["step", "word", "address"]].item()
        planted, origin, replacer = self.marks[["planted", "origin", "replacer"]][address].item()
        return step, word, planted, address, origin, replacer

    def pspace(self) -> PSpace | None:
        """Return a copy of p-space. Once the round is over, cell 0 holds its result."""
        return None

    def set_pspace(self, warrior: int, index: int, value: int) -> None:
        """Set a p-cell. This needs `Feature.PSPACE`."""
        raise NotImplementedError

    def process_table(self) -> tuple[ProcessRecord, ...]:
        """Return the table of processes, which is empty without `Feature.PROCESS_TABLE`."""
        return ()

    def switches(self) -> Mapping[str, bool]:
        """Return the states of `pct` and `pci`, or nothing without `Feature.SWITCHES`."""
        return {}

    def set_switch(self, name: str, on: bool) -> None:
        """Turn a switch on or off. This needs `Feature.SWITCHES`."""
        raise NotImplementedError

    @property
    def step(self) -> int:
        """Return the number of instructions executed so far."""
        return int(self._state["step"][0])

    def run(self, steps: int, traps: Traps) -> Halt:
        """Execute up to `steps` instructions, with the GIL released.

        The first always executes. After each one, the last too, the traps for what it did and for
        the turn ahead are tested, so cutting a run into slices never changes where it stops.
        """
        if steps <= 0 or self.turn is None:
            return Halt(trapped=False)
        self._clock[0] = (self.step, traps.warrior, traps.process, 0, 0, traps.stores, NONE)
        records = (self._clock, self.stamps, self._trace, self.executions, self.losses)
        recorder = Recorder(
            *records,
            self._accesses,
            traps.cells,
            traps.origins,
            traps.counts,
            self._marks,
            self.step,
        )
        trapped = self._execute(steps, recorder)
        clock, sprung = self._clock[0], dict[int, Access]()
        for address, trap, origin in self._accesses[: clock["accesses"]].tolist():
            earlier = sprung[address].traps if address in sprung else 0
            sprung[address] = Access(address, Trap(trap | earlier), origin)
        return Halt(trapped, tuple(sprung.values()), bool(clock["counted"]), int(clock["stored"]))

    def follow(self, subject: int) -> None:
        """Keep marks for this warrior, from step 0 on. They are no part of a saved state."""
        self.marks = blank(len(self.cells), MARK)
        self.marks["origin"] = self.stamps["origin"]
        first, end = self._first_origins[subject : subject + 2]
        self._marks = Marks(self.marks, self.hits, subject, first, end, self.addresses[subject])

    def trace(self) -> NDArray[np.void]:
        """Return a copy of the `TRACE` of the most recent instructions, oldest first."""
        steps = np.arange(max(self.step - TRACE_LENGTH, 0), self.step) + 1
        return self._trace.take(steps % TRACE_LENGTH)

    def last(self) -> np.void:
        """Return a copy of the newest `TRACE` entry. There is none at step 0."""
        entry: np.void = self._trace[self.step % TRACE_LENGTH].copy()
        return entry

    def save(self) -> RoundState:
        """Return a copy of the state, which any round with the same arguments can restore."""
        return {name: _raw(array).copy() for name, array in self._state.items()}

    def restore(self, state: RoundState) -> None:
        """Go back or forward to `state`. `cells` and `stamps` stay the same arrays."""
        for name, array in self._state.items():
            _raw(array)[:] = state[name]

    def _check_queue(self, warrior: int, addresses: Sequence[int], room: int) -> None:
        if not self.process_counts()[warrior]:
            raise CwideError("that warrior is dead: step back before changing its queue")
        if not 1 <= len(addresses) <= room:
            raise CwideError(f"there is room for 1 to {room:,} processes, not {len(addresses):,}")


def _fresh_stamp() -> NDArray[np.void]:
    """Return a blank stamp with zero padding, so that equal rounds are equal byte for byte."""
    stamp = np.zeros(1, STAMP)
    for name, (kind, _) in STAMP.fields.items():  # type: ignore[union-attr, misc]
        stamp[name] = NONE if kind.kind == "i" else 0
    return stamp
