"""The executors that play batches of rounds on this machine. `cluster.py` has the remote one."""

import os
from abc import ABC, abstractmethod
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from cwide.mars.machine import CancelFlag
from cwide.mars.scheduling.jobs import Piece, PieceResult, play_batch


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Executor(ABC):
    @property
    def threads(self) -> int:
        return 1

    @abstractmethod
    def submit(self, batch: Sequence[Piece]) -> Future[list[PieceResult]]: ...

    def result(self, future: Future[list[PieceResult]]) -> list[PieceResult]:
        return future.result()

    def close(self) -> None:  # noqa: B027
        """End every round that is still being played."""


class ThreadExecutor(Executor):
    def __init__(self, threads: int) -> None:
        self._threads, self._cancel = threads, CancelFlag()
        self._pool = ThreadPoolExecutor(threads, "cwide-rounds")

    @property
    def threads(self) -> int:
        return self._threads

    def submit(self, batch: Sequence[Piece]) -> Future[list[PieceResult]]:
        return self._pool.submit(play_batch, batch, self._cancel)

    def close(self) -> None:
        self._cancel.set()
        self._pool.shutdown(cancel_futures=True)
