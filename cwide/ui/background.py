"""The one way to do slow work, other than the debugger's, off the GUI thread."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot

from cwide.errors import CwideError
from cwide.progress import ProgressMeter

T = TypeVar("T")


@dataclass(frozen=True)
class _Task:
    future: Future[Any]
    meter: ProgressMeter
    done: Callable[[Any], object]
    failed: Callable[[CwideError], object] | None


class BackgroundWorker(QObject):
    """A thread that does one task at a time. A task supersedes earlier ones with its key."""

    busy_changed = Signal(bool)
    progressed = Signal(object)
    _finished = Signal(object, object)

    def __init__(self, parent: QObject, name: str) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(1, f"cwide-{name}")
        self._tasks: dict[Hashable, _Task] = {}
        self._closed = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._tasks)

    def submit(
        self,
        work: Callable[[ProgressMeter], T],
        done: Callable[[T], object],
        failed: Callable[[CwideError], object] | None = None,
        key: Hashable = None,
    ) -> None:
        """Queue `work`, which must touch no Qt object. The callbacks run on the GUI thread."""
        self.drop(key)
        if not self._closed:
            meter = ProgressMeter(self.progressed.emit)
            self._tasks[key] = task = _Task(self._pool.submit(work, meter), meter, done, failed)
            self.busy_changed.emit(True)
            task.future.add_done_callback(partial(self._finished.emit, key))

    def interrupt(self) -> None:
        """Make each task that heeds its meter fail with `Interrupted`."""
        for task in self._tasks.values():
            task.meter.stop.set()

    def drop(self, key: Hashable = None) -> None:
        """Interrupt this task, and hear no more of it."""
        if task := self._tasks.pop(key, None):
            task.meter.stop.set()
            task.future.cancel()

    def shut_down(self) -> None:
        self._closed = True
        for key in list(self._tasks):
            self.drop(key)
        self._pool.shutdown()

    @Slot(object, object)
    def _deliver(self, key: Hashable, future: Future[Any]) -> None:
        if key in self._tasks and self._tasks[key].future is future:
            task = self._tasks.pop(key)
            self.busy_changed.emit(self.busy)
            if isinstance(error := future.exception(), CwideError) and task.failed:
                task.failed(error)
            else:
                task.done(future.result())
