"""Find out how a warrior's rounds against its opponents were decided."""

from dataclasses import dataclass

from cwide.arena.autopsy.export import FORMATS
from cwide.arena.autopsy.rounds import examine
from cwide.arena.autopsy.summary import Autopsy
from cwide.arena.roster import enter
from cwide.arena.warrior_request import WarriorRequest
from cwide.mars.scheduling.scheduler import Scheduler


@dataclass(frozen=True, kw_only=True)
class AutopsyRequest(WarriorRequest[Autopsy]):
    formats = FORMATS

    def _run(self, scheduler: Scheduler) -> Autopsy:
        settings = self.settings
        warrior = enter(self.warrior, settings.target())
        roster = self.opponents.opponents(settings, scheduler.meter)
        return Autopsy(settings, roster, examine(warrior, roster.entrants, settings, scheduler))
