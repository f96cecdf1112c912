"""The evolver's source of candidates. A generation is drawn whole, so threads change nothing."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from time import monotonic

from cwide.arena.evolution import mutation
from cwide.arena.evolution.families import Families
from cwide.arena.evolution.population import Individual, Milestone, Population
from cwide.arena.evolution.random_code import RandomCode
from cwide.arena.evolution.settings import EvolverSettings, settings_for
from cwide.arena.fingerprint import digest, of_code, of_settings
from cwide.arena.formats.searches import EVOLUTION
from cwide.arena.roster import Entrant
from cwide.arena.search.course import Course, Stage, fewest_rounds, hold_out
from cwide.arena.search.race import Candidate
from cwide.arena.search.source import CandidateSource, Leader
from cwide.errors import CwideError
from cwide.mars.machines import machine_for
from cwide.mars.match import MatchSettings
from cwide.mars.rules import Rules
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.progress import ProgressMeter
from cwide.redcode.dialects import GRAMMARS
from cwide.redcode.program import Program
from cwide.stored import recast

_SHORTEST_STAGE = 1.3
"""A last stage that would grow the rounds by less than this joins the one before."""


@dataclass(eq=False)
class Child(Candidate):
    parent: Individual | None = None
    """This is None for a new random warrior."""
    is_offshoot: bool = False
    """An offshoot founds a family of its own, and does not replace its parent."""


class Evolver(CandidateSource[Population, Child]):
    stored, activity, keeps_short_batches = EVOLUTION, "Evolving", False

    def __init__(
        self,
        opponents: Sequence[Entrant],
        rules: Rules,
        seed: int,
        founders: Sequence[Program] = (),
        settings: EvolverSettings | None = None,
    ) -> None:
        """With `founders`, every candidate descends from one of them."""
        if GRAMMARS[rules.dialect].historic:
            raise CwideError(f"warriors are bred for ICWS'88 and '94 rules, not for {rules.name}")
        self._rules, self._settings = rules, settings or settings_for(rules)
        self._founders = [_plain(founder) for founder in founders]
        training, held_out = hold_out(opponents, seed)
        self.panel = self.course = self._course_for(training, held_out, seed)
        """The course against the player's opponents alone."""
        self._rivals: tuple[Individual, ...] = ()
        self._panel_scores: dict[int, float] = {}
        self._drawn_at = monotonic()
        self.batch_size = self._settings.generation_size
        programs = *(opponent.program for opponent in (*training, *held_out)), *self._founders
        inputs = str(seed).encode(), of_settings(MatchSettings(rules), 2), *map(of_code, programs)
        self.key = digest(inputs).hex()
        self.method = digest([repr((self._settings, mutation.WEIGHTS)).encode()]).hex()

    def begin(self, scheduler: Scheduler) -> Population:
        population = Population(self._rules, self.course.seed)
        if not self._founders:
            return population
        founders = [
            Individual(-at, None, founder.instructions, founder.start, founder.pin)
            for at, founder in enumerate(self._founders)
        ]
        return self._settle(population, founders, scheduler)

    def restore(self, stored: object) -> Population:
        population, machine = recast(stored, Population), machine_for(self._rules)
        try:
            champion = population.champion
        except LookupError as error:
            raise ValueError("it has no champion") from error
        for family in (champion, *population.alive, *population.rivals):
            is_whole = 0 <= family.start < len(family.code)
            if not (is_whole and family.points and machine.admit(family.program) == family.program):
                raise ValueError(f"candidate {family.number} is no warrior")
        return replace(population, rules=self._rules)

    def rescore(self, state: Population, scheduler: Scheduler) -> Population:
        self._meet(state.rivals)
        families = [replace(family, points=()) for family in state.alive]
        return self._settle(state, families, scheduler) if families else state

    def tried(self, state: Population) -> int:
        return state.candidates

    def propose(self, state: Population, count: int, meter: ProgressMeter) -> list[Child]:
        self._meet(state.rivals)
        self._drawn_at, settings, families = monotonic(), self._settings, self._families
        draw = RandomCode(self._rules, f"{state.seed} {state.candidates}")
        fresh_share, stages = self._fresh_share(state), len(self.course.stages)
        fresh_goals = [families.least_fresh_score(state.alive)] * stages
        offshoot_goals = [families.least_offshoot_score(state.alive)] * stages
        fertility = list(accumulate(families.fertility(state.alive)))
        goals = {family.number: self._goals(family) for family in state.alive}
        first_stages = families.stages_at(0)

        def fresh() -> Child:
            return Child(draw.warrior(), first_stages, fresh_goals, settings.caution)

        def offshoot() -> Child:
            parent = draw.pick(state.alive[: settings.contenders])
            program = mutation.mutate(parent.program, draw, settings.offshoot_changes)
            twin = parent.points[: settings.twin_stages]
            child = Child(program, first_stages, offshoot_goals, settings.caution, twin)
            child.parent, child.is_offshoot = parent, True
            return child

        def heir() -> Child:
            parent = draw.weighted(state.alive, fertility)
            # Where single changes have long failed, nearly all of them have been tried.
            changes = 2 if families.age(parent.idle) > settings.young_age else 1
            program = mutation.mutate(parent.program, draw, changes)
            child = Child(program, len(parent.points), goals[parent.number], settings.caution)
            child.parent = parent
            if draw.chance() >= settings.drift and child.stages >= settings.twin_stages:
                child.twin = parent.points[: settings.twin_stages]
            return child

        children = []
        for _ in range(count):
            if draw.chance() < fresh_share:
                children.append(fresh())
            elif draw.chance() < settings.offshoot_share:
                children.append(offshoot())
            else:
                children.append(heir())
        return children

    def accept(self, state: Population, batch: Sequence[Child], scheduler: Scheduler) -> Population:
        births = Counter(
            child.parent.number for child in batch if child.parent and not child.is_offshoot
        )
        families = {one.number: one.after_children(births[one.number]) for one in state.alive}
        for number, child in enumerate(batch, state.candidates + 1):
            if not child.finished:
                continue
            born = self._individual(number, child)
            if child.parent is None or child.is_offshoot:
                families[number] = born
            elif born.score >= (holder := families[child.parent.number]).score:
                idle = 0 if born.score > holder.score + self._settings.real_gain else holder.idle
                families[child.parent.number] = replace(born, tries=holder.tries, idle=idle)
        seconds = state.seconds + monotonic() - self._drawn_at
        state = replace(state, candidates=state.candidates + len(batch), seconds=seconds)
        state = self._settle(state, list(families.values()), scheduler)
        is_season_over = state.candidates % (self._settings.season * self.batch_size) == 0
        if is_season_over and (rivals := self._families.next_rivals(state)) != state.rivals:
            return self.rescore(replace(state, rivals=rivals), scheduler)
        return state

    def leader(self, state: Population) -> Leader:
        return Leader(state.source(state.champion), state.champion.program)

    @property
    def _families(self) -> Families:
        return Families(self.course, self._settings)

    def _course_for(
        self, training: Sequence[Entrant], held_out: Sequence[Entrant], seed: int
    ) -> Course:
        most = fewest_rounds(self._rules, self._rules.length, [*training, *held_out])
        stages = _stages(self._settings, len(training), most)
        return Course(training, held_out, self._rules, seed, stages)

    def _meet(self, rivals: tuple[Individual, ...]) -> None:
        """Lay out the course against the player's opponents and these rivals."""
        if rivals != self._rivals:
            panel, self._rivals = self.panel, rivals
            training = [*panel.training, *(Entrant("", "", program=one.program) for one in rivals)]
            random.Random(panel.seed).shuffle(training)
            self.course = (
                self._course_for(training, panel.held_out, panel.seed) if rivals else panel
            )

    def _fresh_share(self, population: Population) -> float:
        if self._founders:
            return 0
        if self._families.age(population.candidates) < self._settings.founding_generations:
            return 1
        return self._settings.fresh_share if population.alive else 1

    def _goals(self, parent: Individual) -> list[float]:
        """Return a child's goal for each stage. It shares about half its parent's early luck."""
        stages = range(1, len(parent.points) + 1)
        return [(self.course.score(parent.points[:count]) + parent.score) / 2 for count in stages]

    def _individual(self, number: int, child: Child) -> Individual:
        program, score = child.program, self.course.score(child.points)
        parent = child.parent.number if child.parent else None
        code = program.instructions, program.start, program.pin
        return Individual(number, parent, *code, child.points, score)

    def _panel_score(self, leader: Individual, scheduler: Scheduler) -> float:
        if leader.number not in self._panel_scores:
            score = self.panel.whole_score(leader.program, False, scheduler)
            self._panel_scores[leader.number] = score
        return self._panel_scores[leader.number]

    def _dethrones(self, leader: Individual, champion: Individual, scheduler: Scheduler) -> bool:
        """Compare them against the player's opponents alone, since the rivals chose the leader."""
        if leader.number == champion.number:
            return False
        return self._panel_score(leader, scheduler) >= self._panel_score(champion, scheduler)

    def _settle(
        self, population: Population, families: Sequence[Individual], scheduler: Scheduler
    ) -> Population:
        alive, milestones = self._families.survivors(families, scheduler), population.milestones
        leader = alive[0]
        if not milestones or self._dethrones(leader, population.champion, scheduler):
            score = self._panel_score(leader, scheduler)
            held_out = self.panel.held_out_score(leader.program, scheduler)
            when = population.candidates, population.seconds
            earlier = (mark for mark in milestones if mark.score != score)
            milestones = (*earlier, Milestone(*when, leader.number, score, held_out))
        ancestors = population.ancestors + population.alive
        return replace(
            population, alive=tuple(alive), ancestors=ancestors, milestones=milestones
        ).pruned()


def _stages(settings: EvolverSettings, opponents: int, most_rounds: int) -> list[Stage]:
    last = min(-(-settings.full_rounds // opponents), most_rounds)
    first = min(max(2, 2 * settings.first_opponents // opponents), last)
    few = min(settings.first_opponents, opponents)
    stages = [Stage(slice(few), range(first), few * first, 1)]

    def add(chosen: slice, rounds: range) -> None:
        growth = stages[-1].behind / stages[0].behind
        narrowing = settings.first_cut * growth**settings.narrowing
        stages.append(Stage(chosen, rounds, opponents * rounds.stop, narrowing))

    if few < opponents:
        add(slice(few, None), range(first))
    while (done := stages[-1].rounds.stop) < last:
        end = settings.growth * done
        add(slice(None), range(done, last if end * _SHORTEST_STAGE > last else end))
    return stages


def _plain(program: Program) -> Program:
    """Return the program as it is when it fights first, with a start inside it."""
    first = program.as_first or program
    start = first.start if 0 <= first.start < len(first.instructions) else 0
    return Program(first.instructions, start, pin=first.pin)
