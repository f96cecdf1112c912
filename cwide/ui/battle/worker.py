"""The object that owns the battle. All of it runs on the engine's thread."""

from collections.abc import Callable
from dataclasses import dataclass
from threading import Event
from time import perf_counter
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from cwide.debug.debugger import FLAT_OUT, Debugger
from cwide.debug.frame import FrameBuilder
from cwide.errors import CwideError, Interrupted

_FRAME_SECONDS = 1 / 64


@dataclass(frozen=True, eq=False)
class DebuggerRequest:
    work: Callable[[Debugger], Any]
    """This runs on the engine's thread and must touch no widget. The rest run on the GUI's."""
    then: Callable[[Any], object] | None = None
    otherwise: Callable[[CwideError], object] | None = None
    long: bool = False


class DebuggerWorker(QObject):
    framed = Signal(object)
    answered = Signal(object, object)
    """This carries a request with its result or exception, or None with the exception of a run."""

    def __init__(self, interrupt: Event) -> None:
        super().__init__()
        self._debugger = Debugger(interrupt)
        self.frames = FrameBuilder(self._debugger)
        self._changed = self._in_flight = False
        self._frame_due = 0.0
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @Slot(object)
    def perform(self, request: DebuggerRequest) -> None:
        try:
            self.answered.emit(request, request.work(self._debugger))
        except Exception as error:
            self._report(request, error)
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
        try:
            self._work()
        except Interrupted:
            pass
        except Exception as error:
            self._report(None, error)
            if isinstance(error, CwideError) and self._debugger.stop is None:
                # A frame must tell the window that the run has ended.
                self._debugger.pause()
                self._changed = True
                self._timer.start(0)

    def _work(self) -> None:
        debugger = self._debugger
        self._changed |= debugger.tick()
        now = perf_counter()
        if self._changed and not self._in_flight and (now >= self._frame_due or not debugger.goal):
            frame = self.frames.frame()
            self._frame_due = max(self._frame_due + _FRAME_SECONDS, now) if debugger.goal else now
            self._changed, self._in_flight = False, True
            self.framed.emit(frame)
        sampled = self.frames.sample_timeline()
        self._changed |= sampled
        if debugger.goal or sampled:
            unhurried = debugger.goal and debugger.goal.open_ended and debugger.speed != FLAT_OUT
            self._timer.start(2 if unhurried else 0)

    def _report(self, request: DebuggerRequest | None, error: Exception) -> None:
        if not isinstance(error, CwideError):
            self._debugger.goal = None
        self.answered.emit(request, error)
