"""Logged runs of one warrior that is alone in the core of the '88 or '94 machine."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cwide.errors import Interrupted
from cwide.mars import kernels
from cwide.mars.kernels.layouts import COUNT
from cwide.mars.kernels.step_log import LOGGED_CELL, LOGGED_STEP
from cwide.mars.kernels.words94 import EMPTY, pack
from cwide.mars.machine import CancelFlag
from cwide.mars.match import Match
from cwide.mars.recording import NONE
from cwide.mars.rounds.pspace import fresh_rows
from cwide.mars.rounds.queued import new_queues
from cwide.redcode.program import Instruction, Mode, Modifier, Opcode

PLANTED = Instruction(Opcode.DAT, Modifier.F, Mode.IMMEDIATE, 1, Mode.IMMEDIATE, 1)
"""The cell that stands in for an enemy."""

PCells = tuple[tuple[int, int], ...]
"""Indices into p-space, each with its value."""


class LoggedRun(NamedTuple):
    log: NDArray[np.void]
    """A `LOGGED_STEP` for the loading and for each logged step."""
    dies: int | None
    """The step at which the last process ended."""
    pspace: PCells
    """The p-cells that are not 0 afterwards, apart from cell 0."""


class Alone94:
    """A reusable runner of the match's only warrior from cell 0. It serves one thread."""

    def __init__(self, match: Match, cancel: CancelFlag) -> None:
        (program,), size = match.programs, match.core_size
        self._code = np.array([pack(cell) for cell in program.instructions], np.int64)
        self._start, self._cancel = program.start % size, cancel
        self._limits = match.rules.read_limit, match.rules.write_limit
        self._queues, self._fresh_pspace = new_queues(match), fresh_rows(match)
        self._core = np.empty(size, np.int64)
        self._loaded_cells = np.zeros(size, LOGGED_CELL)
        self._loaded_cells["line"] = NONE
        self._loaded_cells["line"][: len(self._code)] = np.arange(len(self._code))

    def run(
        self, steps: int, logged: int, planted: Iterable[int] = (), pspace: PCells = ()
    ) -> LoggedRun:
        """Run `steps` instructions, and log the first `logged` of them."""
        core, queues, rows = self._core, self._queues, self._fresh_pspace.copy()
        core.fill(EMPTY)
        core[: len(self._code)] = self._code
        for address in planted:
            core[address] = pack(PLANTED)
        for index, value in pspace:
            rows[0, index] = value
        queues.turns["left"], queues.turns["alive"] = steps, 1
        queues.ends[0], queues.rings[0, 0] = (0, 1), (self._start, 0)
        log = np.empty(min(steps, logged) + 2, LOGGED_STEP)
        log[0] = _LOADING
        cells = self._loaded_cells.view(np.int64).copy().view(LOGGED_CELL)
        runs = np.zeros(len(self._code) + 1, np.int32)
        machine = core, queues, self._limits, rows, self._cancel.flag
        done = kernels.anatomy94.run(*machine, cells, runs, log)
        if self._cancel.is_set():
            raise Interrupted
        stored = [(int(index), int(rows[0, index])) for index in np.flatnonzero(rows[0]) if index]
        dies = None if queues.ends[0, COUNT] else done
        return LoggedRun(log[: min(done, logged) + 1], dies, tuple(stored))


def _loading() -> np.void:
    entry = np.zeros(1, LOGGED_STEP)
    entry[["line", "a_line", "b_line", "a_pointer_line", "b_pointer_line", "opcode"]] = NONE
    loading: np.void = entry[0]
    return loading


_LOADING = _loading()
