"""An imp whose ring does not close."""

from collections.abc import Iterator

import numpy as np

from cwide.anatomy.evidence.imps import ring_points
from cwide.anatomy.faults.case import Case
from cwide.anatomy.model import Fault, FaultKind, Kind
from cwide.anatomy.runs import Run
from cwide.redcode.program import Instruction, Mode, Modifier, Opcode

MOST_POINTS = 13
NEARLY = 3
"""A step size is taken for a ring's if it is this near to one that closes a ring of few points."""
_CELLS_FOR_A_POINT = 60
"""In a small core, every number is near to some ring's step size."""
_STEPS_EXAMINED = 12_000


def _stride(cell: Instruction) -> int | None:
    """Return how far on an instruction copies itself, if that is all that it can do."""
    if (cell.opcode, cell.modifier) != (Opcode.MOV, Modifier.I):
        return None
    if cell.a_mode is Mode.IMMEDIATE and (cell.b_mode, cell.b) == (Mode.A_INDIRECT, 0):
        return cell.a
    is_own_source = cell.a_mode is Mode.IMMEDIATE or (cell.a_mode, cell.a) == (Mode.DIRECT, 0)
    return cell.b if is_own_source and cell.b_mode is Mode.DIRECT else None


def _nearest_ring(stride: int, size: int) -> tuple[int, int] | None:
    """Return the points and the step size of the smallest ring whose step size is nearly this."""
    for points in range(2, min(MOST_POINTS, size // _CELLS_FOR_A_POINT) + 1):
        closing = ring_points(points, size)
        if closing and abs(closing - stride) <= NEARLY:
            return points, closing
    return None


def _cause(case: Case, run: Run, line: int, stride: int) -> str | None:
    ring, owner = _nearest_ring(stride, run.size), case.owner(line)
    steps = np.flatnonzero(run.lines == line)
    if ring and ring[1] != stride and (len(steps) or (run["a_line"] == line).any()):
        return f"does not close its ring: one of {ring[0]} points needs {ring[1]}"
    if owner and line in owner.loop and owner.strategies:
        return None  # This is how a paper or a stone bombs.
    if len(set(run["address"][steps].tolist())) < 2 or not run["copy_runs"][steps].any():
        return None
    if ring:
        return f"needs {ring[0]} processes, one on each point in order"
    return "does not close its ring: the points times the step size must come to 1"


def open_rings(case: Case) -> Iterator[Fault]:
    """Find a MOV that copies itself a fixed distance on, and whose processes die."""
    run = case.run.up_to(_STEPS_EXAMINED)
    for line, cell in enumerate(case.subject.code):
        stride, owner = _stride(cell), case.owner(line)
        if not stride or (owner and owner.kind is Kind.IMP and line in owner.loop):
            continue
        cause = _cause(case, run, line, stride)
        if not cause:
            continue
        # Where the launcher takes its step size from the imp, no process ever reaches the imp.
        led_here = run.lines[run["before"]] == line if line in run.first_runs else run.lines < 0
        deaths = np.flatnonzero(run["ends"] & led_here)
        if len(deaths):
            step = int(deaths[0])
            message = f"The imp's step size of {stride} {cause}. A process dies at step {step:,}."
            yield Fault(FaultKind.OPEN_RING, line, message, run.moment(step))
