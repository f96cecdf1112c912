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

_FULL_ROUNDS = ((2000, 7200), (20_000, 3000), (MAX_CYCLES, 1200))
"""Up to so many cycles, the rounds of a whole race."""
_FIRST_OPPONENTS, _GROWTH = 12, 3
COMPARED_STAGES = 2
_CAUTION = 50
_POWER, _CUT = 0.8, 3
"""Points. A candidate stays while it is within this, over the root of its rounds, of its goal."""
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
        repeats: NDArray[np.int64],
        scheduler: Scheduler,
        least: int = 1,
    ) -> dict[int, tuple[int, ...]]:
        """By index, those that went all the way, with their points after each stage.

        `goals` has for each the mean points that it is expected to show after each stage.
        One whose points in the first stages are its row of `repeats` is taken to play just as its
        parent does, and is dropped.
        """
        points = np.zeros((len(programs), len(self.stages)), np.int64)
        running, total = np.arange(len(programs)), self.stages[-1].behind
        for number, stage in enumerate(self.stages):
            field = [programs[at] for at in running.tolist()]
            gained = self._points(field, self.training[stage.opponents], stage.rounds, scheduler)
            points[running, number:] += gained[:, None]
            slack = _CAUTION * math.sqrt(1 / stage.behind - 1 / total)
            lead = points[running, number] / stage.behind - goals[running, number]
            stays = lead + slack > -1e-9
            if number == COMPARED_STAGES - 1:
                stays &= (points[running, :COMPARED_STAGES] != repeats[running]).any(1)
            room = max(
                math.ceil(len(programs) * (self.stages[0].behind / stage.behind) ** _POWER / _CUT),
                least,
            )
            running = np.sort(running[stays][np.argsort(-lead[stays], kind="stable")[:room]])
        return {at: tuple(points[at].tolist()) for at in running.tolist()}

    def means(self, points: Sequence[int]) -> NDArray[np.float64]:
        return np.array([total / it.behind for total, it in zip(points, self.stages, strict=True)])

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
