"""One of an autopsy's tables: groups of rounds, each with a bar. A click opens one of them."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView, QStyleOptionViewItem

from cwide.arena.autopsy.summary import RoundGroup
from cwide.arena.tally import Outcome
from cwide.ui.arena.plot import COLOURS
from cwide.ui.theme import Theme
from cwide.ui.widgets.keys import ENTER
from cwide.ui.widgets.table import Table
from cwide.ui.widgets.table_model import CellDelegate, Column, Index


class RoundGroupTable(Table):
    chosen = Signal(object)
    """With the `RoundGroup`."""

    def __init__(self, theme: Theme, title: str, wide: bool) -> None:
        super().__init__(theme, "", code=False)
        self.groups: Sequence[RoundGroup] = ()
        self.most = 0
        """The rounds of the longest bar."""
        counts = Column("Lost", 4, numeric=True), Column("Tied", 4, numeric=True)
        self.set_columns(Column(title, 8), *counts, Column("", 9 if wide else 2))
        header = self.horizontalHeader()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.setItemDelegateForColumn(3, _RoundsBarDelegate(self))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._choose)
        self.key_pressed.connect(lambda key: self._choose() if key in ENTER else None)

    def show_groups(self, groups: Sequence[RoundGroup]) -> None:
        self.clearSelection()
        self.groups, self.empty_text = groups, "None."
        self.most = max((group.tally.losses + group.tally.ties for group in groups), default=0)
        rows = []
        for group in groups:
            label = f"{group.label}:  {group.code}" if group.code else group.label
            rows.append((label, group.tally.losses, group.tally.ties, ""))
        self.show_texts(rows)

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
        each = box.width() / max(self._table.most, 1)
        tally = self._table.groups[index.row()].tally
        for outcome, count in ((Outcome.LOSS, tally.losses), (Outcome.TIE, tally.ties)):
            box.setWidth(each * count)
            painter.fillRect(box, COLOURS[outcome])
            box.moveLeft(box.right())
