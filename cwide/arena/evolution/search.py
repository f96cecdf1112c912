"""Breed warriors: a generation at a time, so that the threads make no difference to the result."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from time import monotonic

import numpy as np

from cwide.arena.evolution.mutation import Mutator
from cwide.arena.evolution.population import (
    STORED_POPULATION,
    Individual,
    Milestone,
    Population,
    family_of,
)
from cwide.arena.evolution.racing import COMPARED_STAGES, Course
from cwide.arena.fingerprint import digest, of_code, of_settings
from cwide.errors import CwideError
from cwide.mars.machines import machine_for
from cwide.mars.match import MatchSettings
from cwide.mars.rules import Rules
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.redcode.dialects import GRAMMARS
from cwide.redcode.program import Program

MOST_FAMILIES = 48
_FRESH_SHARE, _FOUNDING_GENERATIONS = 0.02, 8
_DRIFT = 0.03
"""The share of the children that may go on though they seem to play as their parents do."""
_PRESSURE, _PULL = 2, 0
_SECONDS_BETWEEN_SAVES, _SECONDS_BETWEEN_REPORTS = 3.0, 0.5


class Evolver:
    def __init__(
        self,
        opponents: Sequence[Program],
        rules: Rules,
        seed: int,
        founders: Sequence[Program] = (),
    ) -> None:
        if GRAMMARS[rules.dialect].historic:
            raise CwideError(f"warriors are bred for ICWS'88 and '94 rules, not for {rules.name}")
        self.course, self._rules, self._seed = Course(opponents, rules, seed), rules, seed
        self._founders = [_plain(it) for it in founders]
        self._generation_size = (
            1000 if rules.cycles <= 2000 else 250 if rules.cycles <= 20_000 else 50
        )
        parts = map(of_code, (*self.course.training, *self.course.held_out, *self._founders))
        self.key = digest([str(seed).encode(), of_settings(MatchSettings(rules), 2), *parts]).hex()

    def evolve(
        self,
        scheduler: Scheduler,
        candidates: int | None = None,
        seconds: float | None = None,
        state_file: Path | None = None,
        watch: Callable[[Population], object] = lambda _: None,
    ) -> Population:
        """Until it has tried `candidates` in all, or has run for `seconds` more.

        `watch` sees the population twice a second, and at the end, however that comes.
        """
        meter, size = scheduler.meter, self._generation_size
        quiet, began = scheduler.without_progress(), monotonic()
        population = whole = self._load(state_file) or self._found(quiet)
        before, saved, reported = population.seconds, began, -math.inf
        total = round(seconds or 0) if candidates is None else candidates
        meter.begin("Evolving", total, "seconds" if candidates is None else "candidates")
        done = 0
        try:
            while not population.alive or (
                (candidates is None or population.candidates < candidates)
                and (seconds is None or monotonic() - began < seconds)
            ):
                count = (
                    size
                    if candidates is None
                    else max(min(size, candidates - population.candidates), 1)
                )
                population = self._breed(population, count, before + monotonic() - began, quiet)
                # A generation cut short would send a search that is resumed another way.
                whole, now = population if count == size else whole, monotonic()
                if now - reported > _SECONDS_BETWEEN_REPORTS:
                    reported = now
                    watch(population)
                if state_file and now - saved > _SECONDS_BETWEEN_SAVES:
                    saved = now
                    STORED_POPULATION.write(state_file, whole)
                reached = int(now - began) if candidates is None else population.candidates
                meter.advance(min(reached, total) - done)
                done = min(reached, total)
        finally:
            if state_file:
                STORED_POPULATION.write(state_file, whole)
            if population.alive:
                watch(population)
        return population

    def _load(self, path: Path | None) -> Population | None:
        if not (path and path.exists()):
            return None
        population, machine = STORED_POPULATION.read(path), machine_for(self._rules)
        if population.key != self.key:
            raise CwideError(
                f"{path} is of another search: its opponents, rules, seed or founders differ"
            )
        for it in population.alive:
            fits = 0 <= it.start < len(it.code) and len(it.points) == len(self.course.stages)
            if not (fits and population.milestones and machine.admit(it.program) == it.program):
                raise CwideError(f"{path} is damaged: candidate {it.number} is no warrior")
        return replace(population, rules=self._rules)

    def _found(self, scheduler: Scheduler) -> Population:
        population, founders = Population(self.key, self._rules, self._seed), self._founders
        goals = np.zeros((len(founders), len(self.course.stages)))
        scored = self.course.race(
            founders, goals, np.full((len(founders), 1), -1), scheduler, len(founders)
        )
        born = [self._individual(-at, None, founders[at], points) for at, points in scored.items()]
        return self._settle(population, born, scheduler) if born else population

    def _breed(
        self, population: Population, count: int, seconds: float, scheduler: Scheduler
    ) -> Population:
        mutator = Mutator(self._rules, f"{self._seed} {population.candidates}")
        alive, course = population.alive, self.course
        founding = population.candidates < _FOUNDING_GENERATIONS * self._generation_size
        fresh_share = 1 if not alive else 0.7 if founding and not self._founders else _FRESH_SHARE
        holders = {family_of(it.program): it for it in alive}
        best = alive[0].score if alive else 0
        floor = alive[-1].score if len(alive) == MOST_FAMILIES else 0
        # How far above or below its final score each one stood after each stage.
        luck = np.array(
            [*(course.means(it.points) - it.score for it in alive), np.zeros(len(course.stages))]
        )
        children: dict[tuple[object, int], tuple[int, int, Program, float]] = {}
        for number in range(population.candidates + 1, population.candidates + count + 1):
            if mutator.chance() < fresh_share:
                parent, child = -1, mutator.fresh()
            else:
                parent = int(len(alive) * mutator.chance() ** _PRESSURE)
                child = mutator.child(
                    alive[parent].program, alive[mutator.below(len(alive))].program
                )
            holder = holders.get(family_of(child))
            if not (holder and (holder.code, holder.start) == (child.instructions, child.start)):
                goal = holder.score if holder else floor
                goal += _PULL * (best - goal)
                children.setdefault(
                    (child.instructions, child.start), (number, parent, child, goal)
                )
        population = replace(population, candidates=population.candidates + count, seconds=seconds)
        if not children:
            return population
        numbers, parents, programs, scores = zip(*children.values(), strict=True)
        goals = np.array(scores)[:, None] + luck[list(parents)]
        repeats = np.array([it.points[:COMPARED_STAGES] for it in alive] or [(-1,)])[list(parents)]
        repeats[[mutator.chance() < _DRIFT or parent < 0 for parent in parents]] = -1
        born = [
            self._individual(
                numbers[at],
                alive[parents[at]].number if parents[at] >= 0 else None,
                programs[at],
                points,
            )
            for at, points in course.race(programs, goals, repeats, scheduler).items()
        ]
        return self._settle(population, born, scheduler)

    def _individual(
        self, number: int, parent: int | None, program: Program, points: tuple[int, ...]
    ) -> Individual:
        score = points[-1] / self.course.stages[-1].behind
        return Individual(
            number, parent, program.instructions, program.start, program.pin, points, score
        )

    def _settle(
        self, population: Population, born: Sequence[Individual], scheduler: Scheduler
    ) -> Population:
        """Of equals the newer lives, so that a family can drift."""
        families: dict[object, Individual] = {}
        for it in sorted((*population.alive, *born), key=lambda it: (-it.score, -it.number)):
            families.setdefault(family_of(it.program), it)
        alive, milestones = tuple(families.values())[:MOST_FAMILIES], population.milestones
        if not milestones or alive[0].number != milestones[-1].number:
            held_out = self.course.held_out_score(alive[0].program, scheduler)
            same = bool(milestones) and milestones[-1].score == alive[0].score
            new = Milestone(
                population.candidates, population.seconds, alive[0].number, alive[0].score, held_out
            )
            milestones = (*milestones[: len(milestones) - same], new)
        ancestors = population.ancestors + population.alive
        return replace(population, alive=alive, ancestors=ancestors, milestones=milestones).pruned()


def _plain(program: Program) -> Program:
    """As it is when it fights first, with a start inside it."""
    first = program.as_first or program
    start = first.start if 0 <= first.start < len(first.instructions) else 0
    return Program(first.instructions, start, pin=first.pin)
