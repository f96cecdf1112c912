"""Makes Qt treat keys as it does on macOS, for `pytest --macos-keys`."""

import inspect
import re
from contextlib import contextmanager

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeySequence, qt_set_sequence_auto_mnemonic
from PySide6.QtWidgets import QAbstractItemView, QApplication, QPlainTextEdit, QTableView

from cwide.ui.widgets import keys

# A Mac's text editor keeps these for moving and selecting, as Qt's qplatformtheme.cpp lists them.
TEXT_KEYS = [
    QKeySequence(f"{shift}{modifier}+{arrow}")
    for shift in ("", "Shift+")
    for modifier in ("Alt", "Ctrl")
    for arrow in ("Left", "Right", "Up", "Down")
]
_DIFFERING_KEYS = re.compile(r"Alt\+|Ctrl\+(Space|`|H\b|Tab|Shift\+Tab)")


def presses_differing_keys(test):
    return bool(_DIFFERING_KEYS.search(inspect.getsource(test)))


@contextmanager
def macos_keys():
    """Mnemonics are off, Enter activates no row, and text editors claim Option with an arrow."""
    table_key_press, editor_event = QTableView.keyPressEvent, QPlainTextEdit.event

    def key_press(table, event):
        if event.key() in keys.ENTER:
            event.ignore()
        else:
            table_key_press(table, event)

    def claim_text_keys(editor, event):
        offered = event.type() == QEvent.Type.ShortcutOverride
        if offered and QKeySequence(event.keyCombination()) in TEXT_KEYS:
            event.accept()
            return True
        return editor_event(editor, event)

    def deafen(_, focused):
        if isinstance(focused, QAbstractItemView) and _leaves_enter_to_qt(focused):
            _DeafToEnter(focused)

    application = QApplication.instance()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(keys, "SYSTEM", "darwin")
        patch.setattr(QTableView, "keyPressEvent", key_press)
        patch.setattr(QPlainTextEdit, "event", claim_text_keys)
        application.focusChanged.connect(deafen)
        had_mnemonics = not QKeySequence.mnemonic("&A").isEmpty()
        qt_set_sequence_auto_mnemonic(False)
        yield
        qt_set_sequence_auto_mnemonic(had_mnemonics)
        application.focusChanged.disconnect(deafen)


def _leaves_enter_to_qt(view):
    in_drop_down_list = view.window() is QApplication.activePopupWidget()
    return not (in_drop_down_list or isinstance(view, QTableView) or view.findChild(keys.LocalKeys))


class _DeafToEnter(QObject):
    def __init__(self, view):
        super().__init__(view)
        view.installEventFilter(self)

    def eventFilter(self, _, event):
        if event.type() == QEvent.Type.KeyPress and event.key() in keys.ENTER:
            event.ignore()
            return True
        return False
