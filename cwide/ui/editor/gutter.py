"""The margin: breakpoints, execution counts, line numbers and the running line's arrow."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from cwide.ui.editor.code_view import CodeView
from cwide.ui.editor.marks import SourceMarks

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_COUNT_DIGITS = 4


class Gutter(QWidget):
    clicked = Signal(int)

    def __init__(self, view: CodeView) -> None:
        super().__init__(view)
        self._view = view
        self.marks = SourceMarks()
        self.problems: dict[int, str] = {}
        """The name of the colour for each line that has a problem."""
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip("Click to set or remove a breakpoint")

    def wanted_width(self) -> int:
        digits = max(2, len(str(self._view.blockCount())))
        digit = self._view.fontMetrics().horizontalAdvance("0")
        return self._view.fontMetrics().height() + self._count_width() + digits * digit + 6

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            for line, _, box in self._view.visible_lines():
                if box.top() <= event.position().y() < box.bottom():
                    self.clicked.emit(line)
                    return

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, marks, current = self._view.theme, self.marks, self._view.line
        side, most = self._view.fontMetrics().height(), max(marks.counts.values(), default=0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(self._view.font())
            painter.fillRect(self.rect(), self.palette().alternateBase())
            for line, _, box in self._view.visible_lines():
                foreground = theme.colour(self.problems.get(line, "muted"))
                plain = line == current and line not in self.problems
                painter.setPen(self.palette().text().color() if plain else foreground)
                number = QRectF(0, box.top(), self.width() - 4, box.height())
                painter.drawText(number, _RIGHT, str(line))
                if count := marks.counts.get(line):
                    cell = QRectF(side, box.top(), self._count_width() - 4, box.height())
                    self._draw_count(painter, cell, count, most)
                square = QRectF(0, box.top(), side, side).adjusted(3, 3, -3, -3)
                if line in marks.breakpoints:
                    red = theme.colour("breakpoint")
                    painter.setPen(QPen(red, 1.5))
                    painter.setBrush(red if marks.breakpoints[line] else Qt.BrushStyle.NoBrush)
                    painter.drawEllipse(square)
                if marks.running and marks.running[0] == line:
                    self._draw_arrow(painter, square, marks.running[1])

    def _count_width(self) -> int:
        digit = self._view.fontMetrics().horizontalAdvance("0")
        return _COUNT_DIGITS * digit + 8 if self.marks.counts else 0

    def _draw_count(self, painter: QPainter, cell: QRectF, count: int, most: int) -> None:
        heat = self._view.theme.colour("warning")
        heat.setAlphaF(0.4 * math.log1p(count) / math.log1p(most))
        painter.fillRect(cell, heat)
        painter.save()
        painter.setPen(self.palette().text().color())
        painter.drawText(cell.adjusted(0, 0, -2, 0), _RIGHT, _short(count))
        painter.restore()

    def _draw_arrow(self, painter: QPainter, square: QRectF, colour: QColor) -> None:
        box = square.translated(2, 0)
        painter.setPen(QPen(self.palette().text().color(), 1))
        painter.setBrush(colour)
        tip = QPointF(box.right(), box.center().y())
        painter.drawPolygon(QPolygonF([box.topLeft(), tip, box.bottomLeft()]))


def _short(count: int) -> str:
    if count < 10_000:
        return str(count)
    return f"{count // 1000}k" if count < 1_000_000 else f"{count // 1_000_000}M"
