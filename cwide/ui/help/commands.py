"""The entries of the Help menu."""

import platform
from functools import cache

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QAction, QTextCursor
from PySide6.QtWidgets import QMessageBox, QWidget

from cwide import __version__
from cwide.ui.actions import Action, Actions
from cwide.ui.editor.code_view import CodeView
from cwide.ui.help.reference import Reference
from cwide.ui.help.shortcuts import Shortcuts
from cwide.ui.theme import Theme


def help_commands(window: QWidget, actions: Actions, theme: Theme) -> list[Action]:
    @cache
    def reference() -> Reference:
        return Reference(window, theme)

    def show_reference() -> None:
        word = _word_in(window.focusWidget())
        reference().show()
        reference().raise_()
        reference().activateWindow()
        reference().look_up(word)

    def show_shortcuts() -> None:
        dialog = Shortcuts(window, actions)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.show()

    return [
        Action("reference", "Redcode &Reference", show_reference, "Help", keys=("F1",)),
        Action("shortcuts", "&Keyboard Shortcuts", show_shortcuts, "Help", keys=("Shift+F1",)),
        Action(
            "about",
            "&About cwide",
            lambda: _about(window),
            "Help",
            section=90,
            role=QAction.MenuRole.AboutRole,
        ),
    ]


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
