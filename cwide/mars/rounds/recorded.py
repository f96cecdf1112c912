"""The part of a round that is the same on every machine: the core and the records."""

from abc import abstractmethod
from collections.abc import Sequence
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
from cwide.mars.machine import Machine, Round, RoundState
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


def _raw(array: NDArray[Any]) -> NDArray[np.uint8]:
    """View records as bytes, which NumPy copies many times faster than it copies their fields."""
    return array.reshape(-1).view(np.uint8)


class RecordedRound(Round):
    def __init__(self, machine: Machine, match: Match, placement: Sequence[int]) -> None:
        size = machine.rules.core_size
        self.rules, self.addresses = machine.rules, tuple(placement[:-1])
        self.cells = np.full(size, machine.empty, np.int64)
        self.stamps = np.zeros(size, STAMP)
        _raw(self.stamps).reshape(size, -1)[:] = _raw(_fresh_stamp())
        self.entries: list[int] = []
        self.losses = blank(2 * match.first_origins[-1], LOSS).reshape(-1, 2)
        origins = 0
        for warrior, (program, address) in enumerate(zip(match.programs, placement, strict=False)):
            offsets = np.arange(len(program.instructions))
            places = (address + offsets) % size
            self.cells[places] = [machine.encode(cell) for cell in program.instructions]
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
    def step(self) -> int:
        return int(self._state["step"][0])

    def run(self, steps: int, traps: Traps) -> Halt:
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
        self.marks = blank(len(self.cells), MARK)
        self.marks["origin"] = self.stamps["origin"]
        first, end = self._first_origins[subject : subject + 2]
        self._marks = Marks(self.marks, self.hits, subject, first, end, self.addresses[subject])

    def trace(self) -> NDArray[np.void]:
        steps = np.arange(max(self.step - TRACE_LENGTH, 0), self.step) + 1
        return self._trace.take(steps % TRACE_LENGTH)

    def last(self) -> np.void:
        entry: np.void = self._trace[self.step % TRACE_LENGTH].copy()
        return entry

    def save(self) -> RoundState:
        return {name: _raw(array).copy() for name, array in self._state.items()}

    def restore(self, state: RoundState) -> None:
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
