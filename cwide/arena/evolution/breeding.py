"""One generation. It is drawn whole before any of it plays, so threads make no difference.

Each family is one warrior, which a child replaces if it scores as well. Children go to the
families that promise most: a young one is expected to gain yet, and one that has stopped gaining
is not. The young are also judged on fewer rounds, since their gains are large.
"""

import math
from bisect import bisect
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

import numpy as np

from cwide.arena.evolution.mutation import Mutator
from cwide.arena.evolution.population import Individual, Milestone, Population, shape_of
from cwide.arena.evolution.racing import COMPARED_STAGES, Course
from cwide.mars.rules import Rules
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.redcode.program import Program

MOST_FAMILIES, _CONTENDERS = 120, 16
"""A new family has to promise as much as the last of the contenders."""
_FRESH_SHARE, _FOUNDING_GENERATIONS = 0.15, 10
_YOUNG, _GROWN = 3, 16
"""A family's age is its number of children, in generations' worth."""
_EXPECTED_GAIN, _FADING, _STALENESS = 32, 0.35, 3
"""Points at age 1; the power of the age by which they shrink; points lost for idling."""
_SPREAD = 2.5
"""A family that promises so many points less has 1/e as many children."""
_REAL_GAIN = 0.5
_DRIFT = 0.03
"""The share of the children that may go on though they seem to play as their parents do."""


@dataclass(frozen=True)
class Breeder:
    course: Course
    rules: Rules
    generation_size: int
    scheduler: Scheduler

    def found(self, population: Population, founders: Sequence[Program]) -> Population:
        if not founders:
            return population
        points = self.course.play(founders, 0, self.scheduler).tolist()
        born = [self._born(-at, None, it, (points[at],)) for at, it in enumerate(founders)]
        return self._settle(population, born)

    def breed(self, population: Population, count: int) -> Population:
        mutator = Mutator(self.rules, f"{population.seed} {population.candidates}")
        alive, first = population.alive, population.candidates + 1
        drawn = self._draw(population, count, mutator)
        children, parents = [child for child, _ in drawn], [parent for _, parent in drawn]
        # A fresh warrior has the parent -1, which is the last row of each table.
        stages = [*(len(it.points) for it in alive), self._stages_at(0)]
        least = self._least_fresh_score(alive)
        goals = [*(self.course.goals(it.points) for it in alive), [least] * len(self.course.stages)]
        unlike = (-1,) * COMPARED_STAGES
        repeats = [*((it.points + unlike)[:COMPARED_STAGES] for it in alive), unlike]
        compared = [-1 if mutator.chance() < _DRIFT else parent for parent in parents]
        finished = self.course.race(
            children,
            np.array(goals)[parents],
            np.array(stages)[parents],
            np.array(repeats)[compared],
            self.scheduler,
        )
        born = Counter(parents)
        families = [
            replace(it, tries=it.tries + born[at], idle=it.idle + born[at]) if born[at] else it
            for at, it in enumerate(alive)
        ]
        for at, points in sorted(finished.items()):
            if (family := parents[at]) < 0:
                families.append(self._born(first + at, None, children[at], points))
            elif points[-1] >= (holder := families[family]).points[-1]:
                child = self._born(first + at, alive[family].number, children[at], points)
                idle = 0 if child.score > holder.score + _REAL_GAIN else holder.idle
                families[family] = replace(child, tries=holder.tries, idle=idle)
        return self._settle(replace(population, candidates=population.candidates + count), families)

    def _draw(
        self, population: Population, count: int, mutator: Mutator
    ) -> list[tuple[Program, int]]:
        """Each child with the index of its parent."""
        alive, drawn = population.alive, []
        if any(it.number <= 0 for it in (*alive, *population.ancestors)):
            fresh_share = 0.0  # all descend from the player's own warriors
        elif not alive or population.candidates < _FOUNDING_GENERATIONS * self.generation_size:
            fresh_share = 1.0
        else:
            fresh_share = _FRESH_SHARE
        promise = list(map(self._promise, alive))
        best = max(promise, default=0)
        shares = list(accumulate(math.exp((it - best) / _SPREAD) for it in promise))
        for _ in range(count):
            if mutator.chance() < fresh_share:
                drawn.append((mutator.fresh(), -1))
            else:
                parent = alive[at := bisect(shares, mutator.chance() * shares[-1])]
                # Where single changes have long failed, nearly all of them have been tried.
                least = 1 + (parent.idle > _YOUNG * self.generation_size)
                drawn.append((mutator.child(parent.program, least), at))
        return drawn

    def _expected_gain(self, tries: int) -> float:
        return float(_EXPECTED_GAIN * (tries / self.generation_size + 0.4) ** -_FADING)

    def _promise(self, it: Individual) -> float:
        staleness = _STALENESS * math.log1p(it.idle / (4 * self.generation_size))
        return it.score + self._expected_gain(it.tries) - staleness

    def _least_fresh_score(self, alive: Sequence[Individual]) -> float:
        promise = sorted(map(self._promise, alive))[-_CONTENDERS:]
        return promise[0] - self._expected_gain(0) if len(promise) == _CONTENDERS else 0

    def _stages_at(self, tries: int) -> int:
        age = tries / self.generation_size
        return max(len(self.course.stages) - (age < _YOUNG) - (age < _GROWN), 1)

    def _born(
        self, number: int, parent: int | None, program: Program, points: tuple[int, ...]
    ) -> Individual:
        code, score = program.instructions, self.course.score(points)
        return Individual(number, parent, code, program.start, program.pin, points, score)

    def _played_to(self, stages: int, it: Individual) -> Individual:
        while len(it.points) < stages:
            [gain] = self.course.play([it.program], len(it.points), self.scheduler).tolist()
            points = (*it.points, it.points[-1] + gain)
            it = replace(it, points=points, score=self.course.score(points))
        return it

    def _settle(self, population: Population, families: Sequence[Individual]) -> Population:
        """Families that have come to one shape merge, and those that promise least die out."""
        ranked = _ranked([self._played_to(self._stages_at(it.tries), it) for it in families])
        while len(ranked[0].points) < (every := len(self.course.stages)):
            ranked = _ranked([self._played_to(every, ranked[0]), *ranked[1:]])
        shapes: dict[Hashable, Individual] = {}
        for it in ranked:
            young = it.tries < _YOUNG * self.generation_size
            shape = it.number if young else shape_of(it.program, self.rules.core_size)
            if (better := shapes.setdefault(shape, it)).tries < it.tries:
                shapes[shape] = replace(better, tries=it.tries)
        champion, *others = shapes.values()
        kept = sorted(others, key=self._promise, reverse=True)[: MOST_FAMILIES - 1]
        return replace(
            population,
            alive=(champion, *_ranked(kept)),
            ancestors=population.ancestors + population.alive,
            milestones=self._milestones(population, champion),
        ).pruned()

    def _milestones(self, population: Population, champion: Individual) -> tuple[Milestone, ...]:
        known = population.milestones
        if known and known[-1].number == champion.number:
            return known
        held_out = self.course.held_out_score(champion.program, self.scheduler)
        new = Milestone(
            population.candidates, population.seconds, champion.number, champion.score, held_out
        )
        return (*(it for it in known if it.score != champion.score), new)


def _ranked(individuals: Sequence[Individual]) -> list[Individual]:
    return sorted(individuals, key=lambda it: (-it.score, -it.number))
