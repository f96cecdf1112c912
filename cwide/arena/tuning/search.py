"""Search for better constants by successive halving, then measure the gain on unseen placements."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from time import monotonic

from cwide.arena.benchmark.scoring import Benchmark, summarise
from cwide.arena.estimate import Estimate, verdict
from cwide.arena.limits import DEFAULT_CANDIDATES, MOST_CANDIDATES
from cwide.arena.roster import Entrant, Roster
from cwide.arena.tuning.candidates import CandidateGenerator
from cwide.arena.tuning.constants import Constant
from cwide.arena.tuning.schedule import GROWTH, HEATS, SearchSchedule
from cwide.arena.tuning.state import STORED_SEARCH, Trial, best_file, load_state, search_key
from cwide.errors import CwideError
from cwide.mars.match import MatchSettings
from cwide.mars.rules import require_range
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.writing import write_atomically

_BATCH = 54
_FINALISTS = 3
_PARENTS = 4
_FINAL = HEATS - 1


@dataclass(frozen=True)
class TuningResult:
    constants: tuple[Constant, ...]
    best: Trial
    check: Benchmark
    """The best candidate against the original, on positions that the search never saw."""
    trials: tuple[Trial, ...]
    """Every candidate, the original too: those that got furthest first, and then by score."""
    refused: int

    @property
    def tried(self) -> int:
        return len(self.trials) - 1

    @property
    def gain(self) -> Estimate | None:
        """None if no candidate beat the original even in the search."""
        return self.check.total.difference

    @property
    def improves(self) -> bool:
        return self.gain is not None and self.gain.value > 0

    @property
    def values(self) -> tuple[int, ...] | None:
        return self.best.values if self.gain else None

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
    watch: Callable[[Sequence[Trial]], object] = lambda _: None,
    state_file: Path | None = None,
    keep_best: Callable[[Entrant], object] = lambda _: None,
    seconds: float = math.inf,
) -> TuningResult:
    """`settings.rounds` is for the check. `watch` sees the trials of each heat as it ends.

    The search goes on from `state_file`, and is kept there. `keep_best` is given its leader after
    each batch. No batch begins after `seconds`.
    """
    require_range("the number of candidates", candidates, 1, MOST_CANDIDATES)
    state = load_state(state_file, search_key(warrior, roster, settings, seed))
    generator, deadline = CandidateGenerator(warrior, settings, seed, state), monotonic() + seconds
    roster.require(1)
    schedule, meter = SearchSchedule(warrior, roster.entrants, settings, seed), scheduler.meter

    def race(entrants: dict[Trial, Entrant], heats: range) -> list[Trial]:
        """All of them as they end up. Each heat but the first is for the best of the one before."""
        field, latest = list(entrants), {trial.number: trial for trial in entrants}
        by_number = {trial.number: entrant for trial, entrant in entrants.items()}
        for heat in heats:
            field = field[: _entries(len(entrants), heat - heats.start)]
            gains = schedule.race([by_number[trial.number] for trial in field], heat, scheduler)
            rounds = schedule.heats[heat] * len(schedule.opponents)
            field = ranked(
                replace(trial, heat=heat, rounds=rounds, points=trial.points + gain)
                for trial, gain in zip(field, gains, strict=True)
            )
            watch(field)
            latest |= {trial.number: trial for trial in field}
        return list(latest.values())

    def left() -> int:
        return max(min(candidates, generator.space) + 1 - len(state.trials), 0)

    meter.begin("Searching", _cost(schedule, left()))
    if state.trials:
        watch(list(state.trials))
    state.trials = state.trials or race({generator.original: warrior}, range(_FINAL))
    while left() and (monotonic() < deadline or not state.batches):
        meter.rename("Searching", _cost(schedule, left()))
        parents = ranked(state.trials)[:_PARENTS]
        if not (batch := generator.generate(min(left(), _BATCH), parents, meter)):
            break
        state.trials, state.batches = state.trials + race(batch, range(_FINAL)), state.batches + 1
        leader = generator.entrant(ranked(state.trials)[0])
        if state_file:
            STORED_SEARCH.write(state_file, state)
            write_atomically(best_file(state_file), leader.text.encode())
        keep_best(leader)
    original, *others = state.trials
    if not others:
        cause = generator.refusal or "the marked constants do not change the code"
        raise CwideError(f"no other values give a warrior to try: {cause}")
    meter.rename("Playing the final", _cost(schedule, 0))
    others = ranked(others)
    leaders = [it for it in others[:_FINALISTS] if it.heat == _FINAL - 1]
    finalists, rest = [original, *leaders], others[len(leaders) :]
    final = ranked(race({it: generator.entrant(it) for it in finalists}, range(_FINAL, HEATS)))
    checked = [generator.entrant(final[0]), warrior] if final[0].number else [warrior]
    meter.rename("Checking on unseen placements", len(checked) * schedule.check_cost)
    check = summarise(
        replace(settings, rounds=schedule.check_rounds), *schedule.check(checked, scheduler)
    )
    return TuningResult(generator.constants, final[0], check, (*final, *rest), state.refused)


def ranked(trials: Iterable[Trial]) -> list[Trial]:
    return sorted(trials, key=lambda trial: (-trial.heat, -trial.points, trial.number))


def _entries(batch: int, heat: int) -> int:
    return math.ceil(batch / int(GROWTH**heat))


def _cost(schedule: SearchSchedule, candidates: int) -> int:
    """The rounds that are left to play, with this many candidates still to draw."""

    def batch(size: int) -> int:
        return sum(_entries(size, heat) * len(schedule.rounds_of(heat)) for heat in range(_FINAL))

    search = candidates // _BATCH * batch(_BATCH) + batch(candidates % _BATCH)
    final = (_FINALISTS + 1) * len(schedule.rounds_of(_FINAL))
    return (search + final) * len(schedule.opponents) + 2 * schedule.check_cost
