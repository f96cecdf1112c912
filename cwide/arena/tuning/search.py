"""Search for better constants by successive halving, then measure the gain on unseen placements."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from cwide.arena.benchmark.scoring import Benchmark, summarise
from cwide.arena.estimate import Estimate, verdict
from cwide.arena.limits import DEFAULT_CANDIDATES, MOST_CANDIDATES
from cwide.arena.roster import Entrant, Roster
from cwide.arena.tuning.candidates import Candidate, CandidateGenerator
from cwide.arena.tuning.constants import Constant
from cwide.arena.tuning.schedule import GROWTH, HEATS, SearchSchedule
from cwide.errors import CwideError
from cwide.mars.match import MatchSettings
from cwide.mars.rules import require_range
from cwide.mars.scheduling.scheduler import Scheduler

_BATCH = 54
_FINALISTS = 3
_PARENTS = 4
_FINAL = HEATS - 1


@dataclass(frozen=True)
class CandidateScore:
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
class TuningResult:
    constants: tuple[Constant, ...]
    best: CandidateScore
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
    roster: Roster,
    settings: MatchSettings,
    scheduler: Scheduler,
    candidates: int = DEFAULT_CANDIDATES,
    seed: int = 0,
    watch: Callable[[Sequence[CandidateScore]], object] = lambda _: None,
) -> TuningResult:
    """`settings.rounds` is for the check. `watch` sees the trials of each heat as it ends."""
    require_range("the number of candidates", candidates, 1, MOST_CANDIDATES)
    generator = CandidateGenerator(warrior, settings, seed)
    roster.require(1)
    schedule, meter = SearchSchedule(warrior, roster.entrants, settings, seed), scheduler.meter

    def run(trials: Sequence[CandidateScore], heat: int) -> list[CandidateScore]:
        gains = schedule.race([trial.candidate.entrant for trial in trials], heat, scheduler)
        rounds = schedule.heats[heat] * len(schedule.opponents)
        after = [
            CandidateScore(trial.candidate, heat, rounds, trial.points + gain)
            for trial, gain in zip(trials, gains, strict=True)
        ]
        watch(after)
        return _ranked(after)

    meter.begin("Searching", _cost(schedule, min(candidates, generator.space)))
    original = CandidateScore(generator.original, 0, 0, 0)
    for heat in range(_FINAL):
        [original] = run([original], heat)
    leaders: list[CandidateScore] = []
    while left := candidates - generator.drawn:
        meter.rename("Searching", _cost(schedule, min(left, generator.space - generator.drawn)))
        parents = [trial.candidate for trial in _ranked([original, *leaders])[:_PARENTS]]
        if not (batch := generator.generate(min(left, _BATCH), parents, meter)):
            break
        trials = [CandidateScore(candidate, 0, 0, 0) for candidate in batch]
        for heat in range(_FINAL):
            trials = run(trials[: _entries(len(batch), heat)], heat)
        leaders = _ranked(leaders + trials)[:_PARENTS]
    if not leaders:
        cause = generator.refusal or "the marked constants do not change the code"
        raise CwideError(f"no other values give a warrior to try: {cause}")
    meter.rename("Playing the final", _cost(schedule, 0))
    best = run([original, *leaders[:_FINALISTS]], _FINAL)[0]
    checked = [best.candidate.entrant, warrior] if best.candidate.number else [warrior]
    meter.rename("Checking on unseen placements", len(checked) * schedule.check_cost)
    check = summarise(
        replace(settings, rounds=schedule.check_rounds), *schedule.check(checked, scheduler)
    )
    return TuningResult(generator.constants, best, check, generator.drawn, generator.refused)


def _ranked(trials: Sequence[CandidateScore]) -> list[CandidateScore]:
    return sorted(trials, key=lambda trial: (-trial.points, trial.candidate.number))


def _entries(batch: int, heat: int) -> int:
    return math.ceil(batch / int(GROWTH**heat))


def _cost(schedule: SearchSchedule, candidates: int) -> int:
    """The rounds that are left to play, with this many candidates still to draw."""

    def batch(size: int) -> int:
        return sum(_entries(size, heat) * len(schedule.rounds_of(heat)) for heat in range(_FINAL))

    search = candidates // _BATCH * batch(_BATCH) + batch(candidates % _BATCH)
    final = (_FINALISTS + 1) * len(schedule.rounds_of(_FINAL))
    return (search + final) * len(schedule.opponents) + 2 * schedule.check_cost
