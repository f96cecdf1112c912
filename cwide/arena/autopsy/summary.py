"""What an autopsy's rounds have in common, as tables of groups."""

from collections.abc import Sequence

from cwide.anatomy.model import Anatomy
from cwide.arena.autopsy import losses
from cwide.arena.autopsy.groups import RoundGroup, Section
from cwide.arena.autopsy.parts import PartGroups
from cwide.arena.autopsy.rounds import ExaminedMatch
from cwide.arena.roster import Roster
from cwide.arena.tally import Outcome
from cwide.mars.match import MatchSettings


class Summary:
    """The tables of an autopsy. `anatomy` is the warrior's, or None on the historic machines."""

    def __init__(
        self,
        settings: MatchSettings,
        roster: Roster,
        matches: Sequence[ExaminedMatch],
        anatomy: Anatomy | None = None,
    ) -> None:
        self.settings, self.roster, self.matches, self.anatomy = settings, roster, matches, anatomy
        self.warrior = warrior = matches[0].played.warrior
        self.parts = parts = PartGroups(warrior, anatomy)
        rounds = tuple(round for match in matches for round in match.rounds())
        self.total = RoundGroup("All rounds", rounds)
        self.self_inflicted = sum(round.self_inflicted for round in rounds)
        wins = tuple(self.total.ending(Outcome.WIN))
        self.sections = {
            Section.OWN_LINE: losses.by_line(rounds, warrior, lambda round: round.hit),
            Section.ENEMY_LINE: losses.by_enemy_line(rounds),
            Section.TIME: losses.by_time(rounds, settings.rules),
            Section.POSITION: losses.by_position(rounds, settings.rules.core_size),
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
