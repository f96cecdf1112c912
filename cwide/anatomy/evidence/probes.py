"""Quickscans: cells that are tested at the start, by lines that run only once."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from cwide.anatomy.evidence.sweeps import COMPARISONS, ZERO_TESTS
from cwide.anatomy.model import Coverage, Probe
from cwide.anatomy.runs import Run, Subject
from cwide.mars.rules import Rules
from cwide.redcode.program import Opcode

# These three numbers are part of the definitions that `cwide anatomy --json` promises.
COUNTED_STEPS = 3000
PROBING_STEPS = 100
ANSWERING_STEPS = 200

LEAST_PROBES = 4
"""Fewer tests than this are not called a quickscan."""


class Test(NamedTuple):
    cell: int
    line: int
    step: int


def count_runs(subject: Subject, run: Run) -> list[int]:
    """Return how often the copies of each line ran in the first `COUNTED_STEPS`."""
    lines = run.lines[1 : COUNTED_STEPS + 1]
    counts: list[int] = np.bincount(lines[lines >= 0], minlength=len(subject.code)).tolist()
    return counts


def find_tests(subject: Subject, run: Run) -> list[Test]:
    """Return the first test of each probed cell, in the order in which they were made."""
    runs, tests = count_runs(subject, run), dict[int, Test]()
    opening = run.log[1 : PROBING_STEPS + 1][["line", "opcode", "a", "b", "a_empty", "b_empty"]]
    for step, (line, opcode, a, b, a_empty, b_empty) in enumerate(opening.tolist(), 1):
        if line < 0 or runs[line] != 1:
            continue
        if opcode in COMPARISONS and a_empty:
            tests.setdefault(a, Test(a, line, step))
        if (opcode in COMPARISONS or opcode in ZERO_TESTS) and b_empty:
            tests.setdefault(b, Test(b, line, step))
    return [test for test in tests.values() if test.cell in subject.enemy_cells]


def answer(subject: Subject, run: Run, test: Test) -> Run:
    """Run again with something in the probed cell."""
    steps = min(ANSWERING_STEPS, subject.rules.cycles + 1)
    return subject.run(steps, replace(run.setting, planted=test.cell))


def _moves(run: Run) -> dict[tuple[int, int], int]:
    """Return the line and the target of each MOV of the opening, with its first step."""
    steps = np.flatnonzero(run["opcode"][: ANSWERING_STEPS + 1] == Opcode.MOV.value)[::-1]
    moves = zip(run.lines[steps].tolist(), run["b"][steps].tolist(), strict=True)
    return dict(zip(moves, steps.tolist(), strict=True))


def measure(test: Test, answered: Run, alone: Run) -> Probe:
    def nearest(moves: Iterable[tuple[int, int]]) -> int | None:
        cells = np.array([cell for _, cell in moves])
        return int(answered.distance(cells, test.cell).min()) if len(cells) else None

    moves = _moves(answered)
    new = moves.keys() - _moves(alone).keys()
    bomb = min((moves[move] for move in new if answered["copies"][moves[move]]), default=None)
    return Probe(
        test.cell,
        test.line,
        test.step,
        miss=nearest(moves),
        attack_miss=nearest(new),
        attack=answered.moment(bomb) if bomb else None,
        attacked=int(answered["b"][bomb]) if bomb else None,
    )


def covered_share(cells: np.ndarray, rules: Rules) -> float:
    """Return the share of positions at which an enemy of the greatest length has such a cell."""
    first = rules.distance
    last = max(rules.core_size - max(rules.distance, rules.length), first)
    cells = np.unique(cells)
    starts = np.maximum(cells - rules.length + 1, np.concatenate(([first], cells[:-1] + 1)))
    positions = np.minimum(cells, last) - np.maximum(starts, first) + 1
    return float(positions[positions > 0].sum() / (last - first + 1))


def coverage(cells: list[int], rules: Rules) -> Coverage:
    pairs = pairwise(sorted(cells))
    overlaps = tuple((first, second) for first, second in pairs if second - first < rules.length)
    positions = max(rules.core_size - max(rules.distance, rules.length) - rules.distance + 1, 1)
    best = min(len(cells) * rules.length / positions, 1.0)
    return Coverage(covered_share(np.array(cells), rules), best, overlaps)
