"""What the window remembers. Each setting is declared once, beside the code that uses it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from PySide6.QtCore import QSettings

VERSION = 1
T = TypeVar("T")


@dataclass(frozen=True)
class Setting(Generic[T]):
    key: str
    type: Any
    """Anything that msgspec can check, as `list[str]` or a dataclass."""
    default: T


class Settings:
    """An INI file whose values are JSON. A value that cannot be read gives the default."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        """For everything else that the window stores, too."""
        self._store = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)
        if not self._store.contains("version"):
            self._store.setValue("version", VERSION)

    def __getitem__(self, setting: Setting[T]) -> T:
        try:
            value: T = msgspec.json.decode(str(self._store.value(setting.key)), type=setting.type)
        except msgspec.DecodeError:
            return setting.default
        return value

    def __setitem__(self, setting: Setting[T], value: T) -> None:
        self._store.setValue(setting.key, msgspec.json.encode(value).decode())

    def flush(self) -> None:
        self._store.sync()
