"""Sweeps: an operand that moves through the core, writing cells or testing them."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto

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

_PASSES_TIMED, _LONGEST_PASS = 24, 40

COMPARISONS = (Opcode.SEQ, Opcode.SNE, Opcode.CMP)
ZERO_TESTS = (Opcode.JMZ, Opcode.JMN)
_ALTERATIONS = (Opcode.DJN, Opcode.ADD, Opcode.SUB)


class SweepKind(Enum):
    MOVES = auto()
    ALTERS = auto()
    """The sweep only changes the numbers in the cells, as a DJN's trail does."""
    TESTS = auto()


@dataclass(frozen=True, eq=False)
class Sweep:
    line: int
    kind: SweepKind
    operand: str
    """The column of the log that holds the swept cells, `a` or `b`."""
    steps: Steps
    cells: frozenset[int]
    stride: int | None
    """The distance from each cell to the next, up to half the core, if they are evenly spaced."""
    moves: Counter[int]
    """The number of moves by each distance, up to half the core."""

    def share_within(self, distance: int) -> float:
        """Return the share of its moves that were no longer than this."""
        return sum(n for move, n in self.moves.items() if move <= distance) / self.moves.total()


def _moves(run: Run, cells: np.ndarray) -> Counter[int]:
    moves = Counter(run.distance(cells[1:], cells[:-1]).tolist())
    del moves[0]
    return moves


def _stride(moves: Counter[int]) -> int | None:
    move, count = moves.most_common(1)[0]
    return move if count >= EVEN_SHARE * moves.total() else None


def _operands(opcode: int) -> list[tuple[SweepKind, str]]:
    if opcode == Opcode.MOV:
        return [(SweepKind.MOVES, "b")]
    if opcode in COMPARISONS:
        return [(SweepKind.TESTS, "a"), (SweepKind.TESTS, "b")]
    if opcode in ZERO_TESTS:
        return [(SweepKind.TESTS, "b")]
    return [(SweepKind.ALTERS, "b")] if opcode in _ALTERATIONS else []


def find_sweeps(run: Run, line: int, steps: Steps) -> list[Sweep]:
    """Return the sweeps that a line makes in these of its runs, judging by its busiest copy."""
    operands = _operands(run.opcode(steps[0]))
    if not operands or len(steps) < LEAST_CELLS:
        return []
    addresses = run["address"][steps]
    if (addresses != addresses[0]).any():
        steps = steps[addresses == Counter(addresses.tolist()).most_common(1)[0][0]]
    sweeps = []
    for kind, operand in operands:
        cells = run[operand][steps]
        distinct = frozenset(cells.tolist())
        if len(distinct) < LEAST_CELLS:
            continue
        if kind is SweepKind.TESTS:
            early = steps[: max(LEAST_CELLS, run.size // 100)]
            if np.count_nonzero(run[f"{operand}_empty"][early]) < LEAST_EMPTY_SHARE * len(early):
                continue
        moves = _moves(run, cells)
        sweeps.append(Sweep(line, kind, operand, steps, distinct, _stride(moves), moves))
    return sweeps


def _usual_pass(run: Run, sweep: Sweep) -> tuple[int, ...]:
    """Return the lines that a process usually runs from one of the sweep's steps to its next.

    A loop that an SPL feeds is so measured without the SPL, whose share soon falls to nothing.
    Where each process runs the lines only once, the result is empty.
    """
    passes = Counter[tuple[int, ...]]()
    for step in sweep.steps[-_PASSES_TIMED:].tolist():
        lines = [sweep.line]
        while (step := int(run["before"][step])) and len(lines) < _LONGEST_PASS:
            if run.lines[step] == sweep.line:
                passes[tuple(lines)] += 1
                break
            lines.append(int(run.lines[step]))
    usual, count = next(iter(passes.most_common(1)), ((), 0))
    return usual if 4 * count >= min(len(sweep.steps), _PASSES_TIMED) else ()


def speed(run: Run, sweeps: list[Sweep], loop: frozenset[int]) -> float:
    """Return the cells that these sweeps reach for each instruction of their loop.

    A sweep that mostly goes over the cells of an earlier one adds nothing.
    """
    lines = (
        _usual_pass(run, sweeps[0]) or run.lines[sweeps[0].steps[0] : sweeps[0].steps[-1]].tolist()
    )
    runs = Counter(line for line in lines if line in loop)
    reached, seen = 0, set[int]()
    for sweep in sweeps:
        if 2 * len(sweep.cells & seen) < len(sweep.cells):
            reached += runs[sweep.line]
            seen |= sweep.cells
    return round(reached / runs.total(), 2)
