"""The entries of the Help menu."""

import platform
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QAction, QTextCursor
from PySide6.QtWidgets import QMessageBox, QWidget

from cwide import __version__
from cwide.ui.actions import Action, Actions
from cwide.ui.editor.code_view import CodeView
from cwide.ui.help.manual import REFERENCE, TUTORIAL, Manual
from cwide.ui.help.shortcuts import ShortcutsDialog
from cwide.ui.theme import Theme


class HelpCommands:
    def __init__(self, window: QWidget, actions: Actions, theme: Theme) -> None:
        self._window, self._actions, self._theme = window, actions, theme
        self.manual: Manual | None = None

    def commands(self) -> list[Action]:
        about, role = partial(_about, self._window), QAction.MenuRole.AboutRole
        return [
            Action("manual", "&Tutorial and Manual", partial(self._show, TUTORIAL), "Help"),
            Action("reference", "Redcode &Reference", self._look_up, "Help", keys=("F1",)),
            Action("shortcuts", "&Keyboard Shortcuts", self._list_keys, "Help", keys=("Shift+F1",)),
            Action("about", "&About cwide", about, "Help", section=90, role=role),
        ]

    def shut_down(self) -> None:
        if self.manual:
            self.manual.hide()
            self.manual.deleteLater()
            self.manual = None

    def _show(self, page: Path) -> Manual:
        manual = self.manual = self.manual or Manual(self._theme)
        manual.setWindowIcon(self._window.windowIcon())
        manual.show()
        manual.raise_()
        manual.activateWindow()
        manual.turn_to(page)
        return manual

    def _look_up(self) -> None:
        word = _word_in(self._window.focusWidget())
        self._show(REFERENCE).page.look_up(word)

    def _list_keys(self) -> None:
        dialog = ShortcutsDialog(self._window, self._actions)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.show()


def _word_in(widget: QWidget | None) -> str:
    if not isinstance(widget, CodeView):
        return ""
    cursor = widget.textCursor()
    cursor.select(QTextCursor.SelectionType.WordUnderCursor)
    return cursor.selectedText()


def _about(window: QWidget) -> None:
    QMessageBox.about(
        window,
        "About cwide",
        f"<h3>cwide {__version__}</h3>"
        "<p>An IDE, debugger and simulator for Core War, the game that D. G. Jones and "
        "A. K. Dewdney described in 1984.</p>"
        f"<p>Free software under the MIT licence. It runs on Python {platform.python_version()}, "
        f"and on Qt {qVersion()} through PySide6, both under the LGPL.</p>",
    )
