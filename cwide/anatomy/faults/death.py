"""A warrior that dies alone, or a stone that ends itself, before it has had time to kill."""

from collections.abc import Iterator

from cwide.anatomy.faults.case import Case
from cwide.anatomy.model import Fault, FaultKind, Kind
from cwide.redcode.program import Opcode
from cwide.wording import counted

EARLY_CORES = 0.5
"""A death is early within this many steps for each cell. Many warriors end themselves later,
once they have bombed the whole core."""
EARLY_PASSES = 0.04
"""A stone ends early within this many passes for each cell, which leave gaps of 25 cells."""


def _dies_early(case: Case) -> bool:
    run = case.run
    return 0 < (run.dies or 0) <= min(EARLY_CORES * run.size, case.subject.rules.cycles, run.steps)


def early_self_hits(case: Case) -> Iterator[Fault]:
    """Find a stone that ends its own work early, while the warrior lives on."""
    run = case.run
    for group in case.groups:
        hit = case.parts[group].self_hit if group in case.parts else None
        if not hit or hit.becomes not in (None, Kind.LOOP) or group.kind is not Kind.STONE:
            continue
        passes = int(run["earlier_runs"][hit.moment.step]) + 1
        early = passes < EARLY_PASSES * run.size and hit.moment.step <= EARLY_CORES * run.size
        if early and not _dies_early(case):
            message = (
                f"The {group.kind} hits its own {case.subject.name(hit.offset)} at step "
                f"{hit.moment.step:,}, and stops bombing after only {counted(passes, 'pass')}."
            )
            yield Fault(FaultKind.HITS_ITSELF, hit.by_offset, message, hit.moment)


def early_death(case: Case) -> Iterator[Fault]:
    run, subject = case.run, case.subject
    if not run.dies or not _dies_early(case):
        return
    last = run.log[run.dies]
    line, before = int(last["line"]), int(run.lines[last["before"]])
    placer = run.log[last["placed"]]
    if last["opcode"] != Opcode.DAT:
        offset, cause = line, "this line divides by zero"
    elif placer["b_used"] and placer["b_line"] >= 0:
        offset = int(placer["line"])
        cause = f"this line overwrote {case.name(placer['b_line'])} at step {last['placed']:,}"
    elif before < 0:
        offset, cause = line, "it runs this DAT"
    elif line < 0:
        offset, cause = before, f"this line leads into cell {last['address']}, which holds no code"
    else:
        offset, cause = before, f"this line leads to the DAT of {subject.name(line)}"
    if offset < 0:
        offset = subject.program.start % len(subject.code)
    message = f"Alone, the warrior dies at step {run.dies:,}, because {cause}."
    yield Fault(FaultKind.DIES_EARLY, offset, message, run.moment(run.dies))
