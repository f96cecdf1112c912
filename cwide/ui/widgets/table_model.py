"""What a table holds, and how a cell of it is painted."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QHelpEvent, QIcon, QPainter
from PySide6.QtWidgets import QAbstractItemView, QStyle, QStyledItemDelegate, QToolTip

from cwide.ui.widgets.plain_text import plain_tip

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
_Role, _Align = Qt.ItemDataRole, Qt.AlignmentFlag
_TEXT_ROLES = (_Role.DisplayRole.value, _Role.EditRole.value)
_PADDING = 6
_ALIGNMENT = _Role.TextAlignmentRole.value


class TableCell(NamedTuple):
    text: str = ""
    foreground: QColor | None = None
    background: QColor | None = None
    icon: QIcon | None = None


class Column(NamedTuple):
    title: str
    width: int
    """The width in digits. The last column takes what is left."""
    numeric: bool = False
    editable: bool = False
    least: int | None = None
    """The digits that it may shrink to, so that the last column is not pushed out of view."""


class TableModel(QAbstractTableModel):
    edited = Signal(int, int, str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.columns: Sequence[Column] = ()
        self.count = 0
        self.format_row: Callable[[int], Sequence[TableCell]] = lambda _: ()
        self.rows: dict[int, Sequence[TableCell]] = {}
        self.alignments: list[Qt.AlignmentFlag] = []

    def rowCount(self, parent: Index = ROOT) -> int:
        return self.count

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.columns)

    def data(self, index: Index, role: int = 0) -> Any:
        if role in _TEXT_ROLES:
            return self.entry(index).text
        return self.alignments[index.column()] if role == _ALIGNMENT else None

    def entry(self, index: Index) -> TableCell:
        row = index.row()
        if row not in self.rows:
            self.rows[row] = self.format_row(row)
        return self.rows[row][index.column()]

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation is not Qt.Orientation.Horizontal or section >= len(self.columns):
            return None
        if role == _ALIGNMENT:
            return self.alignments[section]
        # The blanks match the padding of the cells, which a header does not get.
        column = self.columns[section]
        title = f"{column.title} " if column.numeric else f" {column.title}"
        return title if role == _Role.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return EDITABLE if self.columns[index.column()].editable else _SELECTABLE

    def setData(self, index: Index, value: Any, role: int = 0) -> bool:
        if value != self.data(index):
            self.edited.emit(index.row(), index.column(), str(value))
        return True


_SELECTABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
EDITABLE = _SELECTABLE | Qt.ItemFlag.ItemIsEditable


class CellDelegate(QStyledItemDelegate):
    """A fast delegate. Qt's own asks Python seven times a cell, waiting for its lock each time."""

    def __init__(self, model: TableModel) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: Any, index: Index) -> QSize:
        return super().sizeHint(option, index) + QSize(2 * _PADDING, 0)

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        text, foreground, background, icon = self._model.entry(index)
        palette, box = option.palette, option.rect
        if option.state & QStyle.StateFlag.State_Selected:
            foreground, background = palette.highlightedText().color(), palette.highlight().color()
        if background:
            painter.fillRect(box, background)
        box = box.adjusted(_PADDING, 0, -_PADDING, 0)
        if icon:
            icon.paint(painter, box.left(), box.center().y() - 7, 16, 16)
            box.setLeft(box.left() + 16 + _PADDING)
        if text:
            painter.setFont(option.font)
            painter.setPen(foreground or palette.text().color())
            text = option.fontMetrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box, self._model.alignments[index.column()], text.replace("……", "…"))

    def helpEvent(
        self, event: QHelpEvent, view: QAbstractItemView, option: Any, index: Index
    ) -> bool:
        """A text that does not fit is shown whole when pointed at."""
        text, _, _, icon = self._model.entry(index) if index.isValid() else TableCell()
        room = option.rect.width() - 2 * _PADDING - (16 + _PADDING if icon else 0)
        if not text or option.fontMetrics.horizontalAdvance(text) <= room:
            return False
        QToolTip.showText(event.globalPos(), plain_tip(text), view.viewport(), option.rect)
        return True
