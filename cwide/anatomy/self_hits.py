"""Find when a part bombs a cell that is still in use, and what becomes of the part."""

from typing import NamedTuple

import numpy as np

from cwide.anatomy.evidence.sweeps import SweepKind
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
_HITS_FOLLOWED = 3
_SHORT_LIFE = 200


class Hits(NamedTuple):
    own: SelfHit | None = None
    friendly: SelfHit | None = None


def hits_on_used_cells(run: Run, least_uses: int = LEAST_USES) -> Steps:
    """Return the steps at which a MOV changed a cell of the warrior that was in use."""
    steps = np.flatnonzero(run["b_uses"] >= least_uses)
    steps = steps[run["opcode"][steps] == Opcode.MOV.value]
    steps = steps[run["b_differs"][steps] & (run["b_line"][steps] >= 0)]
    lately = LATELY * run["processes"][steps].astype(np.int64)
    return np.extract(steps - run["b_used"][steps] <= lately, steps)


def _bombing_lines(subject: Subject, group: Group, lines: list[int]) -> set[int]:
    """Return the MOVs whose target moves. The others only keep the part's own pointers."""
    sweeping = {sweep.line for sweep in group.sweeps if sweep.kind is SweepKind.MOVES}
    indirect = {line for line in lines if subject.code[line].b_mode > Mode.DIRECT}
    return sweeping | indirect


def find_hits(subject: Subject, run: Run, hits: Steps, group: Group, owners: Owners) -> Hits:
    """Pick from `hits` those on a stone, scanner, clear or loop that matter most."""
    if not group.sweeps:  # a loop may hit itself before it has shown a pattern
        hits = hits_on_used_cells(run.up_to(_SHORT_LIFE), least_uses=1)
    lines = owners.lines_of(group)
    on_part = np.isin(run["b_line"][hits], lines) & np.isin(run.lines[run["b_used"][hits]], lines)
    # A bomb that serves as a pointer is a copy of a line, but no part of the code.
    working = [line for other in owners.groups for line in other.loop]
    hits = hits[on_part & ~np.isin(run.lines[run["b_placed"][hits]], [*lines, *working])]
    # A MOV of one field into the pointer that it goes through only resets that pointer.
    hits = hits[run["copies"][hits] | (run["b_line"][hits] != run["b_pointer_line"][hits])]
    own = hits[np.isin(run.lines[hits], list(_bombing_lines(subject, group, lines)))]
    others = hits[run["copies"][hits] & (run.lines[hits] >= 0) & ~np.isin(run.lines[hits], lines)]
    others = others[: _HITS_FOLLOWED * _HITS_FOLLOWED]
    others = others[[_is_at_work(run, group, step) for step in others.tolist()]]

    def most_telling(steps: Steps) -> SelfHit | None:
        found = []
        for step in steps[:_HITS_FOLLOWED].tolist():
            becomes = _becomes(subject, run, step, group, owners)
            struck, line = int(run["b_line"][step]), int(run.lines[step])
            found.append(SelfHit(run.moment(step), struck, line, becomes))
            if becomes is not group.kind:
                return found[-1]
        return found[0] if found else None

    return Hits(most_telling(own), most_telling(others))


def _is_at_work(run: Run, group: Group, step: int) -> bool:
    """A part that has handed over to another one leaves its code behind."""
    since = max(step - _SETTLING_TURNS * int(run["processes"][step]), 0)
    lines = [sweep.line for sweep in group.sweeps] or group.loop
    return len(run.steps_of(lines, since, step)) > 0


def _becomes(subject: Subject, run: Run, step: int, group: Group, owners: Owners) -> Kind | None:
    lines = owners.lines_of(group)
    settled = step + _SETTLING_TURNS * int(run["processes"][step])
    for other in owners.groups:
        start = other.first_work if other.loop and other.run.setting == run.setting else 0
        soon = step < start <= step + LATELY * int(run["processes"][step])
        if soon and _comes_from(run, start, lines, step):
            return other.kind
    later = run.steps_of(lines, settled, settled + run.size)
    later = later[run["opcode"][later] != Opcode.DAT.value]
    if len(later) < _LEAST_RUNS_AFTER:
        return None if run.dies or settled + _LEAST_RUNS_AFTER < run.steps else group.kind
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
