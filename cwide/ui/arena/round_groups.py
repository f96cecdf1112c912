"""One of an autopsy's tables: groups of rounds, each with a bar. A click opens one of them."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView, QStyleOptionViewItem

from cwide.arena.autopsy.groups import RoundGroup, Section
from cwide.arena.tally import Outcome
from cwide.ui.arena.plot import COLOURS
from cwide.ui.theme import Theme
from cwide.ui.widgets.keys import ENTER
from cwide.ui.widgets.table import Table
from cwide.ui.widgets.table_model import CellDelegate, Column, Index

_EMPTY = {Section.QUICKSCAN: "No quickscan was found in this warrior."}


class RoundGroupTable(Table):
    chosen = Signal(object)
    """This carries the `RoundGroup`."""

    def __init__(self, theme: Theme, section: Section, bar_digits: int) -> None:
        super().__init__(theme, "", code=False)
        self.groups: Sequence[RoundGroup] = ()
        self.section = section
        self.full_bar: int | None = None
        counts = (Column(title, 4, numeric=True) for title in section.headings)
        self.set_columns(Column(section.value, 8), *counts, Column("", bar_digits))
        header = self.horizontalHeader()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.setItemDelegateForColumn(1 + len(section.headings), _RoundsBarDelegate(self))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._choose)
        self.key_pressed.connect(lambda key: self._choose() if key in ENTER else None)

    def show_groups(self, groups: Sequence[RoundGroup]) -> None:
        self.clearSelection()
        self.groups, self.empty_text = groups, _EMPTY.get(self.section, "None.")
        self.full_bar = self.section.full_bar(groups)
        rows = []
        for group in groups:
            label = f"{group.label}:  {group.code}" if group.code else group.label
            rows.append((label, *self.section.figures(group), ""))
        self.show_texts(rows)
        for index, heading in enumerate(self.section.headings, 1):
            self.widen_column(index, max([heading, *(str(row[index]) for row in rows)], key=len))

    def _choose(self) -> None:
        if self.chosen_row is not None:
            self.chosen.emit(self.groups[self.chosen_row])


class _RoundsBarDelegate(CellDelegate):
    def __init__(self, table: RoundGroupTable) -> None:
        super().__init__(table.content)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        box = QRectF(option.rect).adjusted(2, 5, -4, -5)
        table = self._table
        tally = table.section.drawn(table.groups[index.row()])
        each = box.width() / (table.full_bar or tally.rounds or 1)
        counts = {Outcome.WIN: tally.wins, Outcome.TIE: tally.ties, Outcome.LOSS: tally.losses}
        for outcome, count in counts.items():
            box.setWidth(each * count)
            painter.fillRect(box, COLOURS[outcome])
            box.moveLeft(box.right())
