"""The builder's source of candidates: first each recipe as it comes, then changes to the best."""

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from cwide.arena.building.blueprint import Blueprint, BrokenError
from cwide.arena.building.designs import BuildState, Design, cautious_score
from cwide.arena.building.parts import DECOY
from cwide.arena.building.recipe import MOST_FIGHTERS, Recipe, RecipeError
from cwide.arena.constants.drawing import Draw, draw_values
from cwide.arena.fingerprint import digest, of_code, of_settings, short_code
from cwide.arena.formats.searches import BUILDING
from cwide.arena.roster import Entrant
from cwide.arena.search.course import Course, fewest_rounds, hold_out
from cwide.arena.search.heats import GROWTH, Trial, Version, heats, play_final, ranked
from cwide.arena.search.race import race
from cwide.arena.search.source import CandidateSource, Leader
from cwide.mars.match import MatchSettings
from cwide.mars.rules import Rules
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.progress import ProgressMeter
from cwide.stored import recast

_FIRST_HEAT_ROUNDS = 80
_NARROWING = (1, 2, 5, 14, 40, 1)
"""One in so many of a batch may enter each heat. The last is the final, which no batch plays."""
_FINAL = len(_NARROWING) - 1
_OPENING_BYES = 3
"""Each recipe opens with so many heats, since one that is unlucky would hardly be tried again."""
_CAUTION = 180
_TOLERANCE = 3.0
"""A recipe gets e times fewer candidates for every so many points that it is behind the best."""
_SWAP_SHARE = 0.05
"""This share of the candidates puts the leader's constants into a recipe with other parts."""
_CANDIDATES_A_FINALIST, _MOST_FINALISTS = 300, 8
_DRAWS_A_CANDIDATE = 25

Names = tuple[str, ...]


@dataclass(eq=False)
class Build(Version):
    parts: Names = ()


class Builder(CandidateSource[BuildState, Build]):
    stored, activity, batch_size = BUILDING, "Building", 80
    has_final = True

    def __init__(
        self, recipes: Sequence[Recipe], opponents: Sequence[Entrant], rules: Rules, seed: int
    ) -> None:
        """If no recipe fits the rules, raise the reason why the shortest does not."""
        self._blueprints = _blueprints(recipes, rules)
        self._unworkable: dict[Names, str] = {}
        self._refused = 0
        training, held_out = hold_out(opponents, seed)
        different = fewest_rounds(rules, rules.length, opponents)
        stages = heats(_FIRST_HEAT_ROUNDS, _NARROWING, len(training), different)
        self.course = Course(training, held_out, rules, seed, stages)
        asked = str(recipes[0]) if len(recipes) == 1 else "any parts"
        inputs = [f"{seed} {asked}".encode(), of_settings(MatchSettings(rules), 2)]
        inputs += (of_code(opponent.program) for opponent in (*training, *held_out))
        self.key = digest(inputs).hex()
        parts = dict.fromkeys(part for recipe in recipes for part in recipe.parts)
        self.method = digest([repr((_FIRST_HEAT_ROUNDS, GROWTH, *parts)).encode()]).hex()

    def begin(self, scheduler: Scheduler) -> BuildState:
        return BuildState()

    def restore(self, stored: object) -> BuildState:
        state = recast(stored, BuildState)
        for design in state.designs:
            if not design.trials:
                raise ValueError(f"{design} has no candidates")
            for number, trial in enumerate(design.trials):
                fits = len(trial.values or ()) == len(design.constants)
                if not (fits and trial.number == number and trial.rounds > 0):
                    raise ValueError(f"candidate {number} is not one of {design}")
        return state

    def rescore(self, state: BuildState, scheduler: Scheduler) -> BuildState:
        """Begin each recipe again from its best constants, since the parts have changed."""
        batch = []
        for design in state.designs:
            if blueprint := self._blueprints.get(design.parts):
                values = blueprint.usual_values(design.values_of(design.best))
                if build := self._candidate(design.parts, Draw(values)):
                    batch.append(build)
        race(self.course, batch, scheduler)
        return self.accept(replace(state, designs=()), batch, scheduler)

    def tried(self, state: BuildState) -> int:
        return state.tried

    def propose(self, state: BuildState, count: int, meter: ProgressMeter) -> list[Build]:
        self._refused = 0
        if batch := list(islice(self._untried_recipes(state, meter), count)):
            return batch
        if not state.designs:
            raise RecipeError(next(iter(self._unworkable.values())))
        codes = {trial.code for design in state.designs for trial in design.trials}
        goals = [cautious_score(state.ranking[0].best)] * len(self.course.stages)
        for parts, draw in islice(self._changes(state), count * _DRAWS_A_CANDIDATE):
            meter.check()
            build = self._candidate(parts, draw)
            if build and (code := short_code(build.program)) not in codes:
                codes.add(code)
                batch.append(replace(build, goals=goals, caution=_CAUTION))
                if len(batch) == count:
                    break
        return batch

    def accept(self, state: BuildState, batch: Sequence[Build], scheduler: Scheduler) -> BuildState:
        designs = {design.parts: design for design in state.designs}
        for build in batch:
            names = tuple(constant.name for constant in self._blueprints[build.parts].constants)
            design = designs.get(build.parts, Design(build.parts, names, ()))
            trial = build.trial(len(design.trials), self.course)
            designs[build.parts] = replace(design, trials=(*design.trials, trial))
        refused = state.refused + self._refused
        return BuildState(tuple(designs.values()), state.batches + 1, refused)

    def leader(self, state: BuildState) -> Leader:
        design = state.ranking[0]
        warrior = self.warrior(design, design.best)
        return Leader(warrior.text, warrior.program)

    def warrior(self, design: Design, trial: Trial) -> Entrant:
        return self._blueprints[design.parts].warrior_like(design.values_of(trial))

    def play_final(self, state: BuildState, scheduler: Scheduler) -> tuple[Design, Trial]:
        """Return the finalist that does best in the final alone.

        A long search also breeds for luck in the heats, so the leading recipe's first constants
        get a place in the final, and no points are carried over.
        """
        count = min(1 + state.tried // _CANDIDATES_A_FINALIST, _MOST_FINALISTS)
        field = [(design, one) for design in state.designs for one in ranked(design.trials)[:count]]
        field.sort(key=lambda entry: (-entry[1].heat, -entry[1].points))
        finalists = [entry for entry in field[:count] if entry[1].heat == field[0][1].heat]
        leading = finalists[0][0]
        if (leading, leading.trials[0]) not in finalists:
            finalists.append((leading, leading.trials[0]))
        if len(finalists) == 1:
            return finalists[0]
        programs = [self.warrior(*entry).program for entry in finalists]
        points = play_final(self.course, programs, scheduler)
        return finalists[points.index(max(points))]

    def _untried_recipes(self, state: BuildState, meter: ProgressMeter) -> Iterator[Build]:
        known = {design.parts for design in state.designs} | set(self._unworkable)
        for parts, blueprint in self._blueprints.items():
            if parts not in known and (len(self._blueprints) == 1 or _opens(blueprint.recipe)):
                try:
                    values = blueprint.working_values(None, meter)
                except RecipeError as error:
                    self._unworkable[parts] = str(error)
                else:
                    program = blueprint.warrior(values).program
                    yield Build(program, _FINAL, byes=_OPENING_BYES, parts=parts, values=values)

    def _changes(self, state: BuildState) -> Iterator[tuple[Names, Draw]]:
        seed = f"{self.course.seed} {state.batches}"
        chance, designs = random.Random(seed), state.ranking
        scores = [cautious_score(design.best) for design in designs]
        weights = [math.exp((score - max(scores)) / _TOLERANCE) for score in scores]
        leading, draws = designs[0], dict[Names, Iterator[Draw]]()
        kin = [
            blueprint
            for parts, blueprint in self._blueprints.items()
            if parts != leading.parts
            and set(blueprint.recipe.fighters)
            & set(self._blueprints[leading.parts].recipe.fighters)
        ]
        while any(weights):
            if kin and chance.random() < _SWAP_SHARE:
                other = chance.choice(kin)
                yield other.recipe.names, Draw(other.usual_values(leading.values_of(leading.best)))
                continue
            [at] = chance.choices(range(len(designs)), weights)
            design = designs[at]
            if design.parts not in draws:
                draws[design.parts] = self._new_values(design, seed)
            if draw := next(draws[design.parts], None):
                yield design.parts, draw
            else:
                weights[at] = 0

    def _new_values(self, design: Design, seed: str) -> Iterator[Draw]:
        tried = {trial.values or () for trial in design.trials}
        constants = self._blueprints[design.parts].constants
        for draw in draw_values(constants, design.trials, tried, f"{seed} {design}"):
            tried.add(draw.values)
            yield draw

    def _candidate(self, parts: Names, draw: Draw) -> Build | None:
        try:
            program = self._blueprints[parts].working_warrior(draw.values).program
        except BrokenError:
            self._refused += 1
            return None
        return Build(program, _FINAL, parts=parts, values=draw.values, parent=draw.parent)


def _blueprints(recipes: Sequence[Recipe], rules: Rules) -> dict[Names, Blueprint]:
    blueprints, refusals = {}, []
    for recipe in recipes:
        try:
            blueprints[recipe.names] = Blueprint(recipe, rules)
        except RecipeError as error:
            refusals.append(error)
    if not blueprints:
        raise refusals[0]
    return blueprints


def _opens(recipe: Recipe) -> bool:
    """Whether the search opens with a recipe. It reaches the less plain ones from its leader."""
    return len(recipe.fighters) < MOST_FIGHTERS and not recipe.helper(DECOY)
