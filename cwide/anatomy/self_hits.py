"""When a part bombs a cell that is still in use, and what becomes of it."""

import numpy as np

from cwide.anatomy.evidence.sweeps import Action
from cwide.anatomy.groups import Group, sweeping_group
from cwide.anatomy.model import Kind, SelfHit
from cwide.anatomy.ownership import Owners
from cwide.anatomy.runs import Run, Steps, Subject
from cwide.redcode.program import Mode, Opcode

LEAST_USES = 3
"""A cell that was used less often since it was written is no working part of a loop."""
LATELY = 64
"""A cell is in use if it was used within this many turns of every process."""
_SETTLING_TURNS = 8
_LEAST_RUNS_AFTER = 24


def hits_on_used_cells(run: Run) -> Steps:
    """Return the steps at which a MOV changed a cell of the warrior that was in use."""
    steps = np.flatnonzero(run["b_uses"] >= LEAST_USES)
    steps = steps[run["opcode"][steps] == Opcode.MOV.value]
    steps = steps[run["b_differs"][steps] & (run["b_line"][steps] >= 0)]
    lately = LATELY * run["processes"][steps].astype(np.int64)
    return np.extract(steps - run["b_used"][steps] <= lately, steps)


def bombing_lines(subject: Subject, group: Group, lines: list[int]) -> set[int]:
    """Return the MOVs whose target moves. The others only keep the part's own pointers."""
    sweeping = {sweep.line for sweep in group.sweeps if sweep.action is Action.MOVES}
    indirect = {line for line in lines if subject.code[line].b_mode > Mode.DIRECT}
    return sweeping | indirect


def find_self_hit(
    subject: Subject, run: Run, hits: Steps, group: Group, owners: Owners
) -> SelfHit | None:
    """Return the first of `hits` that a stone, scanner or clear makes on its own lines."""
    lines = owners.lines_of(group)
    hits = hits[np.isin(run.lines[hits], list(bombing_lines(subject, group, lines)))]
    own = np.isin(run["b_line"][hits], lines) & np.isin(run.lines[run["b_used"][hits]], lines)
    own &= ~np.isin(run.lines[run["b_placed"][hits]], lines)
    own &= run["copies"][hits] | (run["b_line"][hits] != run["b_pointer_line"][hits])
    if not own.any():
        return None
    step = int(hits[own][0])
    becomes = _becomes(subject, run, step, group, owners)
    return SelfHit(run.moment(step), int(run["b_line"][step]), int(run.lines[step]), becomes)


def _becomes(subject: Subject, run: Run, step: int, group: Group, owners: Owners) -> Kind | None:
    lines = owners.lines_of(group)
    settled = step + _SETTLING_TURNS * int(run["processes"][step])
    for other in owners.groups:
        start = other.first_work if other.loop and other.run.setting == run.setting else 0
        soon = step < start <= step + LATELY * int(run["processes"][step])
        if soon and _comes_from(run, start, lines, step):
            return other.kind
    later = run.steps_of(lines)
    if len(later[later > step]) < _LEAST_RUNS_AFTER and run.dies:
        return None
    later = later[later > settled]
    if len(later) < _LEAST_RUNS_AFTER:
        return group.kind if settled + _LEAST_RUNS_AFTER > run.steps else None
    afterwards = sweeping_group(subject, run, run.by_line(later[: 40 * _LEAST_RUNS_AFTER]))
    if group.kind in afterwards.kinds:
        return group.kind
    return afterwards.kind if afterwards.kinds else Kind.LOOP


def _comes_from(run: Run, step: int, lines: list[int], since: int) -> bool:
    """Tell whether the process of a step ran one of these lines at step `since` or later."""
    while step >= since:
        step = int(run["before"][step])
        if run.lines[step] in lines:
            return True
    return False
