"""Play matches, one or millions, on any executor. Results never depend on who played what."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import closing, contextmanager
from itertools import islice
from typing import TypeVar, cast

import numpy as np

from cwide.mars.machine import CancelFlag
from cwide.mars.machines import machine_for
from cwide.mars.match import Match
from cwide.mars.pairings import Pairings
from cwide.mars.placement import placements
from cwide.mars.results import Formula, Result, Survivors, tally, usual_points
from cwide.mars.rounds.pspace import fresh_rows
from cwide.mars.scheduling.executors import Executor, ThreadExecutor, cores
from cwide.mars.scheduling.jobs import (
    Job,
    JobQueue,
    OpenJob,
    Piece,
    PieceResult,
    RoundResults,
    brief_rounds,
    cut_pairs,
    round_work,
)
from cwide.progress import ProgressMeter

Key = TypeVar("Key", bound=Hashable)
_Owner = TypeVar("_Owner")
_Piece = TypeVar("_Piece", bound=Piece)

_POLL_SECONDS = 0.05
_BATCHES_A_THREAD = 3
_BRIEF_ALONE, _BRIEF_ON_CORES = 1 << 23, 1 << 19
"""Less work than this is played without scheduling. The limits are for one thread and for more."""
_LEAST_WORK = 1 << 11
"""A round counts as at least this much work, so that a brief match takes little memory too."""


class Scheduler:
    def __init__(self, executor: Executor, meter: ProgressMeter) -> None:
        self._executor, self.meter = executor, meter

    def without_progress(self, stoppable: bool = True) -> "Scheduler":
        """Return a scheduler for a caller that counts something other than rounds."""
        meter = ProgressMeter()
        if stoppable:
            meter.stop = self.meter.stop
        return Scheduler(self._executor, meter)

    def play(
        self, jobs: Iterable[tuple[Key, Job]], rounds: int
    ) -> Iterator[dict[Key, RoundResults]]:
        """Yield the jobs that each batch completes. `rounds` is the sum over `jobs`."""
        begun: dict[OpenJob, dict[int, RoundResults]] = {}
        for batch in self._batches(jobs, rounds):
            complete: dict[Key, RoundResults] = {}
            for job, first, survivors in batch:
                parts = begun.setdefault(job, {})
                parts[first] = survivors
                if not job.left and sum(map(len, parts.values())) == len(job.job.rounds):
                    ordered = [part for _, part in sorted(begun.pop(job).items())]
                    complete[cast(Key, job.key)] = np.concatenate(ordered)
            yield complete

    def play_all(self, jobs: Sequence[Job]) -> list[RoundResults]:
        results: dict[int, RoundResults] = {}
        for complete in self.play(enumerate(jobs), sum(len(job.rounds) for job in jobs)):
            results |= complete
        return [results[index] for index in range(len(jobs))]

    def count(self, match: Match) -> Counter[int]:
        """Count the rounds with each mask of survivors. Memory does not grow with the rounds."""
        counts: Counter[int] = Counter()
        for batch in self._batches([(None, Job.whole(match))], match.rounds):
            for _, _, survivors in batch:
                counts.update(survivors.tolist())
        return counts

    def play_pairs(self, pairings: Pairings) -> Survivors:
        """Return the survivors by program, opponent and round. A shorter match is padded with 0."""
        shape = len(pairings.programs), len(pairings.opponents)
        if not pairings:
            return np.zeros((*shape, 0), np.uint8)
        pairings.check()
        if rounds := brief_rounds(pairings):
            results = np.empty((*shape, len(rounds)), np.uint8)
            pieces = cut_pairs(pairings, rounds, self._executor.threads)
            for batch in self._run(lambda _: list(islice(pieces, 1))):
                for place, _, (survivors, _) in batch:
                    results[place] = survivors.reshape(results[place].shape)
                    self.meter.advance(survivors.size)
            return results
        matches = map(pairings.match, range(len(pairings)))
        played = self.play_all([Job(m, pairings.rounds or range(m.rounds)) for m in matches])
        results = np.zeros((len(played), max(map(len, played))), np.uint8)
        for row, survivors in zip(results, played, strict=True):
            row[: len(survivors)] = survivors
        return results.reshape(*shape, -1)

    def _batches(
        self, jobs: Iterable[tuple[Hashable, Job]], rounds: int
    ) -> Iterator[list[tuple[OpenJob, int, RoundResults]]]:
        """Yield the pieces of each batch as it ends, each with the number of its first round."""
        queue = JobQueue(jobs, rounds)
        for batch in self._run(queue.next_batch):
            pieces = []
            for job, piece, (results, pspace) in batch:
                queue.resume(job, pspace)
                wanted = results[max(job.job.rounds.start - piece.first, 0) :]
                pieces.append((job, piece.first, wanted))
            yield pieces
            self.meter.advance(sum(len(wanted) for _, _, wanted in pieces))

    def _run(
        self, next_batch: Callable[[int], list[tuple[_Owner, _Piece]]]
    ) -> Iterator[list[tuple[_Owner, _Piece, PieceResult]]]:
        """Keep the executor busy, and yield each batch with its results as it ends."""
        executor = self._executor
        running: dict[Future[list[PieceResult]], list[tuple[_Owner, _Piece]]] = {}
        while True:
            while len(running) < _BATCHES_A_THREAD * executor.threads and (
                batch := next_batch(executor.threads)
            ):
                running[executor.submit([piece for _, piece in batch])] = batch
            if not running:
                return
            for future in wait(running, _POLL_SECONDS, FIRST_COMPLETED).done:
                results = zip(running.pop(future), executor.result(future), strict=True)
                yield [(owner, piece, result) for (owner, piece), result in results]
            self.meter.advance(0)


@contextmanager
def open_scheduler(
    meter: ProgressMeter | None = None, threads: int | None = None, address: str | None = None
) -> Iterator[Scheduler]:
    """Schedule on threads, or on Dask at `address`. Leaving the block ends every round in play."""
    meter = meter or ProgressMeter()
    executor: Executor
    if address is None:
        executor = ThreadExecutor(threads or cores())
    else:
        from cwide.mars.scheduling.cluster import DaskExecutor

        executor = DaskExecutor(address, meter)
    with closing(executor):
        yield Scheduler(executor, meter)


def play(
    match: Match,
    threads: int | None = None,
    meter: ProgressMeter | None = None,
    points: Formula = usual_points,
) -> Result:
    """Play one match on this machine."""
    names = [program.name for program in match.programs]
    alone = threads == 1 or match.rounds == 1 or match.reads_pspace
    if meter:
        meter.begin("Match", match.rounds, "rounds played")
    work = match.rounds * max(round_work(match), _LEAST_WORK)
    if work < (_BRIEF_ALONE if alone else _BRIEF_ON_CORES):
        rows = placements(match, 0, match.rounds)
        pspace = fresh_rows(match) if match.reads_pspace else None
        survivors = machine_for(match.rules).play(match, 0, rows, CancelFlag(), pspace)
        return tally(names, Counter(survivors.tolist()), points)
    with open_scheduler(meter, 1 if alone else min(threads or cores(), match.rounds)) as scheduler:
        return tally(names, scheduler.count(match), points)
