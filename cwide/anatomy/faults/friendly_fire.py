"""A part that destroys another before that has done its work."""

from collections.abc import Iterator

import numpy as np

from cwide.anatomy.evidence.sweeps import LEAST_CELLS
from cwide.anatomy.faults.case import Case
from cwide.anatomy.groups import Group, first_step
from cwide.anatomy.model import Fault, FaultKind, Kind
from cwide.anatomy.runs import FIRST_RUNS
from cwide.redcode.program import Mode

EARLY_CORES = 0.1
"""A part is destroyed early within this many steps for each cell of the core. A paper overwrites
the stone beside it sooner or later, and that is no fault."""
_LAST_TURNS = 12
"""A part that stops within this many turns of every process after a hit was destroyed by it."""


def destroyed_parts(case: Case) -> Iterator[Fault]:
    yield from _bombed_parts(case)
    yield from _overlapping_boots(case)


def _works_after(case: Case, victim: Group, step: int) -> bool:
    run = case.run
    settled = step + _LAST_TURNS * int(run["processes"][step])
    sweep = victim.sweeps[0]
    later = run.steps_of([sweep.line], settled, settled + run.size // 2)[:FIRST_RUNS]
    return len(set(run[sweep.operand][later].tolist())) >= LEAST_CELLS


def _bombed_parts(case: Case) -> Iterator[Fault]:
    """Papers and imps are left out as victims, since they have copies to spare."""
    run, reported = case.run, set[Group]()
    for step in case.hits[case.hits <= EARLY_CORES * run.size].tolist():
        line, struck = int(run.lines[step]), int(run["b_line"][step])
        attacker, victim = case.owner(line), case.owner(run.lines[run["b_used"][step]])
        if not attacker or not victim or attacker is victim or not victim.sweeps:
            continue
        if victim in reported or victim.first_work > step or _works_after(case, victim, step):
            continue
        if attacker.kind is Kind.BOOT and step > case.subject.rules.length:
            continue  # The warrior is moving itself to a new place.
        if _follows(case, attacker, victim) or case.owner(run["a_line"][step]) is victim:
            continue
        reported.add(victim)
        message = (
            f"The {attacker.kind} destroys the {victim.kind}: at step {step:,} "
            f"this line overwrites {case.subject.name(struck)}."
        )
        yield Fault(FaultKind.DESTROYS_PART, line, message, run.moment(step))


def _follows(case: Case, attacker: Group, victim: Group) -> bool:
    """Tell whether the victim had handed over to the attacker, as a one-shot does to its clear."""
    if not attacker.loop & case.run.first_runs.keys():
        return False
    start = first_step(case.run, attacker.loop)
    return start > victim.first_work and not _works_after(case, victim, start)


def _overlapping_boots(case: Case) -> Iterator[Fault]:
    """Find a boot that lands on code which was booted before, and that is missed when it is due."""
    run = case.run
    opening = np.arange(1, min(len(run.log), 2 * case.subject.rules.length + 100))
    for step in opening[run["copy_runs"][opening] & (run["b_line"][opening] >= 0)].tolist():
        line, struck = int(run.lines[step]), int(run["b_line"][step])
        booter, first = case.owner(line), case.owner(run.lines[run["b_placed"][step]])
        if not booter or booter.kind is not Kind.BOOT or first is not booter:
            continue
        runs = opening[run["placed"][opening] == step]
        sources = set(run.lines[run["before"][runs]].tolist())
        # A boot may patch one line of a copy on purpose.
        alone = case.subject.code[line].a_mode <= Mode.DIRECT and len(sources) == 1
        patches = alone and not run["ends"][runs].any()
        if run["b_differs"][step] and struck - 1 in sources and not patches:
            message = (
                f"The boot lands on code that it has copied already: at step {step:,} "
                f"this line overwrites the copy of {case.subject.name(struck)}."
            )
            yield Fault(FaultKind.DESTROYS_PART, line, message, run.moment(step))
            return
