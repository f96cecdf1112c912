"""A round in which warriors take turns, each with its own queue of processes."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from cwide.mars.kernels.layouts import (
    ADDRESS,
    COUNT,
    HEAD,
    PROCESS,
    TURNS,
    Queues,
    Recorder,
)
from cwide.mars.machine import Machine
from cwide.mars.match import Match
from cwide.mars.rounds.recorded import ProcessQueue, Round, RoundState, Turn

_PADDING = 16


def new_queues(match: Match) -> Queues:
    rules, warriors = match.rules, len(match.programs)
    turns = _unshared(1, TURNS)
    turns[0] = warriors * rules.cycles, 0, warriors, warriors, rules.processes
    rings = np.zeros((warriors, 1 << rules.processes.bit_length(), 2), np.int32)
    return Queues(turns, _unshared(2 * warriors, np.int64).reshape(warriors, 2), rings)


def _unshared(count: int, kind: DTypeLike) -> NDArray[Any]:
    """Return zeros on cache lines of their own.

    NumPy puts small arrays of all threads side by side, and two kernels that write to one line at
    every step are slower than one alone.
    """
    return np.zeros(count + 2 * _PADDING, kind)[_PADDING:-_PADDING]


class QueueRound(Round):
    def __init__(
        self,
        machine: Machine,
        match: Match,
        placement: Sequence[int],
        kernel: Callable[..., bool],
        *extras: Any,
    ) -> None:
        super().__init__(match, placement, machine.encode, machine.empty)
        self._kernel, self._extras = kernel, extras
        self._queues = queues = new_queues(match)
        queues.turns["warrior"] = placement[-1]
        queues.ends[:, COUNT] = 1
        queues.rings[:, 0, ADDRESS] = self.entries
        queues.rings[:, 0, PROCESS] = range(len(self.entries))
        self._state |= {"turns": queues.turns, "ends": queues.ends}

    def _execute(self, steps: int, recorder: Recorder) -> bool:
        return self._kernel(steps, self.cells, self._queues, recorder, *self._extras)

    @property
    def turn(self) -> Turn | None:
        left, warrior = self._queues.turns[0].item()[:2]
        if not left:
            return None
        address, process = self._queues.rings[warrior, self._queues.ends[warrior, HEAD]].tolist()
        return Turn(warrior, process, address)

    def process_counts(self) -> list[int]:
        counts: list[int] = self._queues.ends[:, COUNT].tolist()
        return counts

    def queue(self, warrior: int) -> ProcessQueue:
        entries = self._live(warrior)
        return ProcessQueue(entries[:, ADDRESS], entries[:, PROCESS])

    def save(self) -> RoundState:
        """Save only the live processes, since a ring has room for far more."""
        live = [self._live(warrior) for warrior in range(len(self.entries))]
        return {**super().save(), "processes": np.concatenate(live)}

    def restore(self, state: RoundState) -> None:
        super().restore(state)
        first, rings = 0, self._queues.rings
        for ring, (head, count) in zip(rings, self._queues.ends.tolist(), strict=True):
            ring[np.arange(head, head + count) % len(ring)] = state["processes"][
                first : first + count
            ]
            first += count

    def _live(self, warrior: int) -> NDArray[np.int32]:
        head, count = self._queues.ends[warrior].tolist()
        entries: NDArray[np.int32] = self._queues.rings[warrior].take(
            np.arange(head, head + count), 0, mode="wrap"
        )
        return entries

    def set_queue(self, warrior: int, addresses: Sequence[int]) -> None:
        self._check_queue(warrior, addresses, self.rules.processes)
        turns, ends, rings = self._queues
        kept, fresh = self.queue(warrior).ids[: len(addresses)], int(turns["next_process"][0])
        added = len(addresses) - len(kept)
        rings[warrior, : len(addresses), ADDRESS] = addresses
        rings[warrior, : len(addresses), PROCESS] = [*kept, *range(fresh, fresh + added)]
        turns["next_process"] += added
        ends[warrior] = 0, len(addresses)
