"""The entries of the Help menu."""

import platform
from functools import partial
from pathlib import Path

from PySide6.QtCore import qVersion
from PySide6.QtGui import QAction, QTextCursor
from PySide6.QtWidgets import QMessageBox, QWidget

from cwide import __version__
from cwide.arena.exercises.exercise import all_exercises
from cwide.ui.actions import Action
from cwide.ui.declared_settings import EXERCISES_PASSED, MANUAL_PAGE
from cwide.ui.editor.code_view import CodeView
from cwide.ui.editor.info_bar import InfoBar
from cwide.ui.help.contents import GLOSSARY, PAGES, REFERENCE, TUTORIAL
from cwide.ui.help.desk import Desk
from cwide.ui.help.exercise_bar import ExerciseBar
from cwide.ui.help.manual import Manual
from cwide.ui.help.page_text import EXERCISE_LIST
from cwide.ui.panels.docks import Docks
from cwide.ui.services import Services


class HelpCommands:
    def __init__(self, window: QWidget, services: Services, docks: Docks) -> None:
        self._window, self._services, self._docks = window, services, docks
        self.manual: Manual | None = None
        self.offer = InfoBar(services.theme)
        self.desk = Desk(window, services)
        docks.rearranged.connect(self._follow_layout)

    def commands(self) -> list[Action]:
        about, role = partial(_about, self._window), QAction.MenuRole.AboutRole
        return [
            Action("lessons", "&Learn Redcode", self._learn, "Help"),
            Action("exercises", "Lessons and &Challenges", self._list, "Help"),
            Action("manual", "&Tutorial and Manual", partial(self._show, TUTORIAL), "Help"),
            Action("glossary", "&Glossary", partial(self._show, GLOSSARY), "Help"),
            Action("reference", "Redcode &Reference", self._look_up, "Help", keys=("F1",)),
            Action("about", "&About cwide", about, "Help", section=90, role=role),
        ]

    def offer_lessons(self) -> None:
        text = "New to Core War? Short lessons and challenges lead from one instruction to a hill."
        self.offer.offer(
            text, {"Learn Redcode": self._learn, "Not Now": self._services.editor.setFocus}
        )

    def shut_down(self) -> None:
        self.desk.keep_edits()
        if self.manual:
            self.manual.exercise_bar.shut_down()

    def _load(self) -> Manual:
        if not self.manual:
            bar = ExerciseBar(self._services, self._docks, self.desk)
            self.manual = Manual(self._services, self._close, bar)
            self._docks["manual"].setWidget(self.manual)
            self.manual.show()
        return self.manual

    def _follow_layout(self) -> None:
        if self._docks.manual_shown and not self.manual:
            last = self._services.settings[MANUAL_PAGE]
            self._load().turn_to(next((page for page in PAGES if page.stem == last), TUTORIAL))

    def _show(self, page: Path) -> Manual:
        manual = self._load()
        self.offer.hide()
        self._docks.switch(self._docks.layout, manual=True)
        self._docks.bring_forward("manual")
        manual.turn_to(page)
        self._services.settings[MANUAL_PAGE] = page.stem
        return manual

    def _close(self) -> None:
        self._docks.switch(self._docks.layout, manual=False)
        self._services.settings[MANUAL_PAGE] = ""
        self._services.editor.setFocus()

    def _learn(self) -> None:
        """Open the first lesson or challenge that has not been passed."""
        passed = self._services.settings[EXERCISES_PASSED]
        unpassed = (exercise.path for exercise in all_exercises() if exercise.name not in passed)
        self._show(next(unpassed, EXERCISE_LIST))

    def _list(self) -> None:
        self._show(EXERCISE_LIST)

    def _look_up(self) -> None:
        word = _word_in(self._window.focusWidget())
        self._show(REFERENCE).page.look_up(word)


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
