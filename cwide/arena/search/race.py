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
    """The number of stages that it is to play, unless it drops out."""
    goals: Sequence[float] = ()
    """The score that it should show after each stage. The field is ranked by its lead over this."""
    caution: float = math.inf
    """It drops out once it is this many points, over the root of its rounds, behind its goal."""
    twin: tuple[float, ...] = ()
    """It drops out if these are its very points so far, since it then plays as a known warrior."""
    points: tuple[float, ...] = ()
    """Its total after each stage that it has played. The race fills this in."""
    finished: bool = False
    """It has played all its stages and met its goal."""


def race(course: Course, batch: Sequence[Candidate], scheduler: Scheduler) -> None:
    leads = dict.fromkeys(batch, 0.0)
    for number, stage in enumerate(course.stages):
        room = math.ceil(len(batch) / stage.narrowing)
        field = sorted(leads, key=lambda candidate: -leads[candidate])[:room]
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
    """The allowance for bad luck shrinks to nothing as its last stage comes."""
    if lead > -_ROUNDING:
        return False
    played = course.stages[len(candidate.points) - 1].behind
    whole = course.stages[candidate.stages - 1].behind
    return played >= whole or -lead > candidate.caution * math.sqrt(1 / played - 1 / whole)
