"""A paper or a boot whose copies lack a line that they need."""

from collections.abc import Iterator

import numpy as np

from cwide.anatomy.faults.case import Case
from cwide.anatomy.model import Fault, FaultKind, Kind
from cwide.anatomy.runs import Run, Steps
from cwide.redcode.program import Mode, Opcode

_STEPS_EXAMINED = 1500
LONGEST_HEAD = 8
"""More unused lines than this in front of the copied ones are taken for a decoy."""
_FALLING_THROUGH = (Opcode.MOV, Opcode.ADD, Opcode.SUB, Opcode.MUL, Opcode.SPL, Opcode.NOP)
_FORWARDS = (Mode.A_POSTINCREMENT, Mode.B_POSTINCREMENT)
_BACKWARDS = (Mode.A_PREDECREMENT, Mode.B_PREDECREMENT)


def incomplete_copies(case: Case) -> Iterator[Fault]:
    """Find copies that lack their last lines, or their first if a MOV copies backwards."""
    run = case.run.up_to(_STEPS_EXAMINED)
    for copier, steps in run.by_line(run.copying_steps).items():
        mode, found = case.subject.code[copier].a_mode, None
        if mode in _FORWARDS:
            found = _missing_tail(case, run, copier)
        elif mode in _BACKWARDS:
            found = _missing_head(case, run, steps)
        if found:
            owner, (lack, step) = case.owner(copier), found
            whose = (
                "The paper's copies are" if owner and owner.kind is Kind.PAPER else "The copy is"
            )
            message = f"{whose} incomplete: {lack}. This line runs too seldom to copy them all."
            yield Fault(FaultKind.INCOMPLETE_COPY, copier, message, run.moment(step))


def _missing_tail(case: Case, run: Run, copier: int) -> tuple[str, int] | None:
    """Find a line after which most processes in these copies run into an empty cell."""
    code, before = case.subject.code, run["before"]
    steps = np.flatnonzero(run.lines[run["placed"][before]] == copier)
    steps = steps[run["address"][steps] == (run["address"][before[steps]] + 1) % run.size]
    lines = run.lines[before[steps]]
    falls = (run.lines[steps] < 0) & (run["placed"][steps] == 0) & (lines >= 0)
    for line in dict.fromkeys(lines[falls].tolist()):
        missing, here = line + 1, lines == line
        if missing == len(code) or code[missing].opcode is Opcode.DAT:
            continue
        step = int(steps[falls & here][0])
        if code[line].opcode not in _FALLING_THROUGH or run["a_is_same"][before[step]]:
            continue
        needed_by = case.owner(missing)
        is_other_part = needed_by and needed_by.strategies and needed_by is not case.owner(line)
        is_last = not (run["a_line"][run.lines == copier][: LONGEST_HEAD * 2] == missing).any()
        if is_last and not is_other_part and 2 * falls[here].sum() > here.sum():
            effect = f"at step {step:,} a process runs into an empty cell"
            return f"{case.subject.name(missing)} is not copied, so {effect}", step
    return None


def _missing_head(case: Case, run: Run, steps: Steps) -> tuple[str, int] | None:
    """Find a few lines that lead straight into the copied ones, and are never run or copied."""
    code, sources = case.subject.code, run["a_line"][steps]
    if sources.min() < 0:
        return None
    first = head = int(sources.min())
    copied = set(run["a_line"][run["copies"] & run["copy_is_used"]].tolist())
    while head and code[head - 1].opcode in _FALLING_THROUGH and head - 1 not in copied:
        owner = case.owner(head - 1)
        if head - 1 in run.first_runs or (owner and owner.strategies):
            break
        head -= 1
    opcodes = {cell.opcode for cell in code[head:first]}
    if (
        not 0 < first - head <= LONGEST_HEAD
        or Opcode.SPL not in opcodes
        or first not in run.first_runs
    ):
        return None
    name, more = case.subject.name(head), first - head - 1
    lack = f"{name} and the {more} after it are" if more else f"{name} is"
    return f"{lack} left behind, and never run", int(run.first_runs[first][0])
