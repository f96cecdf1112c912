"""P-space as the kernels keep it: a row for each warrior, ending in the row that it shares."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from cwide.mars.match import Match
from cwide.mars.rules import Rules
from cwide.redcode.program import Program

PSpace = NDArray[np.int32]
"""A row for each warrior, as that warrior sees it: rows that share a `PIN` repeat each other."""


def fresh_rows(match: Match) -> PSpace:
    pins = [program.pin for program in match.programs]
    rows = np.zeros((len(pins), match.rules.pspace_size + 1), np.int32)
    rows[:, 0] = match.rules.core_size - 1
    rows[:, -1] = [w if pin is None else pins.index(pin) for w, pin in enumerate(pins)]
    return rows


def fresh_rows_of_pairs(
    programs: Sequence[Program], pairs: NDArray[np.intp], rules: Rules
) -> PSpace:
    """Return `fresh_rows` for each pair of indices into `programs`."""
    known: dict[int | None, int] = {None: -1}
    pins = np.array([known.setdefault(program.pin, len(known)) for program in programs])[pairs]
    rows = np.zeros((len(pairs), 2, rules.pspace_size + 1), np.int32)
    rows[..., 0] = rules.core_size - 1
    rows[:, 1, -1] = (pins[:, 0] != pins[:, 1]) | (pins[:, 0] < 0)
    return rows


def as_seen(rows: PSpace) -> PSpace:
    seen: PSpace = rows[rows[:, -1], :-1]
    seen[:, 0] = rows[:, 0]
    return seen
