"""What a scanner does when a cell is planted in its way."""

from dataclasses import dataclass, replace

import numpy as np

from cwide.anatomy.evidence.sweeps import Sweep
from cwide.anatomy.runs import Run, Subject

_PASSES_BEFORE_THE_FIND = 4
_STEPS_AFTER_THE_FIND = 1200
_STREWN_PASSES = 12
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
    tested = set(planted[scan.operand][later].tolist())
    return Find(planted, step, scans_on=len(tested) >= _LEAST_PASSES_AFTER)


def notices_company(subject: Subject, run: Run, scan: Sweep) -> bool:
    """Tell whether a scan changes course in a core that is strewn with cells.

    Some scanners look through one cell at another, or copy a cell and test the copy. A single
    planted cell escapes those.
    """
    first, last = int(scan.steps[0]), int(scan.steps[:_STREWN_PASSES][-1])
    passes = run.log[first : last + 1]
    # Only every other cell is planted, so that some comparisons see a difference.
    touched = np.union1d(passes["a"], passes["b"])[::2]
    cells = np.concatenate((touched - 1, touched, touched + 1)) % run.size
    spared = [np.arange(len(subject.code)), run["address"][: last + 1]]
    for operand in ("a", "b"):
        spared += [run[operand][:first], passes[operand][passes[f"{operand}_line"] >= 0]]
    cells = np.setdiff1d(cells, np.concatenate(spared))
    strewn = subject.run_strewn(last, run.setting, cells.tolist())
    return not np.array_equal(strewn.lines, run.lines[: last + 1])
