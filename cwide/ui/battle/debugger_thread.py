"""The window's end of the engine thread. Nothing here waits, until `shut_down`."""

from collections.abc import Callable
from itertools import cycle
from threading import Event
from time import perf_counter
from typing import TypeVar

from PySide6.QtCore import QObject, QThread, Signal, Slot

from cwide.debug.debugger import Driver
from cwide.debug.frame import Frame
from cwide.debug.snapshot import Snapshot
from cwide.errors import CwideError, Interrupted
from cwide.ui.battle.worker import Job, Worker

T = TypeVar("T")
_TURN_SECONDS = 0.03
_STACK_BYTES = 16 << 20  # LLVM needs more than the half megabyte that macOS gives a thread


class Engine(QObject):
    framed = Signal(object)
    """Every `Frame`, for the views that animate."""
    settled = Signal(object)
    """Every paused `Frame` and ten running ones a second, for the views that are read."""
    listed = Signal(object)
    queued = Signal(object)
    """Like `settled`, on other running frames, so that the slow tables never repaint together."""
    stopped = Signal(object)
    """Each `Stop`, after the frame that shows it."""
    failed = Signal(str)
    _submitted = Signal(object)
    _taken = Signal()
    _finishing = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.frame = Frame()
        self.waiting = 0
        """Jobs submitted and not yet answered."""
        self.closed = False
        self._turn_began, self._turns = 0.0, cycle((self.settled, self.listed, self.queued))
        self._interrupt = Event()
        self._thread = QThread(self)
        self._thread.setStackSize(_STACK_BYTES)
        self._worker = Worker(self._interrupt)
        self._worker.moveToThread(self._thread)
        self._submitted.connect(self._worker.perform)
        self._taken.connect(self._worker.frame_taken)
        self._finishing.connect(self._worker.finish)
        self._worker.framed.connect(self._on_frame)
        self._worker.done.connect(self._on_done)
        self._worker.refused.connect(self._on_refused)
        self._worker.crashed.connect(self._on_crashed)
        self._thread.start()

    @property
    def snapshot(self) -> Snapshot | None:
        return self.frame.snapshot

    def loaded(self) -> bool:
        return self.snapshot is not None

    def submit(
        self,
        work: Callable[[Driver], T],
        then: Callable[[T], object] | None = None,
        otherwise: Callable[[CwideError], object] | None = None,
    ) -> None:
        """Jobs run in order. Without `otherwise`, an error is reported through `failed`."""
        self.waiting += 1
        self._submitted.emit(Job(work, then, otherwise))

    def set_scheme(self, name: str) -> None:
        camera = self._worker.camera
        self.submit(lambda _: setattr(camera, "scheme", name))

    def inspect(self, address: int | None) -> None:
        camera = self._worker.camera
        self.submit(lambda _: setattr(camera, "selected", address))

    def pause(self) -> None:
        """Ends the job in hand too, and any that wait."""
        interrupt = self._interrupt
        interrupt.set()

        def rest(driver: Driver) -> None:
            interrupt.clear()
            driver.pause()

        self.submit(rest)

    def shut_down(self, last_job: Callable[[Driver], object]) -> None:
        self.pause()
        self.submit(last_job)
        self.closed = True
        self._finishing.emit()
        self._thread.wait()

    @Slot(object)
    def _on_frame(self, frame: Frame) -> None:
        if self.closed:
            return
        self._taken.emit()
        before, self.frame, now = self.frame, frame, perf_counter()
        self.framed.emit(frame)
        blurred = frame.running and before.running and not frame.explanation
        if not blurred:
            for signal in (self.listed, self.queued, self.settled):
                signal.emit(frame)
        elif now - self._turn_began >= _TURN_SECONDS:
            self._turn_began = now
            next(self._turns).emit(frame)
        if frame.stop and frame.stop is not before.stop:
            self.stopped.emit(frame.stop)

    @Slot(object, object)
    def _on_done(self, job: Job, result: object) -> None:
        self.waiting -= 1
        if job.then and not self.closed:
            job.then(result)

    @Slot(object, object)
    def _on_refused(self, job: Job | None, error: CwideError) -> None:
        self.waiting -= job is not None
        if self.closed:
            return
        if job and job.otherwise:
            job.otherwise(error)
        elif not isinstance(error, Interrupted):
            self.failed.emit(str(error))

    @Slot(object, object)
    def _on_crashed(self, job: Job | None, error: Exception) -> None:
        self._on_refused(job, CwideError(f"an internal error occurred: {error!r}"))
        raise error
