"""Search for better constants by successive halving, then measure the gain on unseen placements."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from cwide.arena.benchmark.scoring import Benchmark, summarise
from cwide.arena.estimate import Estimate, verdict
from cwide.arena.roster import Entrant, Field
from cwide.arena.terms import Terms
from cwide.arena.tuning.candidates import Breeder, Candidate
from cwide.arena.tuning.constants import Constant
from cwide.arena.tuning.schedule import GROWTH, HEATS, Course
from cwide.errors import CwideError
from cwide.mars.rules import require_range
from cwide.mars.scheduling.scheduler import Runner

DEFAULT_CANDIDATES = 162
DEFAULT_CHECK_ROUNDS = 500
MOST_CANDIDATES = 1_000_000

_BROOD = 54
_FINALISTS = 3
_PARENTS = 4
_FINAL = HEATS - 1


@dataclass(frozen=True)
class Trial:
    """A candidate's score in the search, which flatters it: it was picked for that score."""

    candidate: Candidate
    heat: int
    """The last that it played, from 0."""
    rounds: int
    points: int

    @property
    def score(self) -> float:
        return self.points / self.rounds


@dataclass(frozen=True)
class Tuning:
    constants: tuple[Constant, ...]
    best: Trial
    check: Benchmark
    """The best candidate against the original, on positions that the search never saw."""
    tried: int
    refused: int

    @property
    def gain(self) -> Estimate | None:
        """None if no candidate beat the original even in the search."""
        return self.check.total.difference

    @property
    def improves(self) -> bool:
        return self.gain is not None and self.gain.value > 0

    @property
    def values(self) -> tuple[int, ...] | None:
        return self.best.candidate.values if self.gain else None

    @property
    def effort(self) -> str:
        refused = f" ({self.refused:,} more did not assemble)" if self.refused else ""
        best = f"the best scored {self.best.score:.1f} in the search"
        return f"Tried {self.tried:,} candidates{refused}; {best}."

    @property
    def conclusion(self) -> str:
        now = self.check.total.score
        if not (self.gain and self.check.earlier):
            return f"None of {self.tried:,} candidates beat the original, which scores {now}."
        before = self.check.earlier.total.score.value
        return (
            f"On unseen placements the score goes from {before:.1f} to {now.value:.1f}: "
            f"{self.gain:+}, {verdict(self.gain)}."
        )


def tune(
    warrior: Entrant,
    field: Field,
    terms: Terms,
    runner: Runner,
    candidates: int = DEFAULT_CANDIDATES,
    seed: int = 0,
    watch: Callable[[Sequence[Trial]], object] = lambda _: None,
) -> Tuning:
    """`terms.rounds` is for the check. `watch` sees the trials of each heat as it ends."""
    require_range("the number of candidates", candidates, 1, MOST_CANDIDATES)
    breeder = Breeder(warrior, terms, seed)
    field.require(1)
    course, meter = Course(warrior, field.entrants, terms, seed), runner.meter

    def run(trials: Sequence[Trial], heat: int) -> list[Trial]:
        gains = course.race([trial.candidate.entrant for trial in trials], heat, runner)
        rounds = course.heats[heat] * len(course.opponents)
        after = [
            Trial(trial.candidate, heat, rounds, trial.points + gain)
            for trial, gain in zip(trials, gains, strict=True)
        ]
        watch(after)
        return _ranked(after)

    meter.begin("Searching", _cost(course, min(candidates, breeder.space)))
    original = Trial(breeder.original, 0, 0, 0)
    for heat in range(_FINAL):
        [original] = run([original], heat)
    leaders: list[Trial] = []
    while left := candidates - breeder.drawn:
        meter.rename("Searching", _cost(course, min(left, breeder.space - breeder.drawn)))
        parents = [trial.candidate for trial in _ranked([original, *leaders])[:_PARENTS]]
        if not (brood := breeder.breed(min(left, _BROOD), parents, meter)):
            break
        trials = [Trial(candidate, 0, 0, 0) for candidate in brood]
        for heat in range(_FINAL):
            trials = run(trials[: _entries(len(brood), heat)], heat)
        leaders = _ranked(leaders + trials)[:_PARENTS]
    if not leaders:
        cause = breeder.refusal or "the marked constants do not change the code"
        raise CwideError(f"no other values give a warrior to try: {cause}")
    meter.rename("Playing the final", _cost(course, 0))
    best = run([original, *leaders[:_FINALISTS]], _FINAL)[0]
    checked = [best.candidate.entrant, warrior] if best.candidate.number else [warrior]
    meter.rename("Checking on unseen placements", len(checked) * course.check_cost)
    check = summarise(replace(terms, rounds=course.check_rounds), *course.check(checked, runner))
    return Tuning(breeder.constants, best, check, breeder.drawn, breeder.refused)


def _ranked(trials: Sequence[Trial]) -> list[Trial]:
    return sorted(trials, key=lambda trial: (-trial.points, trial.candidate.number))


def _entries(brood: int, heat: int) -> int:
    return math.ceil(brood / int(GROWTH**heat))


def _cost(course: Course, candidates: int) -> int:
    """The rounds that are left to play, with this many candidates still to draw."""

    def brood(size: int) -> int:
        return sum(_entries(size, heat) * len(course.rounds_of(heat)) for heat in range(_FINAL))

    search = candidates // _BROOD * brood(_BROOD) + brood(candidates % _BROOD)
    final = (_FINALISTS + 1) * len(course.rounds_of(_FINAL))
    return (search + final) * len(course.opponents) + 2 * course.check_cost
