"""The window that shows the pages of docs/ and the Redcode reference."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QUrl
from PySide6.QtGui import QKeySequence, QShortcut, QTextCursor, QTextDocument
from PySide6.QtWidgets import QDialog, QGridLayout, QLabel, QLineEdit, QListWidget

from cwide.files import bundled
from cwide.ui.help.page import ManualPage
from cwide.ui.theme import Theme
from cwide.ui.widgets.basic import IconButton, PlainLabel
from cwide.ui.widgets.layouts import column, row

_FIRST_SIZE = QSize(1080, 760)
TUTORIAL = bundled("docs") / "tutorial.md"
REFERENCE = bundled("resources") / "reference.md"


PAGES = {
    TUTORIAL: "Tutorial",
    REFERENCE: "Redcode reference",
    **{
        bundled("docs") / f"{name}.md": title
        for name, title in {
            "window": "The window",
            "editor": "The editor",
            "debugger": "The debugger",
            "console": "The console",
            "arena": "The arena",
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


class Manual(QDialog):
    """It has no parent, so that a reader can bring the main window in front of it."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(None, Qt.WindowType.Window)
        self.setWindowTitle("Manual - cwide")
        self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() * 0.9))
        self.page = ManualPage(theme)
        self.back = IconButton(theme, "arrow-left", "Back", self.page.backward)
        self.back.setEnabled(False)
        self.search = QLineEdit(placeholderText="Search the manual", clearButtonEnabled=True)
        self.verdict = PlainLabel()
        self.pages, self.headings = _list("Pages"), _list("Headings on this page")
        self.pages.addItems(list(PAGES.values()))
        side = column(self.pages, QLabel("On this page", margin=4), self.headings)
        side.setStretchFactor(self.pages, 2)
        side.setStretchFactor(self.headings, 1)
        grid = QGridLayout(self)
        grid.addLayout(row(self.back, self.search, self.verdict), 0, 0, 1, 2)
        grid.addLayout(side, 1, 0)
        grid.addWidget(self.page, 1, 1)
        self.page.turned.connect(self._list_headings)
        self.page.backwardAvailable.connect(self.back.setEnabled)
        self.pages.currentRowChanged.connect(self._show_page)
        self.headings.currentRowChanged.connect(self._show_heading)
        self.headings.clicked.connect(self._show_heading)
        self.search.textEdited.connect(self._search_from_top)
        self.search.returnPressed.connect(self._search_on)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.search.setFocus)
        QShortcut(QKeySequence.StandardKey.Back, self).activated.connect(self.page.backward)
        QShortcut(QKeySequence("Ctrl+W"), self, self.close)

    @property
    def path(self) -> Path:
        return Path(self.page.url.toLocalFile())

    def turn_to(self, path: Path) -> None:
        if path != self.path:
            self.page.setSource(QUrl.fromLocalFile(path))

    def _list_headings(self) -> None:
        self.pages.setCurrentRow(list(PAGES).index(self.path))
        with QSignalBlocker(self.headings):
            self.headings.clear()
            for heading in self.page.headings:
                indent = "    " * (heading.blockFormat().headingLevel() - 2)
                self.headings.addItem(indent + heading.text())

    def _show_page(self, index: int) -> None:
        self.turn_to(list(PAGES)[index])

    def _show_heading(self) -> None:
        self.page.show_heading(self.page.headings[self.headings.currentRow()])

    def _search_from_top(self) -> None:
        """Half a word must not turn the page."""
        text = self.search.text()
        self.page.moveCursor(QTextCursor.MoveOperation.Start)
        found = self.page.find_next(text)
        hint = "Enter finds the next." if found else "Not on this page. Enter tries the others."
        self.verdict.setText(hint if text else "")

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
        self.verdict.setText("Not in the manual.")


@cache
def _plain_text(path: Path) -> str:
    document = QTextDocument()
    document.setMarkdown(path.read_text("utf-8"))
    return document.toPlainText()


def _list(name: str) -> QListWidget:
    widget = QListWidget()
    widget.setAccessibleName(name)
    widget.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    widget.setFixedWidth(widget.fontMetrics().averageCharWidth() * 32)
    return widget
