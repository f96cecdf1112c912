"""The built-in Redcode reference."""

import re
from collections.abc import Iterator

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import (
    QKeySequence,
    QShortcut,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextTable,
)
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QLineEdit,
    QListWidget,
    QTextBrowser,
    QWidget,
)

from cwide.bundled import bundled
from cwide.ui.theme import Theme


class Reference(QDialog):
    def __init__(self, parent: QWidget, theme: Theme) -> None:
        super().__init__(parent)
        self._theme = theme
        self.setWindowTitle("Redcode reference")
        self.resize(900, 620)
        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self.contents = QListWidget()
        self.contents.setAccessibleName("Contents")
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.page = QTextBrowser(openExternalLinks=True)
        self.page.document().setDocumentMargin(14)
        self.page.setMarkdown((bundled("resources") / "reference.md").read_text("utf-8"))
        self._headings = [b for b in self._blocks() if b.blockFormat().headingLevel() in (2, 3)]
        for heading in self._headings:
            indent = "    " * (heading.blockFormat().headingLevel() - 2)
            self.contents.addItem(indent + heading.text())
        grid = QGridLayout(self)
        grid.addWidget(self.search, 0, 0)
        grid.addWidget(self.contents, 1, 0)
        grid.addWidget(self.page, 0, 1, 2, 1)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 3)
        self.contents.currentRowChanged.connect(self._show_heading)
        self.search.textEdited.connect(self._search_from_top)
        self.search.returnPressed.connect(self._search_on)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.search.setFocus)
        theme.changed.connect(self._restyle)
        self._restyle()

    def look_up(self, word: str) -> None:
        """Go to the heading or the row of a table that is about `word`, if there is one."""
        pattern = re.compile(rf"(?<!\w){re.escape(word)}(?!\w)", re.IGNORECASE)
        for block in self._blocks() if word else ():
            cursor = QTextCursor(block)
            table = cursor.currentTable()
            is_entry = table.cellAt(cursor).column() == 0 if table else block in self._headings
            if is_entry and pattern.search(block.text()):
                cursor.movePosition(
                    QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor
                )
                self._scroll_to(cursor, 60)
                return

    def _blocks(self) -> Iterator[QTextBlock]:
        block = self.page.document().begin()
        while block.isValid():
            yield block
            block = block.next()

    def _scroll_to(self, cursor: QTextCursor, above: int) -> None:
        self.page.setTextCursor(cursor)
        bar = self.page.verticalScrollBar()
        bar.setValue(bar.value() + self.page.cursorRect().top() - above)

    @Slot(int)
    def _show_heading(self, row: int) -> None:
        self._scroll_to(QTextCursor(self._headings[row]), 8)

    @Slot()
    def _search_from_top(self) -> None:
        self.page.moveCursor(QTextCursor.MoveOperation.Start)
        self._search_on()

    @Slot()
    def _search_on(self) -> None:
        text: QTextDocument = self.page.document()
        for start in (self.page.textCursor(), QTextCursor(text)):
            if not (found := text.find(self.search.text(), start)).isNull():
                self._scroll_to(found, 60)
                return

    @Slot()
    def _restyle(self) -> None:
        for heading in self._headings:
            spacing = heading.blockFormat()
            spacing.setTopMargin(18)
            spacing.setBottomMargin(6)
            QTextCursor(heading).setBlockFormat(spacing)
        for table in self.page.document().rootFrame().childFrames():
            if isinstance(table, QTextTable):
                look = table.format()
                look.setCellPadding(4)
                look.setBorderCollapse(True)
                look.setBorderBrush(self._theme.colour("greyed"))
                table.setFormat(look)
