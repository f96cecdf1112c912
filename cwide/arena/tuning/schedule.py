"""The placements of a search. Each opponent has its own shuffle of all of them.

Every candidate plays the start of each shuffle. The check plays later rounds, and of those only
the ones at a position that the search did not see with either warrior moving first.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from cwide.arena.fingerprint import seed_for
from cwide.arena.played_match import Bout
from cwide.arena.roster import Entrant
from cwide.arena.terms import Terms
from cwide.errors import CwideError
from cwide.mars.match import Placement
from cwide.mars.placement import seatings
from cwide.mars.scheduling.jobs import Job
from cwide.mars.scheduling.scheduler import Runner

GROWTH = 3
"""Each heat has this many times the rounds of the one before, and as many times fewer entries."""
HEATS = 5
_FIRST_HEAT_ROUNDS = 120
"""Over all opponents: enough to tell a broken candidate from a working one."""


class Course:
    def __init__(
        self, warrior: Entrant, opponents: Sequence[Entrant], terms: Terms, seed: int
    ) -> None:
        self.opponents = opponents
        self._terms = [
            replace(terms, placement=Placement(seed_for(it.program, seed), all_positions=True))
            for it in opponents
        ]
        matches = [own.match((warrior, it)) for own, it in zip(self._terms, opponents, strict=True)]
        positions = min(match.positions for match in matches)
        if positions < 2:
            raise CwideError("these rules have one position, which leaves none for the check")
        first = math.ceil(_FIRST_HEAT_ROUNDS / len(opponents))
        self.heats = [min(first * GROWTH**heat, positions // 2) for heat in range(HEATS)]
        """The rounds against each opponent that a candidate has behind it after each heat."""
        searched = self.heats[-1]
        self.check_rounds = min(terms.rounds, 2 * (positions - searched))
        self._unseen = []
        for match in matches:
            # Each position comes twice, so no more than `searched` later rounds are passed over.
            count = min(2 * searched + self.check_rounds, match.rounds)
            addresses = seatings(match, 0, count)[:, 1]
            unseen = np.flatnonzero(~np.isin(addresses, addresses[:searched]))
            self._unseen.append(unseen[: self.check_rounds])

    def rounds_of(self, heat: int) -> range:
        return range(self.heats[heat - 1] if heat else 0, self.heats[heat])

    @property
    def check_cost(self) -> int:
        """The rounds that one warrior's check plays."""
        return sum(int(numbers[-1] - numbers[0]) + 1 for numbers in self._unseen)

    def race(self, warriors: Sequence[Entrant], heat: int, runner: Runner) -> list[int]:
        """The points that each warrior takes in this heat."""
        if not (rounds := self.rounds_of(heat)):
            return [0] * len(warriors)
        played = self._play(warriors, [np.array(rounds)] * len(self.opponents), runner)
        return [sum(int(bout.points.sum()) for bout in bouts) for bouts in played]

    def check(self, warriors: Sequence[Entrant], runner: Runner) -> list[list[Bout]]:
        return self._play(warriors, self._unseen, runner)

    def _play(
        self, warriors: Sequence[Entrant], numbers: Sequence[NDArray[np.intp]], runner: Runner
    ) -> list[list[Bout]]:
        plans = [
            ((warrior, opponent), terms.match((warrior, opponent)), chosen)
            for warrior in warriors
            for opponent, terms, chosen in zip(self.opponents, self._terms, numbers, strict=True)
        ]
        jobs = [Job(match, range(int(it[0]), int(it[-1]) + 1)) for _, match, it in plans]
        bouts = [
            Bout(pair, match, masks[chosen - chosen[0]], chosen=chosen)
            for (pair, match, chosen), masks in zip(plans, runner.play_all(jobs), strict=True)
        ]
        size = len(self.opponents)
        return [bouts[at : at + size] for at in range(0, len(bouts), size)]
