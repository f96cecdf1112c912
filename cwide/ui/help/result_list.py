"""The list of what a search of the manual has found."""

from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPalette, QTextDocument
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from cwide.ui.help.contents import CONTRIBUTOR_PAGES, PAGES
from cwide.ui.help.search import Query, SearchResult, search_manual
from cwide.ui.widgets.keys import activate_with_enter
from cwide.ui.widgets.table_model import Index

_MOST_RESULTS = 50
_EXCERPT_LENGTH = 240
_LEAD_IN = 60
"""How many characters an excerpt shows before a match that lies deep in its passage."""
_MARGIN = 8


class ResultList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.query = Query("")
        self.results: list[SearchResult] = []
        self.setAccessibleName("Search results")
        self.setItemDelegate(_ResultPainter(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        activate_with_enter(self)

    def search(self, text: str) -> str:
        """List the results for this text, and return a sentence that counts them."""
        self.query = Query(text)
        found = search_manual(self.query)
        self.clear()
        self.results = found[:_MOST_RESULTS]
        self.addItems([_title(result) for result in self.results])
        self.setCurrentRow(0)
        if not found:
            return "The manual has nothing on that."
        if len(found) > _MOST_RESULTS:
            return f"These are the best {_MOST_RESULTS} of {len(found)} results."
        return "There is one result." if len(found) == 1 else f"There are {len(found)} results."

    def move_by(self, rows: int) -> None:
        if self.results:
            self.setCurrentRow((self.currentRow() + rows) % len(self.results))


def _title(result: SearchResult) -> str:
    title = " > ".join(filter(None, (PAGES[result.page], result.passage.heading)))
    return f"{title} (for contributors)" if result.page in CONTRIBUTOR_PAGES else title


def _excerpt(text: str, query: Query) -> str:
    """Return the part of the text around its match as HTML, with the match in bold."""
    start, end = query.span_in(text)
    first = 0 if end < _EXCERPT_LENGTH - _LEAD_IN else text.rfind(" ", 0, start - _LEAD_IN) + 1
    last = text.find(" ", max(end, first + _EXCERPT_LENGTH))
    before = ("… " if first else "") + text[first:start]
    after = text[end:] if last < 0 else text[end:last] + " …"
    return f"{escape(before)}<b>{escape(text[start:end])}</b>{escape(after)}"


class _ResultPainter(QStyledItemDelegate):
    def __init__(self, view: ResultList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._laid_out(index.row()).size().toSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        palette, area = self._view.palette(), option.rect
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(area, palette.alternateBase())
            painter.fillRect(area.x(), area.y(), 3, area.height(), palette.link())
        painter.save()
        painter.translate(area.topLeft())
        self._laid_out(index.row()).drawContents(painter)
        painter.restore()

    def _laid_out(self, row: int) -> QTextDocument:
        view = self._view
        result, colour = view.results[row], view.palette().color
        link, text = colour(QPalette.ColorRole.Link), colour(QPalette.ColorRole.Text)
        document = QTextDocument()
        document.setDefaultFont(view.font())
        document.setDocumentMargin(_MARGIN)
        document.setHtml(
            f'<div style="color: {link.name()}"><b>{escape(_title(result))}</b></div>'
            f'<div style="color: {text.name()}">{_excerpt(result.passage.text, view.query)}</div>'
        )
        document.setTextWidth(view.viewport().width())
        return document
