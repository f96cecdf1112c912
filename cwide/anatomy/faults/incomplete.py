"""A paper or a boot whose copies lack a line that they need."""

from collections.abc import Iterator

import numpy as np

from cwide.anatomy.faults.case import Case
from cwide.anatomy.model import Fault, FaultKind, Kind
from cwide.mars.recording import NONE
from cwide.redcode.program import Opcode

_STEPS_EXAMINED = 2000
_FALLING_THROUGH = (Opcode.MOV, Opcode.ADD, Opcode.SUB, Opcode.MUL, Opcode.SPL, Opcode.NOP)


def incomplete_copies(case: Case) -> Iterator[Fault]:
    """Find a line that is missing in every copy, although the line before it leads there."""
    run, code = case.run.up_to(_STEPS_EXAMINED), case.subject.code
    before = run["before"]
    in_copy = (run["placed"][before] > 0) & (
        run["address"] == (run["address"][before] + 1) % run.size
    )
    steps = np.flatnonzero(in_copy)
    earlier = run.lines[before[steps]]
    whole = set(earlier[run.lines[steps] == earlier + 1].tolist())
    falls = steps[(run.lines[steps] == NONE) & (run["placed"][steps] == 0) & (earlier >= 0)]
    lines, firsts = np.unique(run.lines[before[falls]], return_index=True)
    for line, step in zip(lines.tolist(), falls[firsts].tolist(), strict=True):
        missing, copying = line + 1, int(run["placed"][before[step]])
        if line in whole or missing == len(code) or code[missing].opcode is Opcode.DAT:
            continue
        if code[line].opcode not in _FALLING_THROUGH or run["a_is_same"][before[step]]:
            continue
        copier = int(run.lines[copying])
        owner, needed_by = case.owner(copier), case.owner(missing)
        if copier < 0 or not _copies_several(case, copier):
            continue
        if needed_by and needed_by is not case.owner(line) and needed_by.kind is not Kind.DECOY:
            continue
        whose = "The paper's copies are" if owner and owner.kind is Kind.PAPER else "The copy is"
        message = (
            f"{whose} incomplete: line {case.subject.line(missing)} is not copied, so at step "
            f"{step:,} a process runs into an empty cell. This line must run once for each line."
        )
        yield Fault(FaultKind.INCOMPLETE_COPY, copier, message, run.moment(step))


def _copies_several(case: Case, copier: int) -> bool:
    """Tell whether the source of a MOV moves on, which that of a bomb does not."""
    return case.subject.code[copier].a_mode.sign in "<>{}"
