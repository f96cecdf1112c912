"""The object that owns the battle. All of it runs on the engine's thread."""

from collections.abc import Callable
from dataclasses import dataclass
from threading import Event
from time import perf_counter
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from cwide.debug.debugger import FLAT_OUT, Driver
from cwide.debug.frame import Camera
from cwide.errors import CwideError, Interrupted

_FRAME_SECONDS = 1 / 64


@dataclass(frozen=True, eq=False)
class Job:
    work: Callable[[Driver], Any]
    """Runs on the engine's thread, so it must touch no widget. The others run on the GUI's."""
    then: Callable[[Any], object] | None = None
    otherwise: Callable[[CwideError], object] | None = None


class Worker(QObject):
    framed = Signal(object)
    done = Signal(object, object)
    refused = Signal(object, object)
    crashed = Signal(object, object)

    def __init__(self, interrupt: Event) -> None:
        super().__init__()
        self._driver = Driver(interrupt)
        self.camera = Camera(self._driver)
        self._changed = self._in_flight = False
        self._frame_due = 0.0
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @Slot(object)
    def perform(self, job: Job) -> None:
        self._guarded(job, lambda: self.done.emit(job, job.work(self._driver)))
        self._changed = True
        self._timer.start(0)

    @Slot()
    def frame_taken(self) -> None:
        self._in_flight = False
        if not self._timer.isActive():
            self._timer.start(0)

    @Slot()
    def finish(self) -> None:
        self._timer.stop()
        self.thread().quit()

    @Slot()
    def _tick(self) -> None:
        self._guarded(None, self._work)

    def _work(self) -> None:
        driver = self._driver
        self._changed |= driver.tick()
        now = perf_counter()
        if self._changed and not self._in_flight and (now >= self._frame_due or not driver.goal):
            frame = self.camera.frame()
            self._frame_due = max(self._frame_due + _FRAME_SECONDS, now) if driver.goal else now
            self._changed, self._in_flight = False, True
            self.framed.emit(frame)
        surveyed = self.camera.survey()
        self._changed |= surveyed
        if driver.goal or surveyed:
            unhurried = driver.goal and driver.goal.open_ended and driver.speed != FLAT_OUT
            self._timer.start(2 if unhurried else 0)

    def _guarded(self, job: Job | None, work: Callable[[], object]) -> None:
        try:
            work()
        except Interrupted as error:
            if job:
                self.refused.emit(job, error)
        except CwideError as error:
            self.refused.emit(job, error)
            self._recover(job)
        except Exception as error:
            self._driver.goal = None
            self.crashed.emit(job, error)

    def _recover(self, job: Job | None) -> None:
        """A run that failed has ended, and the window has to hear of that."""
        if job is None and self._driver.stop is None:
            self._driver.pause()
            self._changed = True
            self._timer.start(0)
