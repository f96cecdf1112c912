"""Vampires: JMP bombs, called fangs, that lead the enemy into a pit."""

from collections import Counter

import numpy as np

from cwide.anatomy.runs import Run, Steps, Subject
from cwide.redcode.program import Mode, Opcode

AIMED_SHARE = 0.3
"""The share of a line's bombs that must point at one place."""
_LONGEST_PIT = 8
_JUMPS = (Opcode.JMP, Opcode.SPL, Opcode.DJN, Opcode.JMZ, Opcode.JMN)


def _line_at(run: Run, cell: int, step: int, length: int) -> int | None:
    """Return the line that a cell is a copy of at this step."""
    writes = np.flatnonzero((run["b"][:step] == cell) & run["copies"][:step])
    line = int(run["a_line"][writes[-1]]) if len(writes) else cell
    return line if 0 <= line < length else None


def pit_entrance(subject: Subject, run: Run, steps: Steps) -> int | None:
    """Return the line at which the bombs of these runs of a MOV point, if they are fangs."""
    source = int(run["a_line"][steps[len(steps) // 2]])
    if source < 0 or not run["copies"][steps[0]]:
        return None
    fang = subject.code[source]
    if fang.opcode not in _JUMPS or fang.a_mode is Mode.IMMEDIATE:
        return None
    cells = run["b"][steps]
    aims = dict(
        zip(cells.tolist(), ((cells + run["a_number"][steps]) % run.size).tolist(), strict=True)
    )
    aim, count = Counter(aims.values()).most_common(1)[0]
    if count < AIMED_SHARE * len(aims) or run.distance(aim, cells[-1]) <= _LONGEST_PIT:
        return None
    return _line_at(run, aim, int(steps[-1]), len(subject.code))


def pit_lines(subject: Subject, entrance: int) -> set[int]:
    """Return the lines that a captured process would run. No process runs them in a run alone."""
    lines = set()
    for line, cell in enumerate(subject.code[entrance : entrance + _LONGEST_PIT], entrance):
        if cell.opcode is Opcode.DAT:
            break
        lines.add(line)
        if cell.opcode is Opcode.JMP:
            break
    return lines
