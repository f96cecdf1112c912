"""The rounds that every candidate of a search plays: the same opponents at the same places."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cwide.arena.fingerprint import of_code, seed_for
from cwide.arena.roster import Entrant
from cwide.arena.tally import Tally
from cwide.mars.match import Placement
from cwide.mars.pairings import Pairings, outcome_counts
from cwide.mars.rules import Rules
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.redcode.program import Program

_HELD_OUT_EVERY, _FIRST_HELD_OUT = 5, 2
_HELD_OUT_GROWTH = 3
"""An opponent that is held out plays this many times the rounds of one that is raced against."""


@dataclass(frozen=True)
class Stage:
    opponents: slice
    rounds: range
    """The rounds that are played against each of the stage's opponents."""
    behind: int
    """The rounds that a candidate has played after this stage, over all opponents."""
    narrowing: float
    """At most one in so many of a batch enters this stage."""


@dataclass(frozen=True)
class Course:
    """The stages of a race. They play the start of each opponent's own shuffle of all positions."""

    training: Sequence[Entrant]
    held_out: Sequence[Entrant]
    """These opponents never steer the search, so a score against them is not flattered."""
    rules: Rules
    seed: int
    stages: Sequence[Stage]

    @cached_property
    def placements(self) -> list[Placement]:
        """The shuffle of each opponent: first those in training, and then those held out."""
        seeds = (seed_for(one.program, self.seed) for one in (*self.training, *self.held_out))
        return [Placement(seed, all_positions=True) for seed in seeds]

    def play(self, programs: Sequence[Program], stage: int, scheduler: Scheduler) -> list[float]:
        """Return the points that each program takes in that stage, by the opponents' weights."""
        chosen, rounds = self.stages[stage].opponents, self.stages[stage].rounds
        numbers = range(len(self.training))[chosen]
        return self._points(programs, numbers, rounds, scheduler)

    def score(self, points: Sequence[float]) -> float:
        """Return the score for `points`, a candidate's total after each stage that it played."""
        return points[-1] / self.stages[len(points) - 1].behind

    def held_out_score(self, program: Program, scheduler: Scheduler) -> float | None:
        if not self.held_out:
            return None
        most = fewest_rounds(self.rules, self.rules.length, self.held_out)
        rounds = min(_HELD_OUT_GROWTH * self.stages[-1].rounds.stop, most)
        numbers = range(len(self.training), len(self.placements))
        [points] = self._points([program], numbers, range(rounds), scheduler)
        return points / (len(numbers) * rounds)

    def whole_score(self, program: Program, with_held_out: bool, scheduler: Scheduler) -> float:
        """Return the score over the rounds of all stages."""
        numbers = range(len(self.placements) if with_held_out else len(self.training))
        rounds = self.stages[-1].rounds.stop
        [points] = self._points([program], numbers, range(rounds), scheduler)
        return points / (len(numbers) * rounds)

    def _points(
        self, programs: Sequence[Program], numbers: range, rounds: range, scheduler: Scheduler
    ) -> list[float]:
        if not (programs and rounds):
            return [0.0] * len(programs)
        everyone = *self.training, *self.held_out
        opponents = [everyone[number] for number in numbers]
        placements = [self.placements[number] for number in numbers]
        others = [opponent.program for opponent in opponents]
        survivors = scheduler.play_pairs(Pairings(programs, others, self.rules, placements, rounds))
        weights = np.array([opponent.weight for opponent in opponents])
        points = Tally(*outcome_counts(survivors)).points * (weights / weights.mean())
        totals: list[float] = points.sum(axis=1).tolist()
        return totals


def hold_out(opponents: Sequence[Entrant], seed: int) -> tuple[list[Entrant], list[Entrant]]:
    """Split off a fifth of the opponents. The seed shuffles the others, but does not choose."""
    by_code = {of_code(opponent.program): opponent for opponent in opponents}
    training = [by_code[code] for code in sorted(by_code)]
    held_out = training[_FIRST_HELD_OUT::_HELD_OUT_EVERY]
    del training[_FIRST_HELD_OUT::_HELD_OUT_EVERY]
    random.Random(seed).shuffle(training)
    return training, held_out


def fewest_rounds(rules: Rules, length: int, opponents: Sequence[Entrant]) -> int:
    """Count the different rounds that a candidate of this length has against every opponent."""
    longest = max(len(opponent.program.instructions) for opponent in opponents)
    room = rules.core_size - max(rules.distance, length) - max(rules.distance, longest) + 1
    return 2 * max(room, 1)
