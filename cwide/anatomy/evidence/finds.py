"""What a scanner does when a cell is planted in its way."""

from dataclasses import dataclass, replace

import numpy as np

from cwide.anatomy.evidence.sweeps import Sweep
from cwide.anatomy.runs import Run, Subject

_PASSES_BEFORE_THE_FIND = 4
_STEPS_AFTER_THE_FIND = 1200
_LEAST_PASSES_AFTER = 12
"""A scanner that tests fewer cells than this after a find has given up scanning."""


@dataclass(frozen=True)
class Find:
    run: Run
    step: int
    """The step that tested the planted cell."""
    scans_on: bool


def plant_in_way(subject: Subject, run: Run, scan: Sweep) -> Find | None:
    """Plant a cell that the scan will test. Return None if the warrior takes no notice of it."""
    steps = scan.steps[run[f"{scan.operand}_empty"][scan.steps]]
    cells = run[scan.operand][steps]
    apart = run.distance(cells, run["address"][steps]) > min(len(subject.code), run.size // 8)
    steps = steps[apart & (cells >= len(subject.code))]
    if not len(steps):
        return None
    step = int(steps[min(_PASSES_BEFORE_THE_FIND, len(steps) - 1)])
    setting = replace(run.setting, planted=int(run[scan.operand][step]))
    planted = subject.run(min(step + _STEPS_AFTER_THE_FIND, subject.rules.cycles), setting)
    shared = min(len(planted.lines), len(run.lines))
    if np.array_equal(planted.lines[:shared], run.lines[:shared]):
        return None
    later = np.flatnonzero(planted.lines[step:] == scan.line) + step
    return Find(
        planted, step, len(set(planted[scan.operand][later].tolist())) >= _LEAST_PASSES_AFTER
    )
