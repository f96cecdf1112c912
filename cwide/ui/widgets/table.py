"""Tables that format only the rows in view, however many there are."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFontMetrics,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractItemView, QApplication, QHeaderView, QTableView

from cwide.ui.theme import Theme
from cwide.ui.widgets.keys import ENTER, activate_current_row
from cwide.ui.widgets.table_model import EDITABLE, ROOT, CellDelegate, Column, TableCell, TableModel

_Align = Qt.AlignmentFlag


class Table(QTableView):
    key_pressed = Signal(int)
    menu_requested = Signal(QPoint)

    def __init__(self, theme: Theme, empty_text: str, code: bool = True) -> None:
        super().__init__()
        self._magnified = 1.0
        self._theme, self._code, self.empty_text = theme, code, empty_text
        self.content = TableModel(self)
        self.edited = self.content.edited
        """This carries the row, the column and the text that was typed."""
        self.setModel(self.content)
        self.setItemDelegate(CellDelegate(self.content))
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setEditTriggers(self.EditTrigger.DoubleClicked)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setMinimumSectionSize(1)
        self.horizontalHeader().setMinimumSectionSize(16)
        self.horizontalHeader().setHighlightSections(False)
        theme.changed.connect(self._restyle)
        self._restyle()

    def set_columns(self, *columns: Column) -> None:
        if columns != self.content.columns:
            self.content.beginResetModel()
            self.content.columns, self.content.count = columns, 0
            self.content.alignments = [
                (_Align.AlignRight if column.numeric else _Align.AlignLeft) | _Align.AlignVCenter
                for column in columns
            ]
            self.content.endResetModel()
            self.horizontalHeader().setStretchLastSection(bool(columns) and not columns[-1].numeric)
            self._restyle()

    def show_rows(self, count: int, format_row: Callable[[int], Sequence[TableCell]]) -> None:
        """Show new content, keeping the scroll position and the selection."""
        model = self.content
        if count < model.count:
            model.beginRemoveRows(ROOT, count, model.count - 1)
            model.count = count
            model.endRemoveRows()
        model.format_row, model.rows = format_row, {}
        if count > model.count:
            model.beginInsertRows(ROOT, model.count, count - 1)
            model.count = count
            model.endInsertRows()
            # Otherwise the new rows cannot be scrolled to until the next paint.
            self.updateGeometries()
        self.viewport().update()

    def show_nothing(self) -> None:
        self.show_rows(0, lambda _: ())

    def show_texts(self, rows: Sequence[Sequence[object]]) -> None:
        self.show_rows(len(rows), lambda row: [TableCell(str(value)) for value in rows[row]])

    def magnify(self, factor: float) -> None:
        """Show the rows in a font this much larger than the application's."""
        if factor != self._magnified:
            self._magnified = factor
            self._restyle()

    def widen_column(self, index: int, text: str) -> None:
        """Give the column room for `text`, and no less than its declared width."""
        texts = text, "0" * self.content.columns[index].width
        self.setColumnWidth(index, max(map(self._room_for, texts)))

    def fits(self, index: int, text: str) -> bool:
        return self._room_for(text) <= self.columnWidth(index)

    @property
    def chosen_row(self) -> int | None:
        ranges = self.selectionModel().selection()
        return ranges.at(0).top() if ranges.count() else None

    def bring_into_view(self, row: int) -> None:
        """Scroll only if the row is not comfortably in view already."""
        top, height = self.rowViewportPosition(row), self.rowHeight(row)
        if not 0 <= top <= self.viewport().height() - 2 * height:
            self.scrollTo(self.content.index(row, 0), self.ScrollHint.PositionAtCenter)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index, editing = self.currentIndex(), self.state() is self.State.EditingState
        if event.key() in ENTER and index.flags() == EDITABLE and not editing:
            self.edit(index)
            return
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.chosen_row is None:
            self.selectRow(max(index.row(), 0))
            return
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        else:
            event.ignore()  # so that a dialog's default button gets it too
            if not editing:
                activate_current_row(self)
        self.key_pressed.emit(event.key())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if any(column.least is not None for column in self.content.columns):
            self.size_columns()
        super().resizeEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_requested.emit(event.globalPos())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.content.count:
            with QPainter(self.viewport()) as painter:
                painter.setFont(QApplication.font())
                painter.setPen(self._theme.colour("muted"))
                area = self.viewport().rect().adjusted(12, 4, -12, -4)
                flags = _Align.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(area, flags, self.empty_text)

    def _restyle(self) -> None:
        if self._code:
            font = self._theme.code_font()
            font.setPointSize(max(font.pointSize() - 1, 6))
        else:
            font = QApplication.font()
            font.setPointSizeF(font.pointSizeF() * self._magnified)
        self.setFont(font)
        self.horizontalHeader().setFont(QApplication.font())
        metrics = QFontMetrics(font)
        self.verticalHeader().setDefaultSectionSize(metrics.height() + (3 if self._code else 5))
        self.size_columns()

    def size_columns(self) -> None:
        columns = self.content.columns
        widths = [self._room_for("0" * column.width) for column in columns]
        shown = (width for index, width in enumerate(widths) if not self.isColumnHidden(index))
        lacking = sum(shown) - self.viewport().width()
        slack = {
            index: widths[index] - self._room_for("0" * column.least)
            for index, column in enumerate(columns)
            if column.least is not None
        }
        # The column with most to spare shrinks first, and the last one only when no other can.
        for index in sorted(slack, key=lambda index: (index == len(columns) - 1, -slack[index])):
            given = max(0, min(lacking, slack[index]))
            widths[index] -= given
            lacking -= given
        for index, width in enumerate(widths):
            self.setColumnWidth(index, width)
        self.content.rows = {}

    def _room_for(self, text: str) -> int:
        return self.fontMetrics().horizontalAdvance(text) + 15
