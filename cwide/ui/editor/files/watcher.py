"""Learn that files may have changed on the disk."""

import os
from collections.abc import Collection
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer
from PySide6.QtGui import QGuiApplication

_SETTLE_MS = 150
"""Other editors delete or empty a file for a moment while they save it."""


class FileWatcher(QTimer):
    """A timer that runs out soon after any of the watched files may have changed."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, singleShot=True, interval=_SETTLE_MS)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(self.look_soon)
        self._watcher.directoryChanged.connect(self.look_soon)
        if isinstance(application := QGuiApplication.instance(), QGuiApplication):
            # Network drives do not report their changes.
            application.applicationStateChanged.connect(self.look_soon)

    def look_soon(self) -> None:
        if not self.isActive():
            self.start()

    def watch_only(self, files: Collection[Path]) -> None:
        """Watch these files, and their folders for those that are missing or get renamed."""
        wanted = {str(place) for file in files for place in (file, file.parent)}
        watched = {*self._watcher.files(), *self._watcher.directories()}
        for place in watched - wanted:
            self._watcher.removePath(place)
        for place in filter(os.path.exists, wanted - watched):
            self._watcher.addPath(place)
