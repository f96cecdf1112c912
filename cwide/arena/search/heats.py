"""The heats in which versions of a warrior with other constants race, and their records."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from cwide.arena.fingerprint import short_code
from cwide.arena.search.course import Course, Stage
from cwide.arena.search.race import Candidate
from cwide.errors import CwideError
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.redcode.program import Program

GROWTH = 3
"""Each heat ends at this many times the rounds of the one before."""

Values = tuple[int, ...]
"""A value for each constant that is tuned."""


@dataclass(frozen=True)
class Trial:
    """A candidate's score in the search, which flatters it: it was picked for that score."""

    number: int
    """Candidates count in order of drawing, and 0 is the source as it was written."""
    values: Values | None
    """This is None where the source as written has an expression."""
    code: str
    """The fingerprint of the candidate's code."""
    heat: int = 0
    """The last stage that the candidate played, from 0."""
    rounds: int = 0
    points: float = 0
    first_score: float = 0
    """The score in the first heat, which every candidate plays."""
    parent: int | None = None
    """The number of the candidate whose constants it changed, if there is one."""

    @property
    def score(self) -> float:
        return self.points / self.rounds


def ranked(trials: Iterable[Trial]) -> list[Trial]:
    """Sort trials by how far they got, and then by their points."""
    return sorted(trials, key=lambda trial: (-trial.heat, -trial.points, trial.number))


@dataclass(eq=False)
class Version(Candidate):
    values: Values | None = None
    parent: int | None = None

    def trial(self, number: int, course: Course) -> Trial:
        """Return the record of the race that this version has run."""
        heat, first_score = len(self.points) - 1, course.score(self.points[:1])
        code, rounds = short_code(self.program), course.stages[heat].behind
        points = self.points[-1]
        return Trial(number, self.values, code, heat, rounds, points, first_score, self.parent)


def heats(
    first_rounds: int, narrowings: Sequence[int], opponents: int, different_rounds: int
) -> list[Stage]:
    """Lay out a heat for each narrowing. Half the positions are left for the check."""
    most = different_rounds // 4
    if not most:
        raise CwideError("these rules have one position, which leaves none for the check")
    first = math.ceil(first_rounds / opponents)
    ends = [min(first * GROWTH**heat, most) for heat in range(len(narrowings))]
    return [
        Stage(slice(None), range(start, end), end * opponents, narrowing)
        for (start, end), narrowing in zip(pairwise([0, *ends]), narrowings, strict=True)
    ]


def play_final(course: Course, finalists: Sequence[Program], scheduler: Scheduler) -> list[float]:
    """Return each finalist's points in the last heat, which played no part in choosing them."""
    rounds = len(finalists) * len(course.stages[-1].rounds) * len(course.training)
    scheduler.meter.begin("Playing the final", rounds)
    return course.play(finalists, len(course.stages) - 1, scheduler)
