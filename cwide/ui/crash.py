"""An unexpected exception is logged and shown, and the window carries on."""

import logging
import platform
import sys
import threading
import traceback
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

import PySide6
from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtWidgets import QMessageBox, QWidget

from cwide import __version__
from cwide.ui.widgets.plain_text import message_box

_log = logging.getLogger("cwide")


def install_crash_dialog(window: QWidget, folder: Path) -> None:
    """From now on, exceptions on any thread go to `cwide.log` in `folder` and to a dialog."""
    reporter = _CrashReporter(window, folder / "cwide.log")
    sys.excepthook = reporter.report
    threading.excepthook = lambda hook: reporter.report(
        hook.exc_type, hook.exc_value, hook.exc_traceback
    )


class _CrashReporter(QObject):
    _raised = Signal(str)

    def __init__(self, window: QWidget, log: Path) -> None:
        super().__init__(window)
        self._window = window
        self._box: QMessageBox | None = None
        self._shown: set[str] = set()
        self._raised.connect(self._show, Qt.ConnectionType.QueuedConnection)
        try:
            log.parent.mkdir(parents=True, exist_ok=True)
            handler = RotatingFileHandler(log, maxBytes=1 << 20, backupCount=1, encoding="utf-8")
        except OSError as error:
            self._where = f"The log {log} cannot be written: {error.strerror}."
        else:
            handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
            _log.addHandler(handler)
            self._where = f"The details are in {log}."

    def report(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        details = (
            f"cwide {__version__}, Python {platform.python_version()}, "
            f"PySide6 {PySide6.__version__}, {platform.platform()}\n"
            + "".join(traceback.format_exception(kind, error, trace))
        )
        _log.error("%s", details)
        self._raised.emit(details)

    @Slot(str)
    def _show(self, details: str) -> None:
        # A fault in a paint or a timer repeats, and must not bury the window in dialogs.
        if details in self._shown or (self._box and self._box.isVisible()):
            return
        self._shown.add(details)
        self._box = message_box(
            self._window,
            f"cwide met an error that it did not expect:\n{details.splitlines()[-1][:300]}",
            f"Your warriors are still open and can be saved. {self._where}",
        )
        self._box.setIcon(QMessageBox.Icon.Critical)
        self._box.setStandardButtons(QMessageBox.StandardButton.Ok)
        self._box.setDetailedText(details)
        self._box.open()
