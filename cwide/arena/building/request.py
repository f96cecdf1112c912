"""Search for the parts and constants that do best against a set of opponents."""

from dataclasses import dataclass, replace

from cwide.arena.building.builder import Builder
from cwide.arena.building.designs import BuildResult
from cwide.arena.building.export import FORMATS
from cwide.arena.building.recipe import all_recipes, recipe_for
from cwide.arena.limits import DEFAULT_CHECK_ROUNDS, MOST_ROUNDS
from cwide.arena.roster import Roster
from cwide.arena.scoring import benchmark, summarise
from cwide.arena.search.check import check_on_unseen
from cwide.arena.search.request import SearchRequest
from cwide.arena.search.search import Search, gather_opponents
from cwide.arena.search.source import Leader
from cwide.mars.match import MatchSettings
from cwide.mars.rules import Rules, require_range
from cwide.mars.scheduling.scheduler import Scheduler


@dataclass(frozen=True, kw_only=True)
class BuildRequest(SearchRequest[BuildResult]):
    formats = FORMATS

    parts: tuple[str, ...] = ()
    """With no parts named, the search chooses them too."""
    rules: Rules
    rounds: int = DEFAULT_CHECK_ROUNDS
    """The rounds against each opponent in the check."""

    def _run(self, scheduler: Scheduler) -> BuildResult:
        require_range("the number of rounds", self.rounds, 1, MOST_ROUNDS)
        recipes = [recipe_for(self.parts)] if self.parts else list(all_recipes())
        settings = MatchSettings(self.rules, self.rounds)
        roster, set_aside = gather_opponents(self, settings, scheduler.meter)
        builder = Builder(recipes, roster.entrants, self.rules, self.seed)
        search = Search(self, builder, scheduler, set_aside)
        state = search.run()
        design, trial = builder.play_final(state, scheduler)
        warrior, course = builder.warrior(design, trial), builder.course
        search.conclude(state, Leader(warrior.text, warrior.program))
        [matches] = check_on_unseen(course, [warrior], self.rounds, scheduler)
        played = replace(settings, rounds=len(matches[0].survivors))
        check = summarise(played, Roster(tuple(course.training), ()), matches)
        strangers = Roster(tuple(course.held_out), ())
        held_out = benchmark(warrior, strangers, settings, scheduler) if course.held_out else None
        return BuildResult(
            self.rules,
            self.seed,
            state,
            design,
            trial,
            warrior,
            training=len(course.training),
            held_out=len(course.held_out),
            score=check.total.score,
            held_out_score=held_out.total.score if held_out else None,
            defence=search.defence,
        )
