"""One long run at a time, led from a thread of its own."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot

from cwide.errors import CwideError, Interrupted
from cwide.mars.scheduling.scheduler import Runner, open_runner
from cwide.progress import Meter

T = TypeVar("T")


class Task(QObject):
    busy_changed = Signal(bool)
    progressed = Signal(object)
    stopped = Signal()
    failed = Signal(str)
    _ended = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(1, "cwide-arena-lead")
        self._run: tuple[Meter, Callable[[Any], object]] | None = None
        self._ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._run is not None

    def start(self, work: Callable[[Runner], T], done: Callable[[T], object]) -> None:
        """`work` must touch no widget. `done` is called on the GUI thread."""
        meter = Meter(self.progressed.emit)

        def lead() -> T:
            with open_runner(meter) as runner:
                return work(runner)

        self._run = meter, done
        self.busy_changed.emit(True)
        self._pool.submit(lead).add_done_callback(self._ended.emit)

    def cancel(self) -> None:
        if self._run:
            self._run[0].stop.set()

    def shut_down(self) -> None:
        self.cancel()
        self._run = None
        self._pool.shutdown()

    @Slot(object)
    def _deliver(self, future: Future[Any]) -> None:
        if not self._run:
            return
        done, self._run = self._run[1], None
        self.busy_changed.emit(False)
        try:
            done(future.result())
        except Interrupted:
            self.stopped.emit()
        except CwideError as error:
            self.failed.emit(str(error))
