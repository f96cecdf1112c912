"""Vampires: JMP bombs, called fangs, that lead the enemy into a pit."""

from collections import Counter

import numpy as np

from cwide.anatomy.runs import Run, Steps, Subject
from cwide.redcode.program import Mode, Opcode

AIMED_SHARE = 0.3
"""The share of a line's bombs that must point at one place."""
_LONGEST_PIT = 8
_JUMPS = (Opcode.JMP, Opcode.SPL, Opcode.DJN, Opcode.JMZ, Opcode.JMN)


def pit_of_bombs(subject: Subject, run: Run, steps: Steps) -> set[int] | None:
    """Return the lines of the pit if these runs of a MOV throw fangs, and otherwise None."""
    if not _throws_jump(subject, run, steps[len(steps) // 2]):
        return None
    cells = run["b"][steps]
    aims = dict(zip(cells.tolist(), _aim(run, steps).tolist(), strict=True))
    aim, count = Counter(aims.values()).most_common(1)[0]
    return _pit(subject, run, aim, steps[-1]) if count >= AIMED_SHARE * len(aims) else None


def pit_of_attack(subject: Subject, run: Run, step: int) -> set[int] | None:
    """Return the lines of the pit if this step drops a fang on a find, and otherwise None.

    One fang must point at code of the warrior, or else be aimed by the next steps.
    """
    if not _throws_jump(subject, run, step):
        return None
    following = run.log[step + 1 : step + 4]
    adjusts = np.isin(following["opcode"], (Opcode.ADD, Opcode.SUB))
    if (adjusts & (following["b"] == run["b"][step])).any():
        return _pit(subject, run, _aim(run, step), step)
    aim = _aim(run, step)
    if run.distance(aim, run["b"][step]) <= _LONGEST_PIT:
        return None
    return _pit(subject, run, aim, step) or None


def _throws_jump(subject: Subject, run: Run, step: int) -> bool:
    source = run["a_line"][step]
    if source < 0 or not run["copies"][step]:
        return False
    bomb = subject.code[source]
    return bomb.opcode in _JUMPS and bomb.a_mode is not Mode.IMMEDIATE


def _aim(run: Run, steps: Steps | int) -> np.ndarray:
    return np.asarray((run["b"][steps] + run["a_number"][steps]) % run.size)


def _pit(subject: Subject, run: Run, cell: int | np.ndarray, step: int) -> set[int]:
    """Return the lines that a process would run from a cell on. No run alone shows them."""
    writes = np.flatnonzero((run["b"][:step] == cell) & run["copies"][:step])
    entrance = int(run["a_line"][writes[-1]] if len(writes) else cell)
    lines = set[int]()
    if entrance < 0:
        return lines
    for line, instruction in enumerate(subject.code[entrance : entrance + _LONGEST_PIT], entrance):
        if instruction.opcode is Opcode.DAT:
            break
        lines.add(line)
        if instruction.opcode is Opcode.JMP:
            break
    return lines
