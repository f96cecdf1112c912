"""Every warrior's score against every other, in the order of the ranking."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import (
    QApplication,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from cwide.arena.tally import Tally
from cwide.arena.tournament.result import TournamentResult, shade
from cwide.ui.theme import Theme
from cwide.ui.widgets.plain_text import plain_tip
from cwide.ui.widgets.table_model import ROOT, Index

_Role = Qt.ItemDataRole
_LONGEST_NAME = 20


class _CrossTableModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.result: TournamentResult | None = None

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.result.ranking) if self.result else 0

    def columnCount(self, parent: Index = ROOT) -> int:
        return self.rowCount()

    def data(self, index: Index, role: int = 0) -> Any:
        if not (result := self.result) or index.row() == index.column():
            return None
        own, other = result.ranking[index.row()], result.ranking[index.column()]
        if role == _Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if role == _Role.BackgroundRole:
            base = QApplication.palette().base().color()
            background = base.red(), base.green(), base.blue()
            return QColor(*shade(result, own.index, other.index, background))
        if role not in (_Role.DisplayRole, _Role.ToolTipRole):
            return None
        wins, losses, ties = result.counts[own.index, other.index].tolist()
        if role == _Role.DisplayRole:
            return f"{Tally(wins, losses, ties).score:.0f}"
        return plain_tip(
            f"{own.entrant.name} against {other.entrant.name}\n"
            f"{wins:,} wins, {losses:,} losses, {ties:,} ties"
        )

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if not self.result or section >= self.rowCount():
            return None
        name = self.result.ranking[section].entrant.name
        if role == _Role.DisplayRole:
            across = orientation is Qt.Orientation.Horizontal
            return str(section + 1) if across else f"{section + 1}  {name[:_LONGEST_NAME]}"
        return plain_tip(name) if role == _Role.ToolTipRole else None


class _OutlineDelegate(QStyledItemDelegate):
    """An outline marks the selection, since the usual blue would make a lost match look won."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        plain = QStyleOptionViewItem(option)
        plain.state &= ~(QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus)
        super().paint(painter, plain, index)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.save()
            painter.setPen(QPen(option.palette.text().color(), 2))
            painter.drawRect(option.rect.adjusted(1, 1, -1, -1))
            painter.restore()


class CrossTable(QTableView):
    def __init__(self, theme: Theme) -> None:
        super().__init__(cornerButtonEnabled=False)
        self.setTabKeyNavigation(False)
        self._model = _CrossTableModel(self)
        self.setModel(self._model)
        self.setItemDelegate(_OutlineDelegate(self))
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        theme.changed.connect(self._restyle)
        self._restyle()

    def _restyle(self) -> None:
        metrics = QFontMetrics(QApplication.font())
        for header, size in (
            (self.horizontalHeader(), metrics.horizontalAdvance("000") + 12),
            (self.verticalHeader(), metrics.height() + 7),
        ):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setMinimumSectionSize(1)
            header.setDefaultSectionSize(size)

    def show_tournament(self, result: TournamentResult) -> None:
        self._model.beginResetModel()
        self._model.result = result
        self._model.endResetModel()
