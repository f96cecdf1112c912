"""One of an autopsy's tables: groups of rounds, each with a bar. A click opens one of them."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView, QStyleOptionViewItem

from cwide.arena.autopsy.groups import RoundGroup, Section
from cwide.arena.tally import Outcome
from cwide.ui.arena.item_table import ItemTable
from cwide.ui.arena.plot import COLOURS
from cwide.ui.theme import Theme
from cwide.ui.widgets.table_model import CellDelegate, Column, Index

_EMPTY = {Section.QUICKSCAN: "No quickscan was found in this warrior."}


class RoundGroupTable(ItemTable[RoundGroup]):
    def __init__(self, theme: Theme, section: Section, bar_digits: int) -> None:
        super().__init__(theme, "")
        self.section = section
        self.full_bar: int | None = None
        counts = (Column(title, 4, numeric=True) for title in section.headings)
        self.set_columns(Column(section.value, 8), *counts, Column("", bar_digits))
        header = self.horizontalHeader()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.setItemDelegateForColumn(1 + len(section.headings), _RoundsBarDelegate(self))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def show_groups(self, groups: Sequence[RoundGroup]) -> None:
        self.clearSelection()
        self.empty_text = _EMPTY.get(self.section, "None.")
        self.full_bar = self.section.full_bar(groups)
        self.show_items(groups, self._cells)
        rows = [self.section.headings, *map(self.section.figures, groups)]
        for index, texts in enumerate(zip(*rows, strict=True), 1):
            self.widen_column(index, max(texts, key=len))

    def _cells(self, group: RoundGroup) -> list[str]:
        label = f"{group.label}:  {group.code}" if group.code else group.label
        return [label, *self.section.figures(group), ""]


class _RoundsBarDelegate(CellDelegate):
    def __init__(self, table: RoundGroupTable) -> None:
        super().__init__(table.content)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        box = QRectF(option.rect).adjusted(2, 5, -4, -5)
        table = self._table
        tally = table.section.drawn(table.items[index.row()])
        each = box.width() / (table.full_bar or tally.rounds or 1)
        counts = {Outcome.WIN: tally.wins, Outcome.TIE: tally.ties, Outcome.LOSS: tally.losses}
        for outcome, count in counts.items():
            box.setWidth(each * count)
            painter.fillRect(box, COLOURS[outcome])
            box.moveLeft(box.right())
