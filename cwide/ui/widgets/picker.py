"""A list of things to do, narrowed by typing."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QTreeWidgetItem, QWidget

from cwide.ui.theme import Theme
from cwide.ui.widgets.keys import ENTER
from cwide.ui.widgets.layouts import ROOMY, column
from cwide.ui.widgets.plain_text import PairList

_MOST_SHOWN = 1000


class PickerEntry(NamedTuple):
    title: str
    detail: str
    run: Callable[[], object]


class Picker(QDialog):
    def __init__(
        self, parent: QWidget, theme: Theme, title: str, entries: Sequence[PickerEntry]
    ) -> None:
        super().__init__(parent)
        self._entries = entries
        self._shown: list[PickerEntry] = []
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(QSize(560, 380) * theme.scale)
        self.search = QLineEdit(placeholderText="Type to narrow the list; Enter chooses")
        self.list = PairList(theme)
        self.setLayout(column(self.search, self.list, margins=ROOMY, spacing=6))
        self.search.textChanged.connect(self._filter)
        self.list.itemClicked.connect(self._choose)
        self._filter("")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            if item := self.list.currentItem():
                self._choose(item)
        elif not self.list.move_by(event):
            super().keyPressEvent(event)

    def _filter(self, query: str) -> None:
        words = query.casefold().split()
        texts = ((entry, f"{entry.title} {entry.detail}".casefold()) for entry in self._entries)
        found = [entry for entry, text in texts if all(word in text for word in words)]
        found.sort(key=lambda entry: not entry.title.casefold().startswith(" ".join(words)))
        self._shown = found[:_MOST_SHOWN]
        self.list.fill([(entry.title, entry.detail) for entry in self._shown])

    def _choose(self, item: QTreeWidgetItem) -> None:
        entry = self._shown[self.list.indexOfTopLevelItem(item)]
        self.accept()
        entry.run()
