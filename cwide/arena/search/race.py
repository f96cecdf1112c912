"""Race a batch of candidates through the stages, so that the hopeless ones cost little."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from cwide.arena.search.course import Course
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.redcode.program import Program

_ROUNDING = 1e-9


@dataclass(eq=False)
class Candidate:
    program: Program
    stages: int
    """The number of stages that the candidate is to play, unless it drops out."""
    goals: Sequence[float] = ()
    """The score that it should show after each stage. Candidates are ranked by their lead on it."""
    caution: float = math.inf
    """The candidate drops out once it trails its goal by this, over the root of its rounds."""
    twin: tuple[float, ...] = ()
    """A known warrior's points. A candidate with exactly these plays the same, and drops out."""
    byes: int = 0
    """The candidate has a place in so many stages, whatever its rank."""
    points: tuple[float, ...] = ()
    """The candidate's total after each stage that it has played. The race fills this in."""
    finished: bool = False
    """The candidate has played all its stages and met its goal."""


def race(course: Course, batch: Sequence[Candidate], scheduler: Scheduler) -> None:
    leads = dict.fromkeys(batch, 0.0)
    for number, stage in enumerate(course.stages):
        room = math.ceil(len(batch) / stage.narrowing)
        ranking = sorted(leads, key=lambda candidate: -leads[candidate])
        field = ranking[:room] + [other for other in ranking[room:] if number < other.byes]
        gains = course.play([candidate.program for candidate in field], number, scheduler)
        leads = {}
        for candidate, gain in zip(field, gains, strict=True):
            total = gain + (candidate.points[-1] if candidate.points else 0)
            candidate.points += (total,)
            lead = total / stage.behind - (candidate.goals[number] if candidate.goals else 0)
            if candidate.points == candidate.twin or _is_hopeless(course, candidate, lead):
                continue
            candidate.finished = candidate.stages == number + 1
            if not candidate.finished:
                leads[candidate] = lead


def _is_hopeless(course: Course, candidate: Candidate, lead: float) -> bool:
    """Whether a candidate is too far behind. The allowance for luck ends at its last stage."""
    if lead > -_ROUNDING:
        return False
    played = course.stages[len(candidate.points) - 1].behind
    whole = course.stages[candidate.stages - 1].behind
    return played >= whole or -lead > candidate.caution * math.sqrt(1 / played - 1 / whole)
