"""A scanner that finds its own warrior, and gives up before it has seen much of the core."""

from collections.abc import Iterator

import numpy as np

from cwide.anatomy.evidence.probes import covered_share
from cwide.anatomy.evidence.sweeps import SweepKind
from cwide.anatomy.faults.case import Case
from cwide.anatomy.model import Fault, FaultKind, Kind

LEAST_COVERAGE = 0.25
"""A scanner that has covered this share of the positions may well end by finding itself."""
EARLY_CORES = 0.25
"""A find is early within this many steps for each cell. Some scanners only watch their own area."""
_LAST_PASSES = 3


def scanners_finding_themselves(case: Case) -> Iterator[Fault]:
    run, rules = case.run, case.subject.rules
    scanners = [group for group in case.groups if Kind.SCANNER in group.kinds]
    scans = [s for group in scanners for s in group.sweeps if s.kind is SweepKind.TESTS]
    if not scans:
        return
    steps = {scan: np.flatnonzero(run.lines == scan.line) for scan in scans}
    cells = np.concatenate([run[scan.operand][steps[scan]] for scan in scans])
    seen = covered_share(cells, rules)
    if seen >= LEAST_COVERAGE:
        return
    finds = [
        (int(step), scan)
        for scan in scans
        for step in _last_new_tests(run[scan.operand], steps[scan])
        if not run[f"{scan.operand}_empty"][step] and step <= EARLY_CORES * run.size
    ]
    if not finds:
        return
    step, scan = min(finds, key=lambda find: find[0])
    cell, found = run[scan.operand][step], run[f"{scan.operand}_line"][step]
    what = f"holds {case.name(found)}" if found >= 0 else "was changed by the warrior"
    message = (
        f"The scanner finds itself at step {step:,}: cell {cell} {what}. It stops scanning "
        f"when it has covered only {seen:.0%} of an enemy's positions."
    )
    yield Fault(FaultKind.FINDS_ITSELF, scan.line, message, run.moment(step))


def _last_new_tests(cells: np.ndarray, steps: np.ndarray) -> np.ndarray:
    """Return the last few of these steps that tested a cell for the first time."""
    _, firsts = np.unique(cells[steps], return_index=True)
    return steps[np.sort(firsts)[-_LAST_PASSES:]]
