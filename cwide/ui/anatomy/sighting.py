"""Something that the anatomy found, as a place that the debugger can go to."""

from typing import NamedTuple

from cwide.anatomy.export import Examined
from cwide.anatomy.model import Moment
from cwide.debug.battle_setup import BattleSetup
from cwide.debug.reports.prose import StepLink
from cwide.mars.match import Match
from cwide.ui.battle.opened_round import OpenedRound


class Sighting(NamedTuple):
    examined: Examined
    moment: Moment
    offset: int | None = None
    """The instruction to show in the editor."""
    address: int | None = None
    """The cell to select. By default it is the planted one."""

    def as_round(self, rounds: int) -> OpenedRound:
        """Return the warrior alone. `rounds` is the player's choice, which the new battle keeps."""
        (source, anatomy), moment = self.examined, self.moment
        match = Match(
            (anatomy.program,),
            anatomy.rules,
            rounds=rounds,
            placement=BattleSetup.placement,
            sources=(source,),
        )
        address = moment.planted if self.address is None else self.address
        step = StepLink(moment.step, address)
        return OpenedRound(match, moment=step, alone=moment, offset=self.offset)
