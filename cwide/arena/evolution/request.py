"""Breed a warrior against a set of opponents."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from cwide.arena.evolution.evolver import Evolver
from cwide.arena.evolution.export import FORMATS
from cwide.arena.evolution.population import Evolution, Population
from cwide.arena.limits import DEFAULT_ROUNDS
from cwide.arena.request import files_of
from cwide.arena.roster import enter
from cwide.arena.search.request import SearchRequest
from cwide.arena.search.search import Search, gather_opponents
from cwide.mars.match import MatchSettings
from cwide.mars.rules import Rules
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.redcode.source import Source


@dataclass(frozen=True, kw_only=True)
class EvolutionRequest(SearchRequest[Evolution]):
    formats = FORMATS

    rules: Rules | None = None
    """By default, these are the rules that the opponents were written for."""
    founders: tuple[Source, ...] = ()

    @property
    def reads(self) -> Iterable[Path | None]:
        return *super().reads, *files_of(*self.founders)

    def _run(self, scheduler: Scheduler) -> Evolution:
        rules = self.rules or self.opponents.choose_rules(scheduler.meter)
        settings = MatchSettings(rules, DEFAULT_ROUNDS)
        founders = [enter(founder, settings.target()).program for founder in self.founders]
        roster, set_aside = gather_opponents(self, settings, scheduler.meter)
        evolver = Evolver(roster.entrants, rules, self.seed, founders)

        def watch(population: Population) -> None:
            if self.watch:
                self.watch(Evolution(population, evolver.panel))

        search = Search(replace(self, watch=watch), evolver, scheduler, set_aside)
        population = search.run()
        return Evolution(population, evolver.panel, search.defence)
