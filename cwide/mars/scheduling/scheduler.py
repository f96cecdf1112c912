"""Play matches, one or millions, on any executor. Results never depend on who played what."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import closing, contextmanager
from typing import TypeVar, cast

import numpy as np

from cwide.mars.match import Match
from cwide.mars.results import Formula, Result, Survivors, tally, usual_points
from cwide.mars.scheduling.executors import Executor, InlineExecutor, ThreadExecutor, cores
from cwide.mars.scheduling.jobs import Job, JobQueue, OpenJob, Piece, PieceResult, round_work
from cwide.progress import ProgressMeter

Key = TypeVar("Key", bound=Hashable)

_POLL_SECONDS = 0.05
_BATCHES_A_THREAD = 3
_BRIEF_ALONE, _BRIEF_ON_CORES = 1 << 23, 1 << 19
"""Work for which no thread is worth starting, where one would play it and where several."""


class Scheduler:
    def __init__(self, executor: Executor, meter: ProgressMeter) -> None:
        self._executor, self.meter = executor, meter

    def play(self, jobs: Iterable[tuple[Key, Job]], rounds: int) -> Iterator[dict[Key, Survivors]]:
        """Yield the jobs that each batch completes. `rounds` is the sum over `jobs`."""
        begun: dict[OpenJob, dict[int, Survivors]] = {}
        for batch in self._batches(jobs, rounds):
            complete: dict[Key, Survivors] = {}
            for job, first, survivors in batch:
                parts = begun.setdefault(job, {})
                parts[first] = survivors
                if not job.left and sum(map(len, parts.values())) == len(job.job.rounds):
                    ordered = [part for _, part in sorted(begun.pop(job).items())]
                    complete[cast(Key, job.key)] = np.concatenate(ordered)
            yield complete

    def play_all(self, jobs: Sequence[Job]) -> list[Survivors]:
        results: dict[int, Survivors] = {}
        for complete in self.play(enumerate(jobs), sum(len(job.rounds) for job in jobs)):
            results |= complete
        return [results[index] for index in range(len(jobs))]

    def count(self, match: Match) -> Counter[int]:
        """How often each mask of survivors came about. Memory does not grow with the rounds."""
        counts: Counter[int] = Counter()
        for batch in self._batches([(None, Job.whole(match))], match.rounds):
            for _, _, survivors in batch:
                counts.update(survivors.tolist())
        return counts

    def _batches(
        self, jobs: Iterable[tuple[Hashable, Job]], rounds: int
    ) -> Iterator[list[tuple[OpenJob, int, Survivors]]]:
        """The pieces of each batch as it ends, with the number of their first round."""
        executor, queue = self._executor, JobQueue(jobs, rounds)
        running: dict[Future[list[PieceResult]], list[tuple[OpenJob, Piece]]] = {}
        while True:
            while len(running) < _BATCHES_A_THREAD * executor.threads and (
                batch := queue.next_batch(executor.threads)
            ):
                running[executor.submit([piece for _, piece in batch])] = batch
            if not running:
                return
            played = 0
            for future in wait(running, _POLL_SECONDS, FIRST_COMPLETED).done:
                pieces = []
                results = zip(running.pop(future), executor.result(future), strict=True)
                for (job, piece), (survivors, pspace) in results:
                    queue.resume(job, pspace)
                    wanted = survivors[max(job.job.rounds.start - piece.first, 0) :]
                    pieces.append((job, piece.first, wanted))
                    played += len(wanted)
                yield pieces
            self.meter.advance(played)


@contextmanager
def open_scheduler(
    meter: ProgressMeter | None = None, threads: int | None = None, address: str | None = None
) -> Iterator[Scheduler]:
    """On threads, or on Dask at `address`. Leaving the block ends every round still in play."""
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
    """One match, on this machine."""
    meter = meter or ProgressMeter()
    meter.begin("Match", match.rounds, "rounds played")
    threads = 1 if match.reads_pspace else min(threads or cores(), match.rounds)
    brief = match.rounds * round_work(match) < (_BRIEF_ALONE if threads == 1 else _BRIEF_ON_CORES)
    with closing(InlineExecutor() if brief else ThreadExecutor(threads)) as executor:
        counts = Scheduler(executor, meter).count(match)
    return tally([program.name for program in match.programs], counts, points)
