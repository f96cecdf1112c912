"""Scoring candidates in stages on shared placements, so that the hopeless ones cost little."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cwide.arena.estimate import first_warriors_points
from cwide.arena.fingerprint import of_code, seed_for
from cwide.mars.match import Placement
from cwide.mars.pairings import Pairings
from cwide.mars.rules import MAX_CYCLES, Rules
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.redcode.program import Program

_FULL_ROUNDS = ((2000, 4000), (20_000, 2000), (MAX_CYCLES, 1200))
"""Up to so many cycles, the rounds of a whole race."""
_FIRST_OPPONENTS, _GROWTH = 12, 3
COMPARED_STAGES = 2
"""A child with its parent's very points in so many stages is taken to play as that does."""
_CAUTION = 60
"""Points. A candidate stays while it is within this, over the root of its rounds, of its goal."""
_FIRST_CUT, _NARROWING = 6, 0.8
"""One in six may pass the first stage. Later the field narrows as this power of the rounds."""
_HELD_OUT_SHARE, _HELD_OUT_GROWTH = 5, 3


@dataclass(frozen=True)
class Stage:
    opponents: slice
    rounds: range
    behind: int
    """The rounds that a candidate has played after it, over all opponents."""


class Course:
    """Every candidate plays the same rounds: the first of each opponent's shuffled positions."""

    def __init__(self, opponents: Sequence[Program], rules: Rules, seed: int) -> None:
        """A fifth of the opponents is kept out of the race. No seed changes which."""
        distinct = [it for _, it in sorted({of_code(it): it for it in opponents}.items())]
        self.held_out = distinct[2::_HELD_OUT_SHARE]
        self.training = [it for at, it in enumerate(distinct) if at % _HELD_OUT_SHARE != 2]
        random.Random(seed).shuffle(self.training)
        self._rules, count = rules, len(self.training)
        self._placements = {
            id(it): Placement(seed_for(it, seed), all_positions=True) for it in distinct
        }
        budget = next(rounds for cycles, rounds in _FULL_ROUNDS if rules.cycles <= cycles)
        longest = max(len(it.instructions) for it in distinct)
        positions = (
            rules.seatings
            if rules.distance
            else 2 * max(rules.core_size - rules.length - longest + 1, 1)
        )
        self._most = min(-(-budget // count), positions)
        self._most_held_out = min(_HELD_OUT_GROWTH * self._most, positions)
        first = min(max(2, 2 * _FIRST_OPPONENTS // count), self._most)
        few = min(_FIRST_OPPONENTS, count)
        self.stages = [Stage(slice(few), range(first), few * first)]
        if few < count:
            self.stages.append(Stage(slice(few, None), range(first), count * first))
        while (done := self.stages[-1].rounds.stop) < self._most:
            end = self._most if _GROWTH * done * 1.3 > self._most else _GROWTH * done
            self.stages.append(Stage(slice(None), range(done, end), count * end))

    def race(
        self,
        programs: Sequence[Program],
        goals: NDArray[np.float64],
        stages: NDArray[np.int64],
        repeats: NDArray[np.int64],
        scheduler: Scheduler,
    ) -> dict[int, tuple[int, ...]]:
        """By index, those that met their goal, with their points after each stage.

        Each plays as many as `stages` says. `goals` has the mean points that it is expected to show
        after each stage, and `repeats` the first points of its parent, with which it is dropped.
        """
        points = np.zeros((len(programs), len(self.stages)), np.int64)
        behind = np.array([stage.behind for stage in self.stages])
        running, finished = np.arange(len(programs)), {}
        for number, rounds in enumerate(behind):
            field = [programs[at] for at in running.tolist()]
            points[running, number:] += self.play(field, number, scheduler)[:, None]
            lead = points[running, number] / rounds - goals[running, number]
            stays = lead + _CAUTION * np.sqrt(1 / rounds - 1 / behind[stages[running] - 1]) > -1e-9
            if number == COMPARED_STAGES - 1:
                stays &= (points[running, :COMPARED_STAGES] != repeats[running]).any(1)
            through = stages[running] == number + 1
            for at in running[stays & through].tolist():
                finished[at] = tuple(points[at, : number + 1].tolist())
            stays &= ~through
            room = math.ceil(len(programs) / _FIRST_CUT * (behind[0] / rounds) ** _NARROWING)
            running = np.sort(running[stays][np.argsort(-lead[stays], kind="stable")[:room]])
        return finished

    def play(
        self, programs: Sequence[Program], stage: int, scheduler: Scheduler
    ) -> NDArray[np.int64]:
        """The points of each in that stage."""
        opponents, rounds = self.training[self.stages[stage].opponents], self.stages[stage].rounds
        return self._points(programs, opponents, rounds, scheduler)

    def score(self, points: Sequence[int]) -> float:
        return points[-1] / self.stages[len(points) - 1].behind

    def goals(self, points: Sequence[int]) -> list[float]:
        """For a child of the warrior with these points, which shares about half its luck."""
        means = (self.score(points[: count + 1]) for count in range(len(self.stages)))
        return [(mean + self.score(points)) / 2 for mean in means]

    def held_out_score(self, program: Program, scheduler: Scheduler) -> float | None:
        if not self.held_out:
            return None
        [points] = self._points([program], self.held_out, range(self._most_held_out), scheduler)
        return int(points) / (len(self.held_out) * self._most_held_out)

    def _points(
        self,
        programs: Sequence[Program],
        opponents: Sequence[Program],
        rounds: range,
        scheduler: Scheduler,
    ) -> NDArray[np.int64]:
        placements = [self._placements[id(opponent)] for opponent in opponents]
        pairings = Pairings(programs, opponents, self._rules, placements, rounds)
        return np.asarray(first_warriors_points(scheduler.play_pairs(pairings)).sum(axis=1))
