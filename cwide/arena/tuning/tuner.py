"""The tuner's source of candidates: versions of one warrior with other constants."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from cwide.anatomy.examine import examine
from cwide.anatomy.model import FaultKind
from cwide.anatomy.runs import has_anatomy
from cwide.arena.constants.drawing import draw_values
from cwide.arena.constants.following import NoInverseError, with_values
from cwide.arena.constants.marks import find_constants, named, require_constants
from cwide.arena.fingerprint import digest, of_code, of_settings, short_code
from cwide.arena.formats.searches import TUNING
from cwide.arena.roster import Entrant, enter
from cwide.arena.search.course import Course, fewest_rounds
from cwide.arena.search.heats import GROWTH, Trial, Values, Version, heats, play_final, ranked
from cwide.arena.search.race import race
from cwide.arena.search.source import CandidateSource, Leader
from cwide.arena.tuning.trials import TuningState
from cwide.errors import CwideError
from cwide.mars.match import MatchSettings
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.progress import ProgressMeter
from cwide.stored import recast

HEATS = 5
"""A batch plays every heat but the last, which is the final."""
_FINAL = HEATS - 1
_NARROWING = [GROWTH**heat for heat in range(HEATS)]
_FIRST_HEAT_ROUNDS = 120
"""This many rounds, over all opponents, tell a broken candidate from a working one."""
_FINALISTS = 3
_DRAWS_A_CANDIDATE = 25


class Tuner(CandidateSource[TuningState, Version]):
    stored, activity, batch_size = TUNING, "Searching", 27
    has_final = True
    method = digest([repr((HEATS, GROWTH, _FIRST_HEAT_ROUNDS)).encode()]).hex()

    def __init__(
        self,
        warrior: Entrant,
        opponents: Sequence[Entrant],
        settings: MatchSettings,
        seed: int,
        only: Sequence[str] = (),
    ) -> None:
        rules = settings.rules
        self.constants = require_constants(warrior.label, warrior.text, rules, only)
        self.refusal = ""
        """The reason why the last refused values gave no working warrior."""
        self._warrior, self._settings = warrior, settings
        self._passed_over: list[Values] = []
        self._refused = 0
        different = fewest_rounds(rules, len(warrior.program.instructions), opponents)
        stages = heats(_FIRST_HEAT_ROUNDS, _NARROWING, len(opponents), different)
        self.course = Course(opponents, (), rules, seed, stages)
        inputs = [f"{seed} {warrior.text}".encode(), of_code(warrior.program)]
        inputs.append(of_settings(replace(settings, rounds=1), 2))
        inputs += (of_code(one.program) + str(float(one.weight)).encode() for one in opponents)
        if len(self.constants) < len(find_constants(warrior.text, rules)):
            inputs += (f" {constant.name}".encode() for constant in self.constants)
        self.key = digest(inputs).hex()
        self._original_faults = self._faults(warrior)
        with suppress(NoInverseError):  # a mistake in a formula is told at once
            self._text_with(tuple(constant.choices[0] for constant in self.constants))

    def begin(self, scheduler: Scheduler) -> TuningState:
        try:
            values = tuple(int(constant.written) for constant in self.constants)
        except ValueError:
            values = None
        original = Version(self._warrior.program, _FINAL, values=values)
        race(self.course, [original], scheduler)
        return TuningState((original.trial(0, self.course),))

    def restore(self, stored: object) -> TuningState:
        state = recast(stored, TuningState)
        for number, trial in enumerate(state.trials):
            fits = len(trial.values or ()) == len(self.constants) or not number
            is_later = trial.parent is None or 0 <= trial.parent < number
            if not (fits and is_later and trial.number == number and trial.rounds > 0):
                raise ValueError(f"candidate {number} is not one of this warrior")
        if not state.trials:
            raise ValueError("it has no candidates")
        return state

    def rescore(self, state: TuningState, scheduler: Scheduler) -> TuningState:
        """Play the original and the leaders again. The others rank below them anyway."""
        trials = list(state.trials)
        for trial in (trial for trial in state.trials if trial.heat >= _FINAL - 1):
            version = Version(
                self.entrant(trial).program, _FINAL, values=trial.values, parent=trial.parent
            )
            race(self.course, [version], scheduler)
            trials[trial.number] = version.trial(trial.number, self.course)
        return replace(state, trials=tuple(trials))

    def tried(self, state: TuningState) -> int:
        return len(state.trials) - 1

    def propose(self, state: TuningState, count: int, meter: ProgressMeter) -> list[Version]:
        self._passed_over, self._refused, batch = [], 0, list[Version]()
        tried = {*state.passed_over, *(trial.values or () for trial in state.trials)}
        codes = {trial.code for trial in state.trials}
        seed = f"{self.course.seed} {state.batches}"
        drawn = draw_values(self.constants, state.trials, tried, seed)
        for values, parent in islice(drawn, count * _DRAWS_A_CANDIDATE):
            meter.check()
            tried.add(values)
            try:
                program = self._admit(values).program
            except CwideError as error:
                program, self.refusal, self._refused = None, str(error), self._refused + 1
            if program and (code := short_code(program)) not in codes:
                codes.add(code)
                batch.append(Version(program, _FINAL, values=values, parent=parent))
            else:
                self._passed_over.append(values)
            if len(batch) == count:
                break
        return batch

    def accept(
        self, state: TuningState, batch: Sequence[Version], scheduler: Scheduler
    ) -> TuningState:
        new = (
            one.trial(number, self.course) for number, one in enumerate(batch, len(state.trials))
        )
        passed_over = (*state.passed_over, *self._passed_over)
        refused = state.refused + self._refused
        return TuningState((*state.trials, *new), state.batches + 1, passed_over, refused)

    def leader(self, state: TuningState) -> Leader:
        entrant = self.entrant(ranked(state.trials)[0])
        return Leader(entrant.text, entrant.program)

    def play_final(self, state: TuningState, scheduler: Scheduler) -> list[Trial]:
        """The original and the leaders play one more heat. Return all trials, the best first."""
        original, *others = state.trials
        others = ranked(others)
        leaders = [trial for trial in others[:_FINALISTS] if trial.heat == _FINAL - 1]
        finalists = [original, *leaders]
        programs = [self.entrant(trial).program for trial in finalists]
        gains = play_final(self.course, programs, scheduler)
        rounds = self.course.stages[_FINAL].behind
        played = (
            replace(trial, heat=_FINAL, rounds=rounds, points=trial.points + gain)
            for trial, gain in zip(finalists, gains, strict=True)
        )
        return [*ranked(played), *others[len(leaders) :]]

    def entrant(self, trial: Trial) -> Entrant:
        return self._with(trial.values) if trial.number and trial.values else self._warrior

    def _text_with(self, values: Values) -> str:
        text, labels = self._warrior.text, self._warrior.program.labels
        return with_values(text, named(self.constants, values), self.course.rules, labels)

    def _with(self, values: Values) -> Entrant:
        return enter(replace(self._warrior, text=self._text_with(values)), self._settings.target())

    def _faults(self, entrant: Entrant) -> dict[FaultKind, str]:
        if not has_anatomy(rules := self.course.rules):
            return {}
        return {fault.kind: fault.message for fault in examine(entrant.program, rules).warnings}

    def _admit(self, values: Values) -> Entrant:
        entrant, distance = self._with(values), self.course.rules.distance
        spans = {max(distance, len(one.program.instructions)) for one in (entrant, self._warrior)}
        if len(spans) > 1:
            raise CwideError("with no distance, another length would get other placements")
        for kind, message in self._faults(entrant).items():
            if kind not in self._original_faults:
                raise CwideError(message)
        return entrant
