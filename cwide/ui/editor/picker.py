"""A list of places in a source, narrowed by typing."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QTreeWidgetItem

from cwide.redcode.language.navigation import NamedPlace
from cwide.ui.editor.positions import cursor_at
from cwide.ui.editor.source_view import SourceView
from cwide.ui.widgets.keys import ENTER
from cwide.ui.widgets.layouts import ROOMY, column
from cwide.ui.widgets.plain_text import PairList

_MOST_SHOWN = 1000


class PlacePicker(QDialog):
    def __init__(self, view: SourceView, title: str, places: Sequence[NamedPlace]) -> None:
        super().__init__(view)
        self._view, self._places = view, places
        self._shown: list[NamedPlace] = []
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(440, 340)
        self.search = QLineEdit(placeholderText="Type to narrow the list; Enter goes there")
        self.list = PairList(view.theme)
        self.setLayout(column(self.search, self.list, margins=ROOMY, spacing=6))
        self.search.textChanged.connect(self._filter)
        self.list.itemClicked.connect(self._go)
        self._filter("")
        above = sum(place.span.line <= view.line for place in self._shown)
        self.list.select(max(0, above - 1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            if row := self.list.currentItem():
                self._go(row)
        elif not self.list.move_by(event):
            super().keyPressEvent(event)

    def _filter(self, query: str) -> None:
        word = query.strip().casefold()
        found = [
            place for place in self._places if word in f"{place.title} {place.detail}".casefold()
        ]
        found.sort(key=lambda place: not place.title.casefold().startswith(word))
        self._shown = found[:_MOST_SHOWN]
        self.list.fill([(place.title, place.detail) for place in self._shown])

    def _go(self, row: QTreeWidgetItem) -> None:
        span = self._shown[self.list.indexOfTopLevelItem(row)].span
        self._view.go_to(cursor_at(self._view.document(), span.line, span.column))
        self.accept()
