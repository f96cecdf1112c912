"""Boots and decoys: the cells that a warrior writes before it gets to work."""

import numpy as np

from cwide.anatomy.runs import FIRST_RUNS, Run, Steps
from cwide.redcode.program import Opcode

_LEAST_LINES_COPIED = 3


def boots(run: Run, steps: Steps) -> bool:
    """Tell whether these runs of a line copy code or data of the warrior that is then used."""
    if not run["copies"][steps[0]]:
        return False
    sources = run["a_line"][steps]
    own = sources >= 0
    if not (run["copy_is_used"][steps] & own & (run["b_used"][steps] == 0)).any():
        return False
    if len(steps) < _LEAST_LINES_COPIED:
        return True
    varied = len(set(sources.tolist())) >= min(len(steps) // 2, FIRST_RUNS // 16) + 1
    return varied and 2 * int(np.count_nonzero(own)) > len(steps)


def writes_unused_cells(run: Run, steps: Steps, length: int) -> bool:
    """Tell whether these runs of a line write cells outside the warrior that it never uses."""
    if run.opcode(steps[0]) != Opcode.MOV or run["copy_is_used"][steps].any():
        return False
    return bool(((run["b"][steps] >= length) & (run["b_line"][steps] < 0)).any())


def boot_distance(run: Run, step: int) -> int | None:
    """Return how far on the line of this step runs from where it was loaded, unless that is 0."""
    return int(run["address"][step] - run.lines[step]) % run.size or None
