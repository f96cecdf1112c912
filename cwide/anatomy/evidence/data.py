"""Data: the lines that another line uses as pointers, constants or bombs."""

from collections import Counter

from cwide.anatomy.runs import Run, Steps
from cwide.redcode.program import Opcode

DATA_SHARE = 0.2
"""The share of a line's runs that must refer to another line for that to be its data."""
_RUNS_EXAMINED = 32
_ARITHMETIC = (Opcode.ADD, Opcode.SUB, Opcode.MUL, Opcode.DIV, Opcode.MOD)
_USING_A = (Opcode.MOV, *_ARITHMETIC)
_USING_B = (*_ARITHMETIC, Opcode.JMZ, Opcode.JMN, Opcode.DJN)


def data_lines(run: Run, steps: Steps, copies: bool = False) -> list[int]:
    """Return the lines that these steps use as data. A line that `copies` code uses each once."""
    entries, opcode = run.log[steps[:_RUNS_EXAMINED]], run.opcode(steps[0])
    columns = ["a_pointer_line", "b_pointer_line"]
    if opcode in _USING_A:
        columns.append("a_line")
    if opcode in _USING_B:
        columns.append("b_line")
    least = 1 if copies else DATA_SHARE * len(entries)
    counts = Counter(line for column in columns for line in entries[column].tolist())
    return [line for line, count in counts.items() if line >= 0 and count >= least]
