"""An autopsy's result: its tables, what they say in sentences, and the advice that follows."""

from collections.abc import Sequence

from cwide.anatomy.model import Anatomy
from cwide.arena.autopsy.advice import advise
from cwide.arena.autopsy.rounds import ExaminedMatch
from cwide.arena.autopsy.sentences import describe
from cwide.arena.autopsy.summary import Summary
from cwide.arena.roster import Roster
from cwide.mars.match import MatchSettings


class Autopsy(Summary):
    def __init__(
        self,
        settings: MatchSettings,
        roster: Roster,
        matches: Sequence[ExaminedMatch],
        anatomy: Anatomy | None = None,
    ) -> None:
        super().__init__(settings, roster, matches, anatomy)
        self.topics = describe(self)
        self.sentences = [sentence for topic in self.topics.values() for sentence in topic]
        self.advice = advise(self)
