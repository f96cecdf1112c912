"""Slow work on a text, done off the GUI thread."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot

T = TypeVar("T")


class Background(QObject):
    """Runs jobs one at a time. A job supersedes any earlier one with the same key."""

    _finished = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(1, "cwide-editor")
        self._jobs: dict[Hashable, tuple[Future[Any], Callable[[Any], object]]] = {}
        self._stopped = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def submit(self, key: Hashable, work: Callable[[], T], done: Callable[[T], object]) -> None:
        """`work` must touch no Qt object. `done` is called on the GUI thread."""
        self.cancel(key)
        if not self._stopped:
            future = self._pool.submit(work)
            self._jobs[key] = future, done
            future.add_done_callback(partial(self._finished.emit, key))

    def cancel(self, key: Hashable) -> None:
        if job := self._jobs.pop(key, None):
            job[0].cancel()

    def shut_down(self) -> None:
        self._stopped = True
        self._jobs.clear()
        self._pool.shutdown(cancel_futures=True)

    @Slot(object, object)
    def _deliver(self, key: Hashable, future: Future[Any]) -> None:
        if key in self._jobs and self._jobs[key][0] is future:
            self._jobs.pop(key)[1](future.result())
