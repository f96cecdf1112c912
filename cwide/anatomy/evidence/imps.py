"""Imps: MOVs that copy themselves, each run just after another one has written it."""

from collections import Counter
from dataclasses import dataclass
from math import gcd

import numpy as np

from cwide.anatomy.runs import Run, Steps

LEAST_IMP_STEPS = 12
"""A few such steps in a row also happen by chance, when a process runs into its own bombs."""
FEW_POINTS = 25
LEAST_LIFE = 24
"""A ring of more than `FEW_POINTS` counts only if a process lasts this many steps in it. A launcher
keeps starting short rows of steps, even where the ring does not close."""
_STEPS_EXAMINED = 4000


@dataclass(frozen=True)
class Imp:
    line: int
    stride: int
    """The distance ahead at which the imp copies itself, from 1 to the core size less 1."""
    points: int | None
    """The ring's points, or None for a lance, in which one process runs along a row of MOVs."""


def ring_points(stride: int, size: int) -> int | None:
    """Return the number of points N for which N times the stride is 1, if there is one."""
    return pow(stride, -1, size) if gcd(stride, size) == 1 else None


def self_copying_steps(run: Run) -> Steps:
    """Return the steps at which a MOV wrote a copy of itself that was executed later."""
    steps = run.copying_steps
    return np.extract(run["a_is_same"][steps], steps)


def _aims(run: Run, line: int, stride: int) -> bool:
    """Tell whether a line has this stride from the start. Some bombs become imps by accident."""
    steps = run.first_runs[line][:LEAST_IMP_STEPS]
    aimed = (run["b"][steps] - run["address"][steps]) % run.size == stride
    return 2 * int(np.count_nonzero(aimed)) > len(steps)


def _lasts(run: Run, strides: np.ndarray, stride: int) -> bool:
    steps = np.flatnonzero(strides == stride)
    for _ in range(LEAST_LIFE):
        steps = run["before"][steps]
        steps = steps[strides[steps] == stride]
    return len(steps) > 0


def find_imps(run: Run) -> list[Imp]:
    """Find chains of steps, each at the cell that the last one wrote, that copy equally far."""
    steps = self_copying_steps(run)
    if len(steps) < LEAST_IMP_STEPS:
        return []
    strides = np.zeros(len(run.log), np.int32)
    strides[steps] = (run["b"][steps] - run["address"][steps]) % run.size
    stride, before = strides[steps], run["before"][steps]
    in_ring = (stride != 0) & (strides[run["placed"][steps]] == stride)
    steps = steps[in_ring & (strides[before] == stride)][:_STEPS_EXAMINED]
    imps: dict[int, Imp] = {}
    found = Counter(zip(run.lines[steps].tolist(), strides[steps].tolist(), strict=True))
    for (line, distance), count in found.most_common():
        if count < LEAST_IMP_STEPS or line < 0 or not _aims(run, line, distance):
            continue
        points = ring_points(distance, run.size)
        if (points and points <= FEW_POINTS) or _lasts(run, strides, distance):
            imps.setdefault(line, Imp(line, distance, points))
    return list(imps.values())
