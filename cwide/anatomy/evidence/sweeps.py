"""Sweeps: an operand that moves through the core, writing cells or testing them."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

import numpy as np

from cwide.anatomy.runs import Run, Steps
from cwide.redcode.program import Opcode

LEAST_CELLS = 6
"""An operand that reaches fewer cells than this does not sweep."""
EVEN_SHARE = 0.35
"""The share of its moves that must be alike for a sweep to have a stride. Where several processes
share a pointer, some moves are doubled."""
LEAST_EMPTY_SHARE = 0.5
"""A scan reads mostly empty cells, while an airbag only checks the bomb that was just thrown."""

COMPARISONS = (Opcode.SEQ, Opcode.SNE, Opcode.CMP)
ZERO_TESTS = (Opcode.JMZ, Opcode.JMN)
_ALTERATIONS = (Opcode.DJN, Opcode.ADD, Opcode.SUB)


class Action(Enum):
    MOVES = auto()
    ALTERS = auto()
    """It only changes the numbers in the cells, as a DJN's trail does."""
    TESTS = auto()


@dataclass(frozen=True, eq=False)
class Sweep:
    line: int
    action: Action
    operand: str
    """The column of the log that has its cells, `a` or `b`."""
    steps: Steps
    cells: frozenset[int]
    stride: int | None
    """The distance from each cell to the next, up to half the core, if they are evenly spaced."""


def _stride(cells: list[int], size: int) -> int | None:
    moves = Counter((second - first) % size for first, second in pairwise(cells))
    del moves[0]
    move, count = moves.most_common(1)[0]
    return min(move, size - move) if count >= EVEN_SHARE * moves.total() else None


def _operands(opcode: int) -> list[tuple[Action, str]]:
    if opcode == Opcode.MOV:
        return [(Action.MOVES, "b")]
    if opcode in COMPARISONS:
        return [(Action.TESTS, "a"), (Action.TESTS, "b")]
    if opcode in ZERO_TESTS:
        return [(Action.TESTS, "b")]
    return [(Action.ALTERS, "b")] if opcode in _ALTERATIONS else []


def find_sweeps(run: Run, line: int, steps: Steps) -> list[Sweep]:
    """Return the sweeps that a line makes in these of its runs, judging by its busiest copy."""
    operands = _operands(run["opcode"][steps[0]])
    if not operands or len(steps) < LEAST_CELLS:
        return []
    addresses = run["address"][steps]
    if (addresses != addresses[0]).any():
        steps = steps[addresses == Counter(addresses.tolist()).most_common(1)[0][0]]
    sweeps = []
    for action, operand in operands:
        cells = run[operand][steps].tolist()
        distinct = frozenset(cells)
        if len(distinct) < LEAST_CELLS:
            continue
        if action is Action.TESTS:
            early = steps[: max(LEAST_CELLS, run.size // 100)]
            if np.count_nonzero(run[f"{operand}_empty"][early]) < LEAST_EMPTY_SHARE * len(early):
                continue
        sweeps.append(Sweep(line, action, operand, steps, distinct, _stride(cells, run.size)))
    return sweeps


def speed(sweeps: list[Sweep], lines: dict[int, Steps]) -> float:
    """Return the cells reached for each run of these lines, while the first sweep is watched.

    A sweep that mostly goes over the cells of an earlier one adds nothing.
    """
    first, last = sweeps[0].steps[0], sweeps[0].steps[len(sweeps[0].steps) // 2]

    def runs(steps: Steps) -> int:
        return int(np.count_nonzero((steps >= first) & (steps < last)))

    reached, seen = 0, set[int]()
    for sweep in sweeps:
        if 2 * len(sweep.cells & seen) < len(sweep.cells):
            reached += runs(lines.get(sweep.line, sweep.steps))
            seen |= sweep.cells
    return round(reached / max(sum(map(runs, lines.values())), 1), 2)
