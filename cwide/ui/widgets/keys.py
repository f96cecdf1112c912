"""How keys differ between systems, and keys that belong to one widget."""

import sys
from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemView, QWidget

SYSTEM = sys.platform
"""The system whose keyboard the keys are bound for. Tests change it."""
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
"""The Enter key of the main keyboard, and that of the keypad."""
DELETE = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
"""A Mac's key marked Delete is Qt's Backspace, so both keys delete."""

# On macOS Qt's Ctrl is Cmd, and its Meta is the Control key.
_TAKEN_BY_MACOS = {"Ctrl+Space", "Ctrl+`", "Ctrl+H", "Ctrl+Tab", "Ctrl+Shift+Tab"}
_Modifier = Qt.KeyboardModifier
_COMMAND_MODIFIERS = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
# Windows reports AltGr as Ctrl+Alt. With S, both it and a Mac's Option key type a Polish ś.
_TYPING_MODIFIERS = {
    "win32": _Modifier.ControlModifier | _Modifier.AltModifier,
    "darwin": _Modifier.AltModifier,
}


def key_sequences(key: str | QKeySequence.StandardKey) -> list[QKeySequence]:
    """Translate a key, written as it is on Linux, into the keys that this system can use."""
    if not isinstance(key, str):
        return QKeySequence.keyBindings(key)
    if SYSTEM == "darwin" and key in _TAKEN_BY_MACOS:
        key = key.replace("Ctrl", "Meta")
    elif SYSTEM == "win32" and types_text(QKeySequence(key)):
        key = key.replace("Ctrl+Alt", "Shift+Alt")
    return [QKeySequence(key)]


def first_key(sequence: QKeySequence) -> QKeyCombination:
    return sequence[0]  # type: ignore[index, no-any-return]


def types_text(sequence: QKeySequence) -> bool:
    """Tell whether typing needs this key on some keyboard, so that no command may have it."""
    combination = first_key(sequence)
    key, held = combination.key(), combination.keyboardModifiers() & _COMMAND_MODIFIERS
    if not held:
        return not Qt.Key.Key_F1 <= key <= Qt.Key.Key_F35
    is_character = key < Qt.Key.Key_Escape
    return is_character and held == _TYPING_MODIFIERS.get(SYSTEM)


def is_command_key(widget: QWidget, event: QKeyEvent) -> bool:
    """Tell whether one of the window's commands is bound to the key that was pressed."""
    if not event.modifiers() & _COMMAND_MODIFIERS:
        return False
    pressed = _pressed(event)
    return any(pressed in action.shortcuts() for action in widget.window().actions())


def activate_current_row(view: QAbstractItemView) -> None:
    """Do what Qt does for Enter on every system but macOS."""
    if view.currentIndex().isValid():
        view.activated.emit(view.currentIndex())


def activate_with_enter(view: QAbstractItemView) -> None:
    """Make Enter emit `activated` on macOS too. A `Table` does so by itself."""
    LocalKeys(view, {"Return": lambda: activate_current_row(view)})


class LocalKeys(QObject):
    """Keys that mean something other than in the menus, while the focus is in one widget."""

    def __init__(self, widget: QWidget, keys: Mapping[str, Callable[[], object]]) -> None:
        super().__init__(widget)
        self._keys = {key_sequences(key)[0].toString(): run for key, run in keys.items()}
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        if run := self._keys.get(_pressed(event).toString()):
            event.accept()
            if event.type() == QEvent.Type.KeyPress:
                run()
        return run is not None


def _pressed(event: QKeyEvent) -> QKeySequence:
    # macOS counts the arrow keys as part of the keypad.
    modifiers = event.modifiers() & ~_Modifier.KeypadModifier
    key = Qt.Key.Key_Return if event.key() in ENTER else Qt.Key(event.key())
    return QKeySequence(QKeyCombination(modifiers, key))
