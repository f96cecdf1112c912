"""A table that sorts when a heading is clicked.

It sorts with `sorted`, because a `QSortFilterProxyModel` calls into a Python model for each
comparison. For the 27,720 step sizes of a core of 55,440 cells, that stalls the window for two
seconds, where `sorted` takes a hundredth of one.
"""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import Qt, Signal

from cwide.ui.theme import Theme
from cwide.ui.widgets.table import Table
from cwide.ui.widgets.table_model import TableCell


class SortedTable(Table):
    """A record is known by its index in `show_records`, whichever row it is sorted into."""

    chosen = Signal(int)

    def __init__(self, theme: Theme, empty_text: str) -> None:
        super().__init__(theme, empty_text, code=False)
        self.order: list[int] = []
        """The record in each row."""
        self._keys: Sequence[Sequence[Any]] = ()
        self._groups: Sequence[int] = ()
        self._format: Callable[[int], Sequence[TableCell]] = lambda _: ()
        header = self.horizontalHeader()
        header.setSortIndicatorShown(True)
        header.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        header.sortIndicatorChanged.connect(self._resort)
        self.selectionModel().selectionChanged.connect(self._announce)

    @property
    def chosen_record(self) -> int | None:
        return None if self.chosen_row is None else self.order[self.chosen_row]

    def show_records(
        self,
        keys: Sequence[Sequence[Any]],
        format_record: Callable[[int], Sequence[TableCell]],
        groups: Sequence[int] = (),
    ) -> None:
        """Show records that sort by their `keys`, one for each column. Lower groups stay on top."""
        self.clearSelection()
        self._keys, self._format, self._groups = keys, format_record, groups
        self._resort()

    def choose(self, record: int) -> None:
        self.selectRow(self.order.index(record))

    def _resort(self) -> None:
        header, chosen = self.horizontalHeader(), self.chosen_record
        column = header.sortIndicatorSection()
        keys = [record[column] for record in self._keys]
        descending = header.sortIndicatorOrder() is Qt.SortOrder.DescendingOrder
        order = sorted(range(len(keys)), key=keys.__getitem__, reverse=descending)
        self.order = sorted(order, key=self._groups.__getitem__) if self._groups else order
        self.show_rows(len(order), lambda row: self._format(self.order[row]))
        if chosen is not None:
            self.choose(chosen)
            self.scrollToTop()

    def _announce(self) -> None:
        if (record := self.chosen_record) is not None:
            self.chosen.emit(record)
