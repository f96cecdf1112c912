"""Which families have children, how closely they are judged, and which die out.

Each family is one warrior, which a child replaces if it scores as well. Children go to the
families that promise most: a young one is expected to gain yet, and one that has stopped gaining
is not. The young are also judged on fewer rounds, since their gains are large.
"""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

from cwide.arena.evolution.population import Individual, Population, shape_of
from cwide.arena.evolution.settings import EvolverSettings
from cwide.arena.search.course import Course
from cwide.mars.scheduling.scheduler import Scheduler

_AGE_AT_BIRTH, _IDLE_GENERATIONS = 0.4, 4


@dataclass(frozen=True)
class Families:
    course: Course
    settings: EvolverSettings

    def age(self, children: int) -> float:
        return children / self.settings.generation_size

    def stages_at(self, children: int) -> int:
        """Return the number of stages on which a family with so many children is judged."""
        stages, age = len(self.course.stages), self.age(children)
        if age < self.settings.young_age:
            stages -= 2
        elif age < self.settings.grown_age:
            stages -= 1
        return max(stages, 1)

    def promise(self, family: Individual) -> float:
        staleness = self.settings.staleness * math.log1p(self.age(family.idle) / _IDLE_GENERATIONS)
        return family.score + self._expected_gain(family.tries) - staleness

    def fertility(self, families: Sequence[Individual]) -> list[float]:
        """Return each family's weight in the draw of a parent."""
        promises = [self.promise(family) for family in families]
        best = max(promises, default=0)
        return [math.exp((promise - best) / self.settings.spread) for promise in promises]

    def least_fresh_score(self, families: Sequence[Individual]) -> float:
        """Return the score that a random warrior needs to found a family."""
        promises = sorted(map(self.promise, families), reverse=True)
        if len(promises) < self.settings.contenders:
            return 0
        return promises[self.settings.contenders - 1] - self._expected_gain(0)

    def least_offshoot_score(self, families: Sequence[Individual]) -> float:
        contenders = families[: self.settings.contenders]
        return contenders[-1].score - self.settings.offshoot_margin if contenders else 0

    def next_rivals(self, population: Population) -> tuple[Individual, ...]:
        """Add the best families of different shapes to the rivals, and retire the oldest."""
        settings, shapes = self.settings, dict[Hashable, Individual]()
        known = {rival.program for rival in population.rivals}
        for family in population.alive:
            if family.score >= settings.least_rival_score and family.program not in known:
                shapes.setdefault(shape_of(family.program, self.course.rules.core_size), family)
        rivals = *population.rivals, *list(shapes.values())[: settings.new_rivals]
        return rivals[-settings.most_rivals :]

    def survivors(self, families: Sequence[Individual], scheduler: Scheduler) -> list[Individual]:
        """Return the families that live on, by falling score. The first has played every stage."""
        every = len(self.course.stages)
        ranked = _ranked(
            [self._played_to(self.stages_at(one.tries), one, scheduler) for one in families]
        )
        while len(ranked[0].points) < every:
            ranked = _ranked([self._played_to(every, ranked[0], scheduler), *ranked[1:]])
        champion, *others = self._merged(ranked)
        kept = sorted(others, key=self.promise, reverse=True)[: self.settings.most_families - 1]
        return [champion, *_ranked(kept)]

    def _merged(self, ranked: Sequence[Individual]) -> list[Individual]:
        """Merge families of one shape. The best stays, with the age of the oldest."""
        shapes: dict[Hashable, Individual] = {}
        for family in ranked:
            if self.age(family.tries) < self.settings.young_age:
                shape: Hashable = family.number
            else:
                shape = shape_of(family.program, self.course.rules.core_size)
            better = shapes.setdefault(shape, family)
            if better.tries < family.tries:
                shapes[shape] = replace(better, tries=family.tries)
        return list(shapes.values())

    def _expected_gain(self, children: int) -> float:
        age = self.age(children) + _AGE_AT_BIRTH
        return float(self.settings.expected_gain * age**-self.settings.fading)

    def _played_to(self, stages: int, family: Individual, scheduler: Scheduler) -> Individual:
        while len(family.points) < stages:
            [gain] = self.course.play([family.program], len(family.points), scheduler)
            points = (*family.points, gain + (family.points[-1] if family.points else 0))
            family = replace(family, points=points, score=self.course.score(points))
        return family


def _ranked(families: Sequence[Individual]) -> list[Individual]:
    return sorted(families, key=lambda family: (-family.score, -family.number))
