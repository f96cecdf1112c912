"""Find out how a warrior's rounds against its opponents were decided."""

from dataclasses import dataclass

from cwide.anatomy.examine import examine as anatomy_of
from cwide.anatomy.runs import has_anatomy
from cwide.arena.autopsy.export import FORMATS
from cwide.arena.autopsy.result import Autopsy
from cwide.arena.autopsy.rounds import examine
from cwide.arena.roster import enter
from cwide.arena.strategies import tagged
from cwide.arena.warrior_request import WarriorRequest
from cwide.mars.scheduling.scheduler import Scheduler


@dataclass(frozen=True, kw_only=True)
class AutopsyRequest(WarriorRequest[Autopsy]):
    formats = FORMATS

    def _run(self, scheduler: Scheduler) -> Autopsy:
        settings = self.settings
        warrior = enter(self.warrior, settings.target())
        opponents = self.opponents.opponents(settings, scheduler.meter)
        roster = tagged(opponents, self.rules, scheduler.meter)
        anatomy = anatomy_of(warrior.program, self.rules) if has_anatomy(self.rules) else None
        matches = examine(warrior, roster.entrants, settings, scheduler, anatomy)
        return Autopsy(settings, roster, matches, anatomy)
