"""Play jobs on every core, or on a cluster. Results never depend on who played what."""

import threading
from collections.abc import Hashable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice
from typing import Protocol, cast

import numpy as np

from cwide.mars.scheduling.jobs import Job, Key, Masks, Piece, batches, play_batch
from cwide.mars.scheduling.play import cores
from cwide.progress import Meter

_POLL_SECONDS = 0.1
_BATCHES_A_THREAD = 3


class Players(Protocol):
    """Whatever plays batches."""

    @property
    def threads(self) -> int: ...

    def submit(self, batch: Sequence[Job]) -> Future[list[Masks]]: ...

    def result(self, future: Future[list[Masks]]) -> list[Masks]: ...

    def close(self) -> None: ...


class _Threads:
    def __init__(self, threads: int) -> None:
        self.threads = threads
        self._pool = ThreadPoolExecutor(threads, "cwide-arena")
        self._closing = threading.Event()

    def submit(self, batch: Sequence[Job]) -> Future[list[Masks]]:
        return self._pool.submit(play_batch, batch, self._closing)

    def result(self, future: Future[list[Masks]]) -> list[Masks]:
        return future.result()

    def close(self) -> None:
        self._closing.set()
        self._pool.shutdown(cancel_futures=True)


class Runner:
    def __init__(self, players: Players, meter: Meter) -> None:
        self._players, self.meter = players, meter

    def play(self, jobs: Iterable[tuple[Key, Job]], rounds: int) -> Iterator[dict[Key, Masks]]:
        """Yield the jobs that each batch completes. `rounds` is the sum over `jobs`.

        Only a few batches are drawn from `jobs` at a time, so there may be millions.
        """
        players = self._players
        waiting = batches(jobs, rounds, players.threads)
        running: dict[Future[list[Masks]], list[Piece]] = {}
        begun: dict[Hashable, dict[int, Masks]] = {}
        while True:
            room = _BATCHES_A_THREAD * players.threads - len(running)
            for batch in islice(waiting, max(room, 0)):
                running[players.submit([piece.part for piece in batch])] = batch
            if not running:
                return
            played = 0
            for future in wait(running, _POLL_SECONDS, FIRST_COMPLETED).done:
                complete: dict[Key, Masks] = {}
                for piece, masks in zip(running.pop(future), players.result(future), strict=True):
                    played += len(masks)
                    parts = begun.setdefault(piece.key, {})
                    parts[piece.part.rounds.start] = masks
                    if sum(map(len, parts.values())) == len(piece.whole.rounds):
                        del begun[piece.key]
                        ordered = [parts[first] for first in sorted(parts)]
                        complete[cast(Key, piece.key)] = np.concatenate(ordered)
                yield complete
            self.meter.advance(played)

    def play_all(self, jobs: Sequence[Job]) -> list[Masks]:
        results: dict[int, Masks] = {}
        for complete in self.play(enumerate(jobs), sum(len(job.rounds) for job in jobs)):
            results |= complete
        return [results[index] for index in range(len(jobs))]


@contextmanager
def open_runner(
    meter: Meter | None = None, threads: int | None = None, scheduler: str | None = None
) -> Iterator[Runner]:
    """Leaving the block, also by an exception, ends every round that is still being played."""
    meter = meter or Meter()
    players: Players
    if scheduler is None:
        players = _Threads(threads or cores())
    else:
        from cwide.mars.scheduling.cluster import Cluster

        players = Cluster(scheduler, meter)
    try:
        yield Runner(players, meter)
    finally:
        players.close()
