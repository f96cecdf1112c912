"""Start the application."""

import gc
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from cwide import __version__
from cwide.files import home_folder
from cwide.ui.crash import install_crash_dialog
from cwide.ui.settings import Settings
from cwide.ui.window import MainWindow

_COLLECT_MS, _GATHER_MS = 500, 100
_THAW_AFTER = 600
"""The number of collections, five minutes' worth, after which frozen objects are walked again."""
_SWITCH_SECONDS = 0.0002


class GarbageCollector(QObject):
    """The settings and the timer that let Python share a process with Qt and a busy thread."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # Each call from Qt into Python waits for the lock this long, and a frame makes hundreds.
        sys.setswitchinterval(_SWITCH_SECONDS)
        # Left to itself the collector may run on the engine's thread, and destroy a widget there.
        gc.disable()
        self._modules = self._frozen_for = 0
        timer = QTimer(self, interval=_COLLECT_MS)
        timer.timeout.connect(self._collect)
        timer.start()

    def _collect(self) -> None:
        young, middle, old = gc.get_count()
        self._frozen_for += 1
        modules, self._modules = self._modules, len(sys.modules)
        if modules != self._modules or young > 20_000:
            # The objects that importing and compiling make are there to stay, and are slow to walk.
            gc.freeze()
            self._frozen_for = 1
        elif self._frozen_for > _THAW_AFTER and QApplication.activeWindow() is None:
            # Some frozen objects do die. A full walk is put off until the player is in another
            # program.
            gc.unfreeze()
            gc.collect()
            gc.freeze()
            self._frozen_for = 1
        elif young > 700:
            gc.collect(2 if old > 10 else 1 if middle > 10 else 0)


class FileOpenFilter(QObject):
    """A filter for the events by which macOS, in place of arguments, asks to open documents."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._paths: list[Path] = []
        self._gathering = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._gathering.timeout.connect(self._open)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._paths.append(Path(event.file()))
            self._gathering.start()
            return True
        return False

    def _open(self) -> None:
        paths, self._paths = self._paths, []
        self._window.workspace.open_files(paths)


def open_window(folder: Path, paths: Sequence[Path]) -> MainWindow:
    window = MainWindow(Settings(folder))
    window.show()
    window.workspace.begin(paths)
    if sys.platform == "darwin" and (app := QApplication.instance()):
        app.installEventFilter(FileOpenFilter(window))
    # Loading the engine competes for Python's lock, so the window is painted first.
    QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    window.services.debugger.start()
    return window


def application() -> QApplication:
    existing = QApplication.instance()
    app = existing if isinstance(existing, QApplication) else QApplication(["cwide"])
    app.setApplicationName("cwide")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("cwide")
    GarbageCollector(app)
    return app


def run(paths: Sequence[Path]) -> int:
    app, folder = application(), home_folder()
    window = open_window(folder, paths)
    install_crash_dialog(window, folder)
    window.compiler.begin()
    signal.signal(signal.SIGINT, lambda *_: QTimer.singleShot(0, window.close))
    return app.exec()
