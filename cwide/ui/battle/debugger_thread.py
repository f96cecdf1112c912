"""The window's end of the debugger's thread. Nothing here waits, until `shut_down`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Event
from typing import Literal, TypeVar

from PySide6.QtCore import QObject, QThread, QTimer, Signal, Slot

from cwide.debug.battle_setup import BattleSetup
from cwide.debug.breakpoints import Breakpoint
from cwide.debug.debugger import Debugger
from cwide.debug.frame import Frame
from cwide.debug.snapshot import Snapshot
from cwide.errors import CwideError, Interrupted
from cwide.ui.battle.worker import DebuggerRequest, DebuggerWorker

T = TypeVar("T")
_TYPING_PAUSE_MS = 250
_STACK_BYTES = 16 << 20  # LLVM needs more than the half megabyte that macOS gives a thread


class DebuggerThread(QObject):
    frame_ready = Signal(object)
    """This carries each `Frame`. Views that do not animate use `follow`."""
    running_changed = Signal()
    failed = Signal(str)
    submitting = Signal()
    """This is emitted before each request, while there is still time to revise the sources."""
    _submitted = Signal(object)
    _taken = Signal()
    _finishing = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.frame = Frame()
        self.waiting = 0
        """The number of requests that have been submitted and not yet answered."""
        self.closed = False
        self._long_requests = 0
        self._after_frame: list[Callable[[], object]] = []
        self._revision = BattleSetup()
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._typing.timeout.connect(self._send_revision)
        self._interrupt = Event()
        self._thread = QThread(self)
        self._thread.setStackSize(_STACK_BYTES)
        self._worker = DebuggerWorker(self._interrupt)
        self._worker.moveToThread(self._thread)
        self._submitted.connect(self._worker.perform)
        self._taken.connect(self._worker.frame_taken)
        self._finishing.connect(self._worker.finish)
        self._worker.framed.connect(self._on_frame)
        self._worker.answered.connect(self._on_answer)

    def start(self) -> None:
        """Start the thread. Requests wait until this is called."""
        self._thread.start()

    @property
    def snapshot(self) -> Snapshot | None:
        return self.frame.snapshot

    def loaded(self) -> bool:
        return self.snapshot is not None

    @property
    def running(self) -> bool:
        return self.frame.running or self._long_requests > 0

    def submit(
        self,
        work: Callable[[Debugger], T],
        then: Callable[[T], object] | None = None,
        otherwise: Callable[[CwideError], object] | None = None,
        long: bool = False,
    ) -> None:
        """Requests run in order, and see the source as it is now, even in mid-keystroke.

        Without `otherwise`, an error is reported through `failed`. A `long` request counts as
        running, so that Pause can end it.
        """
        self.submitting.emit()
        if self._typing.isActive():
            self._send_revision()
        self._send(DebuggerRequest(work, then, otherwise, long))

    def follow(self, show: Callable[[], object], phase: int = 0) -> None:
        """Call `show` for each frame, but for only one blurred frame in 6 and one hurried in 18.

        Slow tables take phases 1 and 2, so that they repaint in different frames.
        """

        def pass_on(frame: Frame) -> None:
            if not frame.blurred or frame.serial % (18 if frame.hurried else 6) == 2 * phase:
                show()

        self.frame_ready.connect(pass_on)

    def when_shown(self, then: Callable[[], object]) -> None:
        """Call `then` once the views show the outcome of every request so far."""
        self.submit(lambda _: None, lambda _: self._after_frame.append(then))

    def load(self, setup: BattleSetup) -> None:
        self._typing.stop()
        self.submit(lambda debugger: debugger.load(setup))

    def revise(self, setup: BattleSetup) -> None:
        """Pass edited sources to the debugger once the typing pauses."""
        self._revision = setup
        self._typing.start()

    def toggle_breakpoint(self, point: Breakpoint) -> None:
        self.submit(lambda debugger: debugger.breakpoints.toggle(point))

    def set_view(self, option: Literal["scheme", "ctrl_held", "selected"], value: object) -> None:
        """Set one of the options of the `FrameBuilder`, on the engine's thread."""
        frames = self._worker.frames
        self._send(DebuggerRequest(lambda _: setattr(frames, option, value)))

    def set_open_files(self, paths: list[Path]) -> None:
        """Tell the debugger which files are in tabs.

        `submit` would make each tab look at its file, which is too early for one being restored.
        """
        self._send(DebuggerRequest(lambda debugger: setattr(debugger, "open_files", paths)))

    def pause(self) -> None:
        """Stop the run, the request in hand and any requests that wait."""
        interrupt = self._interrupt
        interrupt.set()

        def rest(debugger: Debugger) -> None:
            interrupt.clear()
            debugger.pause()

        self._send(DebuggerRequest(rest))

    def shut_down(self, last_request: Callable[[Debugger], object]) -> None:
        self._typing.stop()
        self.pause()
        self.submit(last_request)
        self.closed = True
        self._finishing.emit()
        self._thread.wait()

    def _send(self, request: DebuggerRequest) -> None:
        self._count(request, 1)
        self._submitted.emit(request)

    def _count(self, request: DebuggerRequest, change: int) -> None:
        self.waiting += change
        if request.long and not self.closed:
            self._long_requests += change
            self.running_changed.emit()

    @Slot()
    def _send_revision(self) -> None:
        self._typing.stop()
        self._send(DebuggerRequest(partial(Debugger.revise, setup=self._revision)))

    @Slot(object)
    def _on_frame(self, frame: Frame) -> None:
        if not self.closed:
            self._taken.emit()
            self.frame = frame
            self.frame_ready.emit(frame)
            while self._after_frame:
                self._after_frame.pop(0)()

    @Slot(object, object)
    def _on_answer(self, request: DebuggerRequest | None, outcome: object) -> None:
        if request:
            self._count(request, -1)
        if isinstance(outcome, CwideError):
            self._refuse(request, outcome)
        elif isinstance(outcome, Exception):
            self._refuse(request, CwideError(f"an internal error occurred: {outcome!r}"))
            raise outcome
        elif request and request.then and not self.closed:
            request.then(outcome)

    def _refuse(self, request: DebuggerRequest | None, error: CwideError) -> None:
        if self.closed:
            return
        if request and request.otherwise:
            request.otherwise(error)
        elif not isinstance(error, Interrupted):
            self.failed.emit(str(error))
