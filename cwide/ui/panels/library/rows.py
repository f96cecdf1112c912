"""The library's rows: only those in view are ever formatted."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from cwide.ui.panels.library.index import LibraryEntry
from cwide.ui.widgets.plain_text import plain_tip
from cwide.ui.widgets.table_model import ROOT, Index

_MIDDLE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine


class LibraryModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.entries: Sequence[LibraryEntry] = ()

    def set_entries(self, entries: Sequence[LibraryEntry]) -> None:
        self.beginResetModel()
        self.entries = entries
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 1

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role == Qt.ItemDataRole.DisplayRole:
            return self.entries[index.row()].name
        if role == Qt.ItemDataRole.ToolTipRole:
            entry = self.entries[index.row()]
            title = f"{entry.name} by {entry.author}" if entry.author else entry.name
            return plain_tip("\n".join(filter(None, (title, entry.strategy, str(entry.path)))))
        return None


class LibraryDelegate(QStyledItemDelegate):
    """The name, the author in what room is left, and the hill at the right."""

    def __init__(self, model: LibraryModel) -> None:
        super().__init__(model)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, metrics = self._model.entries[index.row()], option.fontMetrics
        foreground, faint = option.palette.text().color(), option.palette.placeholderText().color()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, option.palette.highlight())
            foreground = faint = option.palette.highlightedText().color()
        box = option.rect.adjusted(6, 0, -6, 0)
        hill = metrics.elidedText(entry.hill, Qt.TextElideMode.ElideRight, box.width() // 3)
        painter.setPen(faint)
        painter.drawText(box, _MIDDLE | Qt.AlignmentFlag.AlignRight, hill)
        box.setRight(box.right() - metrics.horizontalAdvance(hill) - 8)
        for text, colour in ((entry.name, foreground), (entry.author, faint)):
            if box.width() > 5 * metrics.averageCharWidth():
                shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
                painter.setPen(colour)
                painter.drawText(box, _MIDDLE, shown)
                box.setLeft(box.left() + metrics.horizontalAdvance(shown) + 8)
