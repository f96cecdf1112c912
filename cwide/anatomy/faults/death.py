"""A warrior that dies alone before it has had time to kill."""

from collections.abc import Iterator

from cwide.anatomy.faults.case import Case
from cwide.anatomy.model import Fault, FaultKind
from cwide.redcode.program import Opcode

EARLY_CORES = 1.0
"""A death is early within this many steps for each cell, the least that a whole clear takes."""


def early_death(case: Case) -> Iterator[Fault]:
    run, subject = case.run, case.subject
    if not run.dies or run.dies > min(EARLY_CORES * run.size, subject.rules.cycles, run.steps):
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
        offset, cause = before, f"this line leads to the DAT of line {subject.line(line)}"
    if offset < 0:
        offset = subject.program.start % len(subject.code)
    message = f"Alone, the warrior dies at step {run.dies:,}, because {cause}."
    yield Fault(FaultKind.DIES_EARLY, offset, message, run.moment(run.dies))
