"""Where the window keeps what it remembers. `declared_settings.py` lists what that is."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from PySide6.QtCore import QObject, QSettings, QTimer, Signal

from cwide.ui.settings_migrations import MIGRATIONS

VERSION = 2
_SYNC_MS = 1000

T = TypeVar("T")


@dataclass(frozen=True)
class Setting(Generic[T]):
    key: str
    type: Any
    """Any type that msgspec can check, such as `list[str]` or a dataclass."""
    default: T
    title: str = ""
    """The label in the Preferences dialog, which offers only the settings that have one."""


class Settings(QObject):
    """An INI file whose values are JSON. A value that cannot be read gives the default."""

    changed = Signal(object)
    """This carries the `Setting`."""
    failed = Signal(str)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder
        """The window stores everything else in this folder too."""
        self._store = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)
        self._values: dict[str, str] = {}
        """What has been set since the start."""
        self._complained = False
        self._sync = QTimer(self, singleShot=True, interval=_SYNC_MS)
        self._sync.timeout.connect(self.flush)
        written = str(self._store.value("version"))
        version = int(written) if written.isdecimal() else VERSION
        self._newer = version > VERSION
        if not self._newer:
            for earlier, migrate in MIGRATIONS.items():
                if earlier >= version:
                    migrate(self._store)
            self._store.setValue("version", VERSION)

    def __getitem__(self, setting: Setting[T]) -> T:
        text = self._values.get(setting.key) or str(self._store.value(setting.key))
        try:
            value: T = msgspec.json.decode(text, type=setting.type)
        except msgspec.DecodeError:
            return setting.default
        return value

    def __setitem__(self, setting: Setting[T], value: T) -> None:
        text = msgspec.json.encode(value).decode()
        if text != self._values.get(setting.key):
            self._values[setting.key] = text
            if not self._newer:
                self._store.setValue(setting.key, text)
            self._sync.start()
            self.changed.emit(setting)

    def toggle(self, setting: Setting[bool]) -> None:
        self[setting] = not self[setting]

    def follow(
        self, setting: Setting[T], show: Callable[[], object], owner: QObject | None = None
    ) -> None:
        """Call `show` whenever this setting changes, for as long as any `owner` lives."""
        link = self.changed.connect(lambda changed: changed is setting and show())
        if owner:
            owner.destroyed.connect(lambda: QObject.disconnect(link))

    def flush(self) -> None:
        """Write the settings, and say once if they cannot be kept."""
        self._store.sync()
        unwritten = self._store.status() is QSettings.Status.AccessError
        if (self._newer or unwritten) and not self._complained:
            self._complained = True
            cause = "is from a newer cwide" if self._newer else "cannot be written"
            self.failed.emit(
                f"changes to the settings are not kept: {self._store.fileName()} {cause}"
            )
