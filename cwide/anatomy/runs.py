"""The warrior under examination, and the logs of its runs."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cwide.anatomy.model import Moment, line_name
from cwide.errors import CwideError
from cwide.mars.machine import CancelFlag
from cwide.mars.match import Match
from cwide.mars.recording import NONE
from cwide.mars.rounds.alone94 import Alone94
from cwide.mars.rules import Rules
from cwide.redcode.program import Program
from cwide.redcode.target import Dialect

FIRST_RUNS = 192
"""A line is judged by this many of its first runs, since later ones may follow a self-hit."""

Steps = NDArray[np.intp]
Log = NDArray[np.void]
"""Entries of `LOGGED_STEP`, which mars/kernels/step_log.py describes."""

FIRST_ROUND = Moment(0)


def has_anatomy(rules: Rules) -> bool:
    """Tell whether warriors can be examined under these rules: those of '88 and '94."""
    return rules.dialect in (Dialect.ICWS88, Dialect.ICWS94)


@dataclass(frozen=True, eq=False)
class Run:
    """One run alone. `run["line"]` is a column of its log, with an entry for each step."""

    log: Log
    size: int
    setting: Moment
    """Step 0, which says what was planted and what p-space held."""
    dies: int | None
    pspace: tuple[tuple[int, int], ...]
    """The p-cells that the run left set."""

    def __getitem__(self, column: str) -> NDArray[Any]:
        return self.log[column]

    @property
    def steps(self) -> int:
        return len(self.log) - 1

    def opcode(self, step: int) -> int:
        return int(self.log["opcode"][step])

    def moment(self, step: int) -> Moment:
        return replace(self.setting, step=int(step))

    def up_to(self, step: int) -> "Run":
        dies = self.dies if self.dies and self.dies <= step else None
        return replace(self, log=self.log[: step + 1], dies=dies)

    @cached_property
    def lines(self) -> NDArray[np.int32]:
        """Return the column `line`, packed, since it is read more often than any other."""
        return np.ascontiguousarray(self["line"])

    @cached_property
    def copying_steps(self) -> Steps:
        """Return the steps that copied a cell which was executed later."""
        return np.flatnonzero(self["copy_runs"])[1:]

    @cached_property
    def first_runs(self) -> dict[int, Steps]:
        """Return the steps of each line's first runs. The line that ran earliest comes first."""
        return self.by_line(np.flatnonzero(self["earlier_runs"] < FIRST_RUNS))

    def by_line(self, steps: Steps) -> dict[int, Steps]:
        """Sort steps by the line that they ran, and keep the first runs of each."""
        steps = steps[self.lines[steps] != NONE]
        if not len(steps):
            return {}
        steps = steps[np.argsort(self.lines[steps], kind="stable")]
        lines = self.lines[steps]
        edges = [0, *(np.flatnonzero(lines[1:] != lines[:-1]) + 1).tolist(), len(steps)]
        found = sorted(zip(steps[edges[:-1]].tolist(), edges, edges[1:], strict=False))
        return {int(lines[first]): steps[first:end][:FIRST_RUNS] for _, first, end in found}

    def steps_of(self, lines: Iterable[int], first: int, end: int) -> Steps:
        """Return the steps from `first` up to `end` that ran one of these lines."""
        return np.flatnonzero(np.isin(self.lines[first:end], list(lines))) + first

    def distance(self, cells: Any, cell: Any) -> Any:
        """Return the distance between cells, the shorter way round the core."""
        return np.minimum((cells - cell) % self.size, (cell - cells) % self.size)


class Subject:
    """A warrior that can be run alone, with a planted cell or a chosen p-space if need be."""

    def __init__(self, program: Program, rules: Rules, cancel: CancelFlag | None = None) -> None:
        if not has_anatomy(rules):
            raise CwideError(f"an anatomy needs the '88 or '94 rules, not {rules.name}")
        self.program, self.rules = program, rules
        self.code, self.size = program.instructions, rules.core_size
        self._machine = Alone94(Match((program,), rules), cancel or CancelFlag())

    def run(self, steps: int, setting: Moment = FIRST_ROUND, logged: int | None = None) -> Run:
        planted = () if setting.planted is None else (setting.planted,)
        log, dies, pspace = self._machine.run(steps, logged or steps, planted, setting.pspace)
        return Run(log, self.size, setting, dies, pspace)

    def run_strewn(self, steps: int, setting: Moment, cells: Iterable[int]) -> Run:
        """Run with many cells planted. The debugger cannot show such a run."""
        log, dies, pspace = self._machine.run(steps, steps, cells, setting.pspace)
        return Run(log, self.size, setting, dies, pspace)

    def name(self, offset: int) -> str:
        return line_name(self.program, offset)

    @property
    def enemy_cells(self) -> range:
        """Return the cells in which an enemy as long as this warrior can be loaded."""
        distance = self.rules.distance
        return range(distance, self.size - distance + len(self.code))
