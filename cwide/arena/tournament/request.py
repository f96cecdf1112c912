"""Hold a round robin or a melee."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from cwide.arena.limits import arena_settings
from cwide.arena.lineup import Lineup
from cwide.arena.request import Request
from cwide.arena.roster import Roster, gather
from cwide.arena.strategies import tagged
from cwide.arena.tournament.export import FORMATS
from cwide.arena.tournament.play import melee, round_robin
from cwide.arena.tournament.result import TournamentResult
from cwide.arena.tournament.store import default_path, open_store
from cwide.errors import CwideError
from cwide.mars.match import MatchSettings, Placement
from cwide.mars.rules import Rules
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.progress import ProgressMeter
from cwide.redcode.collection import Collection


@dataclass(frozen=True, kw_only=True)
class TournamentRequest(Request[TournamentResult]):
    formats = FORMATS

    entrants: Lineup
    rules: Rules | None = None
    """By default, these are the rules that the warriors were written for."""
    rounds: int | None = None
    placement: Placement = field(default_factory=Placement)
    is_melee: bool = False
    store: Path | None = field(default_factory=default_path)

    @property
    def reads(self) -> Iterable[Path | None]:
        return *self.entrants.paths, self.store

    def _run(self, scheduler: Scheduler) -> TournamentResult:
        meter = scheduler.meter
        rules = self.rules or self.entrants.choose_rules(meter)
        settings = arena_settings(rules, self.rounds, self.placement, duels=not self.is_melee)
        collection = self.entrants.read(rules, meter)
        with open_store(self.store) as store:
            if self.is_melee:
                roster = _gather_for_melee(collection, settings, meter).admitted(2, meter)
                as_named = len(self.entrants.paths) > 1
                return melee(tagged(roster, rules, meter), settings, scheduler, store, as_named)
            roster = gather(collection, settings.target(), meter).admitted(2, meter)
            return round_robin(tagged(roster, rules, meter), settings, scheduler, store)


def _gather_for_melee(
    collection: Collection, settings: MatchSettings, meter: ProgressMeter
) -> Roster:
    """Assemble a melee's warriors, which may depend on how many of them assemble."""
    most, count = settings.rules.most_warriors, len(collection.sources)
    roster = gather(collection, settings.target(min(count, most)), meter)
    if len(roster.entrants) > most:
        raise CwideError(
            f"a melee on {settings.rules.name} holds at most {most} warriors, "
            f"not {len(roster.entrants):,}"
        )
    if len(roster.entrants) == count:
        return roster
    return _gather_for_melee(Collection(roster.entrants, roster.skipped), settings, meter)
