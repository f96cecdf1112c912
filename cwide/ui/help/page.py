"""One Markdown page, with its links, headings and pictures."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise, product
from pathlib import Path

from PySide6.QtCore import QPoint, Qt, QUrl, Signal
from PySide6.QtGui import (
    QBrush,
    QImage,
    QPalette,
    QResizeEvent,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QApplication, QTextBrowser

from cwide.ui.help.search import Passage, Query, blocks_of, passages
from cwide.ui.theme import Theme

_MARGIN = 14
_KEEP = QTextCursor.MoveMode.KeepAnchor


def anchor(heading: str) -> str:
    """Return what a link puts after the # to reach this heading, on GitHub too."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


class ManualPage(QTextBrowser):
    turned = Signal()

    def __init__(self, theme: Theme, text_of: Callable[[Path], str]) -> None:
        super().__init__(openExternalLinks=True)
        self._theme, self._text_of = theme, text_of
        self._pictures: dict[str, QImage] = {}
        self.url = QUrl()  # source() is still the old one while sourceChanged is sent
        self.headings: list[QTextBlock] = []
        self._top_position = self._top_offset = 0
        """The character at the top of the view and its height, which a reflow must not change."""
        self._reflowing = False
        self.verticalScrollBar().valueChanged.connect(self._note_top)
        self.document().setDocumentMargin(_MARGIN)
        # Pictures take the page's width, so a bar that came and went would resize them for ever.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.sourceChanged.connect(self._arrive)
        theme.changed.connect(self._restyle)

    def look_up(self, word: str) -> None:
        """Go to the heading or the row of a table that is about `word`, if there is one."""
        pattern = re.compile(rf"(?<!\w){re.escape(word)}(?!\w)", re.IGNORECASE)
        for block in blocks_of(self.document()) if word else ():
            cursor = QTextCursor(block)
            table = cursor.currentTable()
            is_entry = table.cellAt(cursor).column() == 0 if table else block in self.headings
            if is_entry and pattern.search(block.text()):
                cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, _KEEP)
                self._scroll_to(cursor, 60)
                return

    def show_heading(self, heading: QTextBlock) -> None:
        self._scroll_to(QTextCursor(heading), 8)

    def show_match(self, wanted: Passage, query: Query) -> None:
        """Scroll to a passage that the search found, and select its match."""
        document = self.document()
        document.size()  # Qt lays a page out lazily, and until then cannot scroll so far.
        for here, following in pairwise([*passages(document), None]):
            if here and replace(here, position=wanted.position) == wanted:
                cursor = QTextCursor(document)
                cursor.setPosition(here.position)
                self._scroll_to(cursor, 24)
                end = following.position if following else document.characterCount() - 1
                first, last = query.span_in(document.toRawText()[here.position : end])
                cursor.setPosition(here.position + first)
                cursor.setPosition(here.position + last, _KEEP)
                self.setTextCursor(cursor)
                return

    def show_new_section(self) -> None:
        """Read the page again, and go to its last heading."""
        self.reload()
        self.document().size()  # Qt lays a page out lazily, and until then cannot scroll so far.
        self.show_heading(self.headings[-1])

    def doSetSource(self, url: QUrl | str, kind: object = None) -> None:
        """Every page is Markdown, whatever the ending of its file."""
        super().doSetSource(url, QTextDocument.ResourceType.MarkdownResource)

    def loadResource(self, kind: int, url: QUrl | str) -> object:
        """Qt runs a block of code into a table or another block, unless a paragraph parts them."""
        if kind != QTextDocument.ResourceType.MarkdownResource:
            return super().loadResource(kind, url)
        text = self._text_of(Path(QUrl(url).toLocalFile()))
        return re.sub(r"^```\n\n(?=\||```)", "```\n\n&nbsp;\n\n", text, flags=re.MULTILINE)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._reflowing = True
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit_pictures()
        self._return_to_top_position()
        self._reflowing = False

    def _note_top(self, value: int) -> None:
        if not self._reflowing:
            self._top_position = self.cursorForPosition(QPoint(0, 0)).position() if value else 0
            self._top_offset = self._top_of(self._top_position)

    def _top_of(self, position: int) -> int:
        """Return how far below the top of the view this character is."""
        cursor = QTextCursor(self.document())
        cursor.setPosition(min(position, self.document().characterCount() - 1))
        return self.cursorRect(cursor).top()

    def _return_to_top_position(self) -> None:
        self.document().size()  # Qt lays a page out lazily, and until then cannot scroll so far.
        bar, drift = self.verticalScrollBar(), self._top_of(self._top_position) - self._top_offset
        bar.setValue(bar.value() + drift if self._top_position else 0)

    def _runs(self) -> list[tuple[QTextCursor, QTextCharFormat]]:
        """Return each stretch of text that has one format, as a selection with that format."""
        runs = []
        for block in blocks_of(self.document()):
            for run in block.textFormats():
                cursor = QTextCursor(block)
                cursor.setPosition(block.position() + run.start)
                cursor.setPosition(cursor.position() + run.length, _KEEP)
                runs.append((cursor, QTextCharFormat(run.format)))
        return runs

    def _scroll_to(self, cursor: QTextCursor, above: int) -> None:
        self.setTextCursor(cursor)
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + self.cursorRect().top() - above)

    def _arrive(self, url: QUrl) -> None:
        self.url = url
        while not (bar := self.document().find("\\|")).isNull():  # Qt keeps this escape in code
            bar.insertText("|")
        self.headings = [
            b for b in blocks_of(self.document()) if b.blockFormat().headingLevel() in (2, 3)
        ]
        self._restyle()
        self._fit_pictures()
        for heading in self.headings:
            if anchor(heading.text()) == url.fragment():
                self.show_heading(heading)
        self.turned.emit()

    def _fit_pictures(self) -> None:
        """Scale pictures smoothly. Qt's own shrinking leaves a screenshot unreadable."""
        kind, density = QTextDocument.ResourceType.ImageResource, self.devicePixelRatioF()
        for cursor, look in self._runs():
            if not look.isImageFormat():
                continue
            picture = look.toImageFormat()
            url = self.url.resolved(QUrl(picture.name()))
            if (file := url.toLocalFile()) not in self._pictures:
                self._pictures[file] = QImage(file)
            whole = self._pictures[file]
            width = min(whole.width() / density, self.viewport().width() - 2 * _MARGIN)
            smooth = Qt.TransformationMode.SmoothTransformation
            self.document().addResource(
                kind, url, whole.scaledToWidth(round(width * density), smooth)
            )
            picture.setName(url.toString())
            picture.setWidth(width)
            cursor.setCharFormat(picture)

    def _restyle(self) -> None:
        palette = QApplication.palette()
        whole = QTextCursor(self.document())
        whole.beginEditBlock()  # Otherwise the page is laid out again for every cell of a table.
        for cursor, look in self._runs():
            if look.isAnchor():
                look.setForeground(palette.brush(QPalette.ColorRole.Link))
                cursor.setCharFormat(look)
            if look.fontFixedPitch() and (level := cursor.blockFormat().headingLevel()):
                look.setProperty(QTextFormat.Property.FontSizeAdjustment, 4 - level)  # as Qt's own
                cursor.setCharFormat(look)
        for block in blocks_of(self.document()):
            layout = block.blockFormat()
            if block in self.headings:
                layout.setTopMargin(18)
                layout.setBottomMargin(6)
            elif layout.hasProperty(QTextFormat.Property.BlockCodeLanguage):
                layout.setBackground(palette.brush(QPalette.ColorRole.AlternateBase))
                layout.setNonBreakableLines(False)
            QTextCursor(block).setBlockFormat(layout)
        for table in self.document().rootFrame().childFrames():
            if isinstance(table, QTextTable):
                _rule(table, palette.brush(QPalette.ColorRole.Mid))
        whole.endEditBlock()


def _rule(table: QTextTable, foreground: QBrush) -> None:
    grid = table.format()
    grid.setCellPadding(4)
    grid.setBorderCollapse(True)
    grid.setBorder(0)
    grid.setTopMargin(6)
    grid.setBottomMargin(6)
    table.setFormat(grid)
    for row, column in product(range(table.rows()), range(table.columns())):
        look = table.cellAt(row, column).format().toTableCellFormat()
        look.setBottomBorder(1)
        look.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
        look.setBottomBorderBrush(foreground)
        table.cellAt(row, column).setFormat(look)
