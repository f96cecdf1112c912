"""Run a search for some time or some candidates, and keep it on disk."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from time import monotonic

from cwide.arena.evolution.breeding import Breeder
from cwide.arena.evolution.population import (
    STORED_POPULATION,
    Population,
)
from cwide.arena.evolution.racing import Course
from cwide.arena.fingerprint import digest, of_code, of_settings
from cwide.errors import CwideError
from cwide.mars.machines import machine_for
from cwide.mars.match import MatchSettings
from cwide.mars.rules import Rules
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.redcode.dialects import GRAMMARS
from cwide.redcode.program import Program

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
            500 if rules.cycles <= 2000 else 250 if rules.cycles <= 20_000 else 50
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
        breeder = Breeder(self.course, self._rules, size, quiet)
        empty = Population(self.key, self._rules, self._seed)
        population = whole = self._load(state_file) or breeder.found(empty, self._founders)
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
                population = replace(population, seconds=before + monotonic() - began)
                population = breeder.breed(population, count)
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
            fits = 0 <= it.start < len(it.code) and 0 < len(it.points) <= len(self.course.stages)
            if not (fits and population.milestones and machine.admit(it.program) == it.program):
                raise CwideError(f"{path} is damaged: candidate {it.number} is no warrior")
        return replace(population, rules=self._rules)


def _plain(program: Program) -> Program:
    """As it is when it fights first, with a start inside it."""
    first = program.as_first or program
    start = first.start if 0 <= first.start < len(first.instructions) else 0
    return Program(first.instructions, start, pin=first.pin)
