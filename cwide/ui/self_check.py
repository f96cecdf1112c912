"""Drive the window through a first battle, to show that an installation is whole."""

import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from cwide.debug.breakpoints import Breakpoint, Kind
from cwide.debug.debugger import FLAT_OUT
from cwide.debug.reports.dump import FORMATS, dump
from cwide.debug.stops import Reason, Stop
from cwide.errors import CwideError
from cwide.files import write_atomically
from cwide.ui.app import application, open_window
from cwide.ui.window import MainWindow

_PATIENCE_SECONDS = 180  # the first start compiles the engine
_POLL_MS = 20
_BREAKPOINT = Breakpoint(Kind.PROCESSES, count=500)  # the first battle has a replicator
# Between them, these need every library and bundled file that the main window does not.
_OTHER_WINDOWS = ("manual", "reference", "tune")


def run(folder: Path) -> Stop:
    """Where the battle stopped. Anything that goes wrong on the way is a `CwideError`."""
    application()
    with TemporaryDirectory() as settings:
        check, hook = _Check(folder), sys.excepthook
        sys.excepthook = lambda *raised: check.fail("".join(traceback.format_exception(*raised)))
        window = open_window(Path(settings), [])
        try:
            return check.drive(window)
        finally:
            window.close()
            sys.excepthook = hook


class _Check:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._faults: list[str] = []

    def fail(self, fault: str) -> None:
        self._faults.append(fault)

    def drive(self, window: MainWindow) -> Stop:
        engine = window.parts.engine
        engine.failed.connect(self.fail)
        self._await("the window", window.windowHandle().isExposed)
        self._photograph(window, "start")
        engine.submit(lambda driver: driver.session)  # raises what kept the battle from loading
        self._await("the first battle", engine.loaded)
        engine.submit(lambda driver: driver.put_breakpoint(_BREAKPOINT))
        window.parts.transport.set_speed(FLAT_OUT)
        window.parts.transport.set_pauses_after_round(False)
        stops: list[Stop] = []
        engine.stopped.connect(stops.append)
        window.commands["run"].trigger()
        self._await("the breakpoint", lambda: any(it.reason is Reason.BREAKPOINT for it in stops))
        assert engine.snapshot is not None
        for format in FORMATS:
            write_atomically(self._folder / f"core.{format}", dump(engine.snapshot, format))
        self._photograph(window, "window")
        for name in _OTHER_WINDOWS:
            self._open(window, name)
        return stops[-1]

    def _open(self, window: MainWindow, name: str) -> None:
        def shown() -> list[QWidget]:
            return [it for it in QApplication.topLevelWidgets() if it.isVisible() and it != window]

        window.commands[name].trigger()
        self._await(f"the {name} window", lambda: bool(shown()))
        for other in shown():
            self._photograph(other, name)
            other.close()

    def _photograph(self, widget: QWidget, name: str) -> None:
        path = self._folder / f"{name}.png"
        QApplication.processEvents()  # or a label that has just grown is caught at its old width
        if not widget.grab().save(str(path)):
            raise CwideError(f"the self-check failed: cannot write {path}")

    def _await(self, what: str, done: Callable[[], bool]) -> None:
        deadline, loop = time.monotonic() + _PATIENCE_SECONDS, QEventLoop()
        while time.monotonic() < deadline:
            QTimer.singleShot(_POLL_MS, loop.quit)
            loop.exec()
            if self._faults:
                raise CwideError(f"the self-check failed, waiting for {what}: {self._faults[0]}")
            if done():
                return
        raise CwideError(f"the self-check failed: {what} did not come in {_PATIENCE_SECONDS} s")
