"""Keys that mean the same, and keys of one widget."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
"""The second is on the keypad."""
DELETE = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
"""A Mac's key marked Delete is the second."""


class LocalKeys(QObject):
    """Keys that mean something else than in the menus, while the focus is in this widget."""

    def __init__(self, widget: QWidget, keys: Mapping[str, Callable[[], object]]) -> None:
        super().__init__(widget)
        self._keys = keys
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        key = Qt.Key.Key_Return if event.key() in ENTER else Qt.Key(event.key())
        if run := self._keys.get(QKeySequence(QKeyCombination(modifiers, key)).toString()):
            event.accept()
            if event.type() == QEvent.Type.KeyPress:
                run()
        return run is not None
