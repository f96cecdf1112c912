"""What an autopsy's rounds have in common, as tables of groups."""

from collections.abc import Sequence
from dataclasses import dataclass

from cwide.anatomy.model import Anatomy
from cwide.arena.autopsy import losses
from cwide.arena.autopsy.groups import RoundGroup, Section
from cwide.arena.autopsy.parts import PartGroups
from cwide.arena.autopsy.rounds import ExaminedMatch
from cwide.arena.roster import Roster
from cwide.arena.tally import Outcome
from cwide.mars.match import MatchSettings


@dataclass(eq=False)
class Summary:
    """The tables of an autopsy. `anatomy` is the warrior's, or None on the historic machines."""

    settings: MatchSettings
    roster: Roster
    matches: Sequence[ExaminedMatch]
    anatomy: Anatomy | None = None

    def __post_init__(self) -> None:
        self.warrior = warrior = self.matches[0].played.warrior
        self.parts = parts = PartGroups(warrior, self.anatomy)
        rounds = tuple(round for match in self.matches for round in match.rounds())
        self.total = RoundGroup("All rounds", rounds)
        self.self_inflicted = sum(round.self_inflicted for round in rounds)
        wins = tuple(self.total.ending(Outcome.WIN))
        self.sections = {
            Section.OWN_LINE: losses.by_line(rounds, warrior, lambda round: round.hit),
            Section.ENEMY_LINE: losses.by_enemy_line(rounds),
            Section.TIME: losses.by_time(rounds, self.settings.rules),
            Section.POSITION: losses.by_position(rounds, self.settings.rules.core_size),
            Section.END: losses.by_end(rounds),
            Section.DAMAGED_LINE: losses.by_line(rounds, warrior, losses.read_first),
            Section.OWN_PART: parts.hit_first(rounds),
            Section.FRIENDLY: parts.friendly_hits(rounds),
            Section.STRIKE: parts.attackers(wins, lambda round: round.strike),
            Section.KILL: parts.attackers(wins, lambda round: round.kill),
            Section.QUICKSCAN: parts.quickscan(rounds),
            Section.STRATEGY: losses.by_opponents_strategy(rounds),
            Section.OPPONENT: losses.by_opponent(rounds),
        }
