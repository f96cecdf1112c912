"""Play the rounds of a match, on one thread or on all cores."""

import os
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from threading import Event, Lock

import numpy as np

from cwide.errors import Interrupted
from cwide.mars.machine import Halter, Player
from cwide.mars.machines import machine_for
from cwide.mars.match import Match
from cwide.mars.placement import Seatings, Series
from cwide.mars.results import Formula, Outcomes, Result, count, tally, usual_points

_WORK_AT_ONCE = 1 << 23
"""Instructions in one call of a kernel, at most: some tens of milliseconds."""
_POLL_SECONDS = 0.05


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def independent(match: Match) -> bool:
    """Whether no round can learn of an earlier one, so that they can be played in any order."""
    return not match.reads_pspace


def outcomes(
    match: Match, first: int = 0, count: int | None = None, stop: Event | None = None
) -> Outcomes:
    """Each round's survivors, from round `first` on. It uses one core."""
    end = match.rounds if count is None else first + count
    begin = first if independent(match) else 0
    batches, parts = _Batches(match, begin, end, 1), [np.empty(0, np.uint64)]
    batches.run(parts.append, lambda: None, stop)
    return np.concatenate(parts)[first - begin :]


def play(
    match: Match,
    jobs: int | None = None,
    progress: Callable[[int], object] | None = None,
    stop: Event | None = None,
    points: Formula = usual_points,
) -> Result:
    """`progress` is told now and then, on the calling thread, how many rounds are done."""
    threads = min(jobs or cores(), match.rounds) if independent(match) else 1
    rounds: Counter[int] = Counter()
    lock = Lock()

    def collect(batch: Outcomes) -> None:
        with lock:
            rounds.update(count(batch))

    def report() -> None:
        if progress:
            with lock:
                done = rounds.total()
            progress(done)

    _Batches(match, 0, match.rounds, threads).run(collect, report, stop)
    return tally([program.name for program in match.programs], rounds, points)


class _Batches:
    """Hands the rounds out in order, a few at a time, so that memory does not grow with them."""

    def __init__(self, match: Match, first: int, end: int, threads: int) -> None:
        self._match, self._machine = match, machine_for(match.rules)
        self._series, self._next, self._end = Series(match, first), first, end
        self._lock, self._halt = Lock(), Halter()
        self._round_work = self._machine.longest_round(len(match.programs)) + match.rules.core_size
        # Starting a thread takes longer than a match on the nano hill.
        brief = (end - first) * self._round_work < _WORK_AT_ONCE // 16
        self._threads = 1 if brief else threads

    def run(
        self,
        collect: Callable[[Outcomes], object],
        report: Callable[[], object],
        stop: Event | None,
    ) -> None:
        def look_up() -> None:
            if stop and stop.is_set():
                raise Interrupted
            report()

        def work(between: Callable[[], object]) -> None:
            player: Player = self._machine.player(self._match, self._halt)
            for number, seatings in self._take():
                between()
                collect(player(number, seatings))

        if self._threads == 1 and self._round_work <= 4 * _WORK_AT_ONCE:
            return work(look_up)
        with ThreadPoolExecutor(self._threads, "cwide-match") as pool:
            try:
                pending = {pool.submit(work, lambda: None) for _ in range(self._threads)}
                while pending:
                    done, pending = wait(pending, _POLL_SECONDS, FIRST_EXCEPTION)
                    for future in done:
                        future.result()
                    look_up()
            finally:
                self._halt.set()
        return None

    def _take(self) -> Iterator[tuple[int, Seatings]]:
        while not self._halt.is_set():
            with self._lock:
                left, number = self._end - self._next, self._next
                # Toward the end the batches shrink, so that the threads finish together.
                share = left if self._threads == 1 else left // (2 * self._threads)
                size = min(left, max(1, min(share, _WORK_AT_ONCE // self._round_work, 1 << 14)))
                seatings, self._next = self._series.take(size), number + size
            if not size:
                return
            yield number, seatings
