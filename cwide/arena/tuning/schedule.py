"""The placements of a search. Each opponent has its own shuffle of all of them.

Every candidate plays the start of each shuffle. The check plays later rounds, and of those only
the ones at a position that the search did not see with either warrior moving first.
"""

import math
from collections.abc import Sequence

import numpy as np

from cwide.arena.estimate import first_warriors_points
from cwide.arena.fingerprint import seed_for
from cwide.arena.limits import MOST_ROUNDS
from cwide.arena.played_match import PlayedMatch
from cwide.arena.roster import Entrant, match_for
from cwide.errors import CwideError
from cwide.mars.match import MatchSettings, Placement
from cwide.mars.pairings import Pairings
from cwide.mars.placement import placements
from cwide.mars.scheduling.jobs import Job
from cwide.mars.scheduling.scheduler import Scheduler

GROWTH = 3
"""Each heat has this many times the rounds of the one before, and as many times fewer entries."""
HEATS = 5
_FIRST_HEAT_ROUNDS = 120
"""Over all opponents: enough to tell a broken candidate from a working one."""


class SearchSchedule:
    def __init__(
        self, warrior: Entrant, opponents: Sequence[Entrant], settings: MatchSettings, seed: int
    ) -> None:
        self.opponents = opponents
        self._settings = [
            MatchSettings(
                settings.rules,
                None,
                Placement(seed_for(opponent.program, seed), all_positions=True),
            )
            for opponent in opponents
        ]
        matches = [
            match_for((warrior, opponent), own)
            for own, opponent in zip(self._settings, opponents, strict=True)
        ]
        positions = min(match.positions for match in matches)
        if positions < 2:
            raise CwideError("these rules have one position, which leaves none for the check")
        first = math.ceil(_FIRST_HEAT_ROUNDS / len(opponents))
        self.heats = [min(first * GROWTH**heat, positions // 2) for heat in range(HEATS)]
        """The rounds against each opponent that a candidate has behind it after each heat."""
        searched = self.heats[-1]
        self.check_rounds = min(settings.rounds or MOST_ROUNDS, 2 * (positions - searched))
        self._unseen = []
        for match in matches:
            # Each position comes twice, so no more than `searched` later rounds are passed over.
            count = min(2 * searched + self.check_rounds, match.rounds)
            addresses = placements(match, 0, count)[:, 1]
            unseen = np.flatnonzero(~np.isin(addresses, addresses[:searched]))
            self._unseen.append(unseen[: self.check_rounds])

    def rounds_of(self, heat: int) -> range:
        return range(self.heats[heat - 1] if heat else 0, self.heats[heat])

    @property
    def check_cost(self) -> int:
        """The rounds that one warrior's check plays."""
        return sum(int(numbers[-1] - numbers[0]) + 1 for numbers in self._unseen)

    def race(self, warriors: Sequence[Entrant], heat: int, scheduler: Scheduler) -> list[float]:
        """The points that each warrior takes in this heat, by the opponents' weights."""
        if not (rounds := self.rounds_of(heat)):
            return [0] * len(warriors)
        own, others = ([it.program for it in side] for side in (warriors, self.opponents))
        placements = [settings.placement for settings in self._settings]
        pairings = Pairings(own, others, self._settings[0].rules, placements, rounds)
        points = first_warriors_points(scheduler.play_pairs(pairings))
        weights = np.array([opponent.weight for opponent in self.opponents])
        return [math.fsum(row) for row in points * (weights / weights.mean())]

    def check(self, warriors: Sequence[Entrant], scheduler: Scheduler) -> list[list[PlayedMatch]]:
        rivals = list(zip(self.opponents, self._settings, self._unseen, strict=True))
        plans = [
            ((warrior, opponent), match_for((warrior, opponent), settings), chosen)
            for warrior in warriors
            for opponent, settings, chosen in rivals
        ]
        jobs = [
            Job(match, range(int(chosen[0]), int(chosen[-1]) + 1)) for _, match, chosen in plans
        ]
        matches = [
            PlayedMatch(pair, match, survivors[chosen - chosen[0]], chosen=chosen)
            for (pair, match, chosen), survivors in zip(
                plans, scheduler.play_all(jobs), strict=True
            )
        ]
        size = len(self.opponents)
        return [matches[at : at + size] for at in range(0, len(matches), size)]
