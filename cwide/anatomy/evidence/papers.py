"""Papers: code whose copies make copies of their own, with more and more processes."""

import numpy as np

from cwide.anatomy.runs import Run, Steps
from cwide.redcode.program import Opcode

LEAST_COPIES = 5
"""A boot makes a few copies too, and those may boot something else."""
LEAST_PLACES = 3
SMALL_CORE = 200
"""A smaller core is full before a copy has made copies, so a paper need only run in one."""
_STEPS_EXAMINED = 1500
_STEPS_TRACED_BACK = 40


def _copying_lines(run: Run) -> set[int]:
    """Return the MOVs that, in a copy of a copy, wrote other lines which were then executed."""
    steps = run.copying_steps
    sources = run["a_line"][steps]
    steps = steps[(sources >= 0) & (sources != run.lines[steps])][:_STEPS_EXAMINED]
    if run.size < SMALL_CORE:
        return _copiers_that_moved(run, steps)
    steps = steps[run["placed"][run["placed"][steps]] > 0]
    return {
        line
        for line, runs in run.by_line(steps).items()
        if len(set(run["address"][runs].tolist())) >= LEAST_COPIES
    }


def _copiers_that_moved(run: Run, steps: Steps) -> set[int]:
    return {
        line
        for line, runs in run.by_line(steps).items()
        if len(set(run["address"][runs].tolist())) >= 2
    }


def paper_lines(run: Run) -> set[int]:
    """Return the lines that run in the copies of a paper. Without an SPL, code only moves about."""
    copiers = _copying_lines(run)
    if not copiers:
        return set()
    is_copier = np.zeros(run.size + 1, np.bool_)
    is_copier[list(copiers)] = True
    lines = set(copiers)
    for line, steps in run.first_runs.items():
        copies = steps[is_copier[run.lines[run["placed"][steps]]]]
        places = len(set(run["address"][copies].tolist()))
        all_places = len(set(run["address"][steps].tolist()))
        # A last line that bombs with copies of itself runs more often in those than in the paper's.
        follows = line - 1 in lines and run.lines[run["before"][steps[0]]] == line - 1
        mostly_copied = places >= LEAST_PLACES and 2 * places >= all_places
        if mostly_copied or (follows and all_places >= LEAST_PLACES):
            lines.add(line)
    opcodes = {line: run.opcode(run.first_runs[line][0]) for line in lines}
    if Opcode.SPL not in opcodes.values():
        return set()
    return {line for line in lines if opcodes[line] != Opcode.DAT}


def is_stray(run: Run, step: int, paper: set[int]) -> bool:
    """Tell whether a paper's copy sent this step's process into the loaded code, as by chance."""
    if not paper or run["placed"][step]:
        return False
    for _ in range(_STEPS_TRACED_BACK):
        step = int(run["before"][step])
        if run["placed"][step] and run.lines[step] in paper:
            return True
    return False


def processes_in_step(run: Run, first: int) -> int:
    """Count the processes that run the cell of step `first` before that step's process goes on."""
    turn = slice(first, first + int(run["processes"][first - 1] if first > 1 else 1))
    return int(np.count_nonzero(run["address"][turn] == run["address"][first]))


def copy_distance(run: Run, line: int) -> int | None:
    """Return the distance from the first place at which a line ran to the second."""
    places = list(dict.fromkeys(run["address"][run.first_runs[line]].tolist()))
    return int(run.distance(places[1], places[0])) if len(places) > 1 else None
