"""The panel that shows the pages of docs/ and the Redcode reference."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextCursor, QTextDocument
from PySide6.QtWidgets import (
    QComboBox,
    QLineEdit,
    QSizePolicy,
    QWidget,
)

from cwide.arena.exercises.exercise import all_exercises, exercise_at
from cwide.files import bundled
from cwide.ui.declared_settings import MANUAL_PAGE
from cwide.ui.help.exercise_bar import ExerciseBar
from cwide.ui.help.page import ManualPage
from cwide.ui.help.page_text import EXERCISE_LIST, page_text
from cwide.ui.services import Services
from cwide.ui.widgets.basic import IconButton, PlainLabel
from cwide.ui.widgets.keys import LocalKeys
from cwide.ui.widgets.layouts import column, row

TUTORIAL = bundled("docs") / "tutorial.md"
REFERENCE = bundled("resources") / "reference.md"


PAGES = {
    TUTORIAL: "Tutorial",
    EXERCISE_LIST: "Lessons and challenges",
    **{exercise.path: exercise.heading for exercise in all_exercises()},
    REFERENCE: "Redcode reference",
    **{
        bundled("docs") / f"{name}.md": title
        for name, title in {
            "window": "The window",
            "editor": "The editor",
            "debugger": "The debugger",
            "console": "The console",
            "anatomy": "The anatomy",
            "replay": "A round to show a friend",
            "arena": "The arena",
            "autopsy": "The autopsy",
            "workshop": "The workshop",
            "building": "Building from parts",
            "warriors": "The bundled warriors",
            "redcode": "Files and limits",
            "rules": "Rules and hills",
            "machines/dewdney": "1984: Dewdney",
            "machines/bjorke": "COREWARS 2.00",
            "machines/cw30": "COREWARS 3.0",
            "machines/icws86": "ICWS'86",
            "machines/acorn": "The Archimedes",
            "command-line": "The command line",
            "pmars": "In place of pMARS",
            "api": "The Python API",
            "cluster": "Several machines",
            "installing": "Installing",
            "performance": "Performance",
            "architecture": "Architecture",
            "releasing": "Building and releasing",
        }.items()
    },
}


class Manual(QWidget):
    def __init__(self, services: Services, close: Callable[[], object], bar: ExerciseBar) -> None:
        super().__init__()
        theme, self._settings, self.exercise_bar = services.theme, services.settings, bar
        self.page = ManualPage(theme, partial(page_text, settings=services.settings))
        self.back = IconButton(theme, "arrow-left", "Back", self.page.backward)
        self.back.setEnabled(False)
        self.close_button = IconButton(theme, "close", "Close the manual", close)
        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self.verdict = PlainLabel()
        self.verdict.hide()
        self.pages, self.headings = _drop_down("Pages"), _drop_down("Headings on this page")
        self.pages.addItems(list(PAGES.values()))
        tools = row(self.back, self.pages, self.close_button), row(self.headings, self.search)
        self.setLayout(column(*tools, self.verdict, self.page, bar, grows=self.page))
        self.setFocusProxy(self.page)
        self.page.turned.connect(self._arrive)
        self.page.backwardAvailable.connect(self.back.setEnabled)
        self.pages.activated.connect(lambda index: self.turn_to(list(PAGES)[index]))
        self.headings.activated.connect(lambda at: self.page.show_heading(self.page.headings[at]))
        self.search.textEdited.connect(self._search_from_top)
        self.search.returnPressed.connect(self._search_on)
        bar.page_chosen.connect(self.turn_to)
        bar.hint_opened.connect(self.page.show_new_section)
        LocalKeys(self.page, {"Ctrl+F": self.search.setFocus, "Alt+Left": self.page.backward})

    @property
    def path(self) -> Path:
        return Path(self.page.url.toLocalFile())

    def turn_to(self, path: Path) -> None:
        if path != self.path:
            self.page.setSource(QUrl.fromLocalFile(path))

    def _arrive(self) -> None:
        self._settings[MANUAL_PAGE] = self.path.stem
        self.pages.setCurrentIndex(list(PAGES).index(self.path))
        self.headings.clear()
        for heading in self.page.headings:
            indent = "    " * (heading.blockFormat().headingLevel() - 2)
            self.headings.addItem(indent + heading.text())
        self.exercise_bar.show_exercise(exercise_at(self.path))

    def _say(self, verdict: str) -> None:
        self.verdict.setText(verdict)
        self.verdict.setVisible(bool(verdict))

    def _search_from_top(self) -> None:
        """Half a word must not turn the page."""
        text = self.search.text()
        self.page.moveCursor(QTextCursor.MoveOperation.Start)
        found = self.page.find_next(text)
        hint = "Enter finds the next." if found else "Not on this page. Enter tries the others."
        self._say(hint if text else "")

    def _search_on(self) -> None:
        """Through the rest of this page, then the pages after it, and round to its top."""
        text, paths = self.search.text(), list(PAGES)
        if not text or self.page.find_next(text):
            return
        after = paths.index(self.path) + 1
        for path in paths[after:] + paths[:after]:
            if text.casefold() in _plain_text(path).casefold():
                self.turn_to(path)
                self._search_from_top()
                return
        self._say("Not in the manual.")


@cache
def _plain_text(path: Path) -> str:
    document = QTextDocument()
    document.setMarkdown(page_text(path))
    return document.toPlainText()


def _drop_down(name: str) -> QComboBox:
    box = QComboBox(placeholderText=name, minimumContentsLength=12, maxVisibleItems=32)
    box.setAccessibleName(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return box
