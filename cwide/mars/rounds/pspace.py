"""P-space as the kernels keep it: a row for each warrior, ending in the row that it shares."""

import numpy as np

from cwide.mars.machine import PSpace
from cwide.mars.match import Match


def fresh_rows(match: Match) -> PSpace:
    pins = [program.pin for program in match.programs]
    rows = np.zeros((len(pins), match.rules.pspace_size + 1), np.int32)
    rows[:, 0] = match.rules.core_size - 1
    rows[:, -1] = [w if pin is None else pins.index(pin) for w, pin in enumerate(pins)]
    return rows


def as_seen(rows: PSpace) -> PSpace:
    seen: PSpace = rows[rows[:, -1], :-1]
    seen[:, 0] = rows[:, 0]
    return seen
