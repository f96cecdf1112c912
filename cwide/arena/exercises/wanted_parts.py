"""Compare a warrior's anatomy with the parts that a goal asks for."""

from cwide.anatomy.model import Anatomy, Kind, Part
from cwide.arena.exercises.goal import Goal, WantedPart
from cwide.wording import counted, listed, with_article

LEAST_WORK = 300
"""A part that runs for fewer steps than this is only there for show."""

_MEANINGS = {
    Kind.QUICKSCAN: "a row of tests that each run once, at the start, and attack what they find",
    Kind.PAPER: "code that keeps making running copies of itself",
    Kind.STONE: "a loop that throws bombs a fixed distance apart",
    Kind.SCANNER: "a loop that tests cells a fixed distance apart, and attacks what it finds",
    Kind.CLEAR: "a loop that overwrites one cell after the next",
    Kind.IMP: "a MOV that copies itself to the cell that runs next",
    Kind.GATE: "a loop that changes the same cell on every turn, for ever, and uses no MOV",
}


def missing_from(anatomy: Anatomy, goal: Goal) -> list[str]:
    """Return a sentence for each way in which the warrior is not what the goal asks for."""
    sentences = [text for wanted in goal.parts for text in _lacks(anatomy, wanted)]
    allowed = {*goal.allows, *(wanted.kind for wanted in goal.parts)}
    others = [with_article(kind) for kind in anatomy.strategies if kind not in allowed]
    if goal.parts and others:
        sentences.append(f"Your warrior works as {listed(others)}, which this goal does not allow.")
    if goal.lasts and anatomy.dies:
        sentences.append(f"Alone, your warrior kills itself at step {anatomy.dies:,}.")
    if goal.faultless and anatomy.warnings:
        fault = anatomy.warnings[0]
        sentences.append(f"The anatomy warns of {anatomy.line_name(fault.offset)}: {fault.message}")
    return sentences


def _lacks(anatomy: Anatomy, wanted: WantedPart) -> list[str]:
    """Judge the part that comes closest to what is wanted."""
    parts = [part for part in anatomy.parts if wanted.kind in (part.kind, *part.strategies)]
    if parts:
        return min((_shortfalls(anatomy, part, wanted) for part in parts), key=len)
    meaning = f", which is {_MEANINGS[wanted.kind]}" if wanted.kind in _MEANINGS else ""
    return [f"Your warrior has no {wanted.kind}{meaning}."]


def _shortfalls(anatomy: Anatomy, part: Part, wanted: WantedPart) -> list[str]:
    found = []
    if wanted.booted and not part.boot:
        found.append("runs where it was loaded, and not in a copy far away")
    if wanted.one_shot and not part.one_shot:
        found.append("goes on scanning after its first find")
    if (speed := round(part.speed or 0, 2)) < wanted.speed:
        found.append(f"works at {speed:g} c, and needs {wanted.speed:g} c")
    if (processes := part.processes or 1) < wanted.processes:
        found.append(f"has {counted(processes, 'process')}, and needs {wanted.processes}")
    if (points := part.points or 1) < wanted.points:
        found.append(f"has {counted(points, 'point')}, and needs {wanted.points}")
    if (probes := len(anatomy.probes)) < wanted.probes:
        found.append(f"tests {counted(probes, 'cell')}, and needs {wanted.probes}")
    if _is_for_show(anatomy, part):
        found.append(f"does too little of the work: it must run for {LEAST_WORK} steps or more")
    return [f"Your {wanted.kind} {text}." for text in found]


def _is_for_show(anatomy: Anatomy, part: Part) -> bool:
    """Whether a part does too little. A quickscan, or a part that waits for a find, is excused."""
    if part.kind is Kind.QUICKSCAN or not part.start or part.start.planted is not None:
        return False
    if anatomy.dies and anatomy.dies < LEAST_WORK:
        return False  # The warrior's early death is the thing to mend.
    return part.share * anatomy.timeline.steps < LEAST_WORK
