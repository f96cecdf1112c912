"""An imp whose ring does not close."""

from collections.abc import Iterator

import numpy as np

from cwide.anatomy.evidence.imps import ring_points
from cwide.anatomy.faults.case import Case
from cwide.anatomy.model import STRATEGIES, Fault, FaultKind, Kind
from cwide.redcode.program import Mode

MOST_POINTS = 25
"""A step size is taken for a ring's if it nearly closes one of no more points than this."""
NEARLY = 3
_STEPS_EXAMINED = 2000


def _nearest_ring(stride: int, size: int, points: range) -> tuple[int, int] | None:
    """Return the points and the step size of the smallest ring whose step size is nearly this."""
    for count in points:
        closing = ring_points(count, size)
        if closing and abs(closing - stride) <= NEARLY:
            return count, closing
    return None


def open_rings(case: Case) -> Iterator[Fault]:
    """Find a MOV that copies itself a fixed distance on, and whose processes die after it."""
    run = case.run.up_to(_STEPS_EXAMINED)
    if any(group.kind is Kind.IMP and group.run.setting == run.setting for group in case.groups):
        return
    for line, steps in run.by_line(np.flatnonzero(run["copies"] & run["a_is_same"])).items():
        cell, owner = case.subject.code[line], case.owner(line)
        works = owner is not None and line in owner.loop and owner.kind in STRATEGIES
        if works or not (cell.b_mode is Mode.DIRECT or cell.b == 0):
            continue
        after = np.flatnonzero(np.isin(run["before"], steps))
        deaths = after[run["ends"][after]]
        stride = int(run["b"][steps[0]] - run["address"][steps[0]]) % run.size
        if not len(deaths) or stride == 0:
            continue
        ring = _nearest_ring(stride, run.size, range(1, min(MOST_POINTS, run.size // 40) + 1))
        passed_on = len(set(run["address"][steps].tolist())) > 1 and run["copy_runs"][steps].any()
        if ring and ring[1] == stride and passed_on:
            cause = f"needs {ring[0]} processes, one on each point in order"
        elif ring and ring[1] != stride and run["processes"][steps[0]] > 1:
            cause = f"does not close its ring: one of {ring[0]} points needs {ring[1]}"
        elif passed_on and not ring:
            cause = "does not close its ring: the points times the step size must come to 1"
        else:
            continue
        step = int(deaths[0])
        message = f"The imp's step size of {stride} {cause}. A process dies at step {step:,}."
        yield Fault(FaultKind.OPEN_RING, line, message, run.moment(step))
