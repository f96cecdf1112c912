"""Drive the window through a first battle, to show that an installation is whole."""

import sys
import time
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from cwide.debug.breakpoints import Breakpoint, BreakpointKind
from cwide.debug.debugger import FLAT_OUT
from cwide.debug.frame import Frame
from cwide.debug.reports.dump import FORMATS, dump
from cwide.debug.stops import Stop, StopReason
from cwide.errors import CwideError
from cwide.ui.app import application, open_window
from cwide.ui.declared_settings import PAUSE_AFTER_ROUND
from cwide.ui.window import MainWindow
from cwide.writing import write_atomically

_PATIENCE_SECONDS = 180  # the first start compiles the engine
_POLL_MS = 20
_BREAKPOINT = Breakpoint(BreakpointKind.PROCESSES, count=500)  # the first battle has a replicator
# Between them, these need every library and bundled file that the main window does not.
_OTHER_PANELS = {"lessons": "manual", "reference": "manual", "tune": "arena"}


def run(folder: Path) -> Stop:
    """Return where the battle stopped, or raise `CwideError` if anything goes wrong on the way."""
    application()
    with TemporaryDirectory() as settings:
        check, hook = _SelfCheck(folder), sys.excepthook
        sys.excepthook = lambda *raised: check.fail("".join(traceback.format_exception(*raised)))
        window = open_window(Path(settings), [])
        try:
            return check.drive(window)
        finally:
            window.close()
            sys.excepthook = hook


class _SelfCheck:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._faults: list[str] = []

    def fail(self, fault: str) -> None:
        self._faults.append(fault)

    def drive(self, window: MainWindow) -> Stop:
        debugger = window.services.debugger
        debugger.failed.connect(self.fail)
        self._await("the window", window.windowHandle().isExposed)
        self._photograph(window, "start")
        debugger.submit(
            lambda debugger: debugger.session
        )  # This raises whatever kept the battle from loading.
        self._await("the first battle", debugger.loaded)
        debugger.submit(lambda debugger: debugger.put_breakpoint(_BREAKPOINT))
        window.services.run_controller.set_speed(FLAT_OUT)
        window.services.settings[PAUSE_AFTER_ROUND] = False
        window.commands["run"].trigger()
        self._await("the breakpoint", lambda: _at_breakpoint(debugger.frame))
        stop = debugger.frame.stop
        assert debugger.snapshot and stop
        for format in FORMATS:
            write_atomically(self._folder / f"core.{format}", dump(debugger.snapshot, format))
        self._photograph(window, "window")
        for command, dock in _OTHER_PANELS.items():
            window.commands[command].trigger()
            self._await(f"the {dock}", partial(window.panels.docks.in_front, dock))
            self._photograph(window, command)
        return stop

    def _photograph(self, widget: QWidget, name: str) -> None:
        path = self._folder / f"{name}.png"
        # Otherwise a label that has just grown is caught at its old width.
        QApplication.processEvents()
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


def _at_breakpoint(frame: Frame) -> bool:
    return frame.stop is not None and frame.stop.reason is StopReason.BREAKPOINT
