"""The changes that bring the settings of an earlier version up to date. Each runs once."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec
from PySide6.QtCore import QSettings


def _gather_layouts(store: QSettings) -> None:
    """Version 1 had a second key for the debugging layout, and kept only Qt's state of each."""
    states: dict[str, Any] = {}
    with suppress(msgspec.DecodeError):
        states["debugging"] = msgspec.json.decode(str(store.value("window/layout")), type=bytes)
    with suppress(msgspec.DecodeError):
        states |= msgspec.json.decode(str(store.value("window/layouts")), type=dict[str, bytes])
    # In this layout the arena covered the manual.
    states.pop("arena with the manual", None)
    layouts = {name: {"state": state} for name, state in states.items()}
    store.setValue("window/layouts", msgspec.json.encode(layouts).decode())
    store.remove("window/layout")


MIGRATIONS: dict[int, Callable[[QSettings], None]] = {1: _gather_layouts}
"""Each migration takes a file from its version to the next."""
