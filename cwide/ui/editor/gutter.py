"""The margin: breakpoints, first hits, execution counts, line numbers and the running arrow."""

import math
from enum import Enum, auto

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QWidget

from cwide.ui.editor.code_view import CodeView
from cwide.ui.editor.marks import LineHits, SourceMarks

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_COUNT_DIGITS = 4


_HINT = "Click for a breakpoint, or Shift-click to watch every copy of the line"


class GutterClick(Enum):
    BREAK = auto()
    WATCH = auto()
    HITS = auto()


class Gutter(QWidget):
    clicked = Signal(int, object)
    menu_requested = Signal(int, QPoint)

    def __init__(self, view: CodeView) -> None:
        super().__init__(view)
        self._view = view
        self.marks = SourceMarks()
        self.problems: dict[int, str] = {}
        """The name of the colour for each line that has a problem."""
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMouseTracking(True)

    def wanted_width(self) -> int:
        digits = max(2, len(str(self._view.blockCount())))
        digit = self._view.fontMetrics().horizontalAdvance("0")
        return (
            self._view.fontMetrics().height()
            + self._hits_width()
            + self._count_width()
            + digits * digit
            + 6
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        line = self._view.line_at(event.position().y())
        if line and event.button() == Qt.MouseButton.LeftButton:
            shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            click = GutterClick.WATCH if shifted else GutterClick.BREAK
            self.clicked.emit(line, GutterClick.HITS if self._hits_at(event.position()) else click)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        hits = self._hits_at(event.position())
        self.setToolTip(hits.description if hits else _HINT)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if line := self._view.line_at(event.y()):
            self.menu_requested.emit(line, event.globalPos())

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, marks, current = self._view.theme, self.marks, self._view.line
        side, most = self._view.fontMetrics().height(), max(marks.counts.values(), default=0)
        worst = max((hits.share for hits in marks.hits.values()), default=0)
        counts_left = side + self._hits_width()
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
                    cell = QRectF(counts_left, box.top(), self._count_width() - 4, box.height())
                    heat = 0.35 * math.log1p(count) / math.log1p(most)
                    self._draw_heat(painter, cell, _short(count), "warning", heat)
                if hits := marks.hits.get(line):
                    cell = QRectF(side, box.top(), self._hits_width() - 2, box.height())
                    heat = 0.08 + 0.37 * hits.share / max(worst, 0.01)
                    self._draw_heat(painter, cell, f"{hits.share:.0%}", "breakpoint", heat)
                square = QRectF(0, box.top(), side, side).adjusted(3, 3, -3, -3)
                if line in marks.watchpoints:
                    self._outline(painter, "watchpoint", marks.watchpoints[line])
                    painter.drawRect(square)
                if line in marks.breakpoints:
                    self._outline(painter, "breakpoint", marks.breakpoints[line])
                    painter.drawEllipse(square)
                if marks.running and marks.running[0] == line:
                    self._draw_arrow(painter, square, marks.running[1])

    def _count_width(self) -> int:
        digit = self._view.fontMetrics().horizontalAdvance("0")
        return _COUNT_DIGITS * digit + 8 if self.marks.counts else 0

    def _hits_width(self) -> int:
        return self._view.fontMetrics().horizontalAdvance("100%") + 4 if self.marks.hits else 0

    def _hits_at(self, point: QPointF) -> LineHits | None:
        inside = 0 <= point.x() - self._view.fontMetrics().height() < self._hits_width()
        return self.marks.hits.get(self._view.line_at(point.y())) if inside else None

    def _outline(self, painter: QPainter, name: str, filled: bool) -> None:
        colour = self._view.theme.colour(name)
        painter.setPen(QPen(colour, 1.5))
        painter.setBrush(colour if filled else Qt.BrushStyle.NoBrush)

    def _draw_heat(
        self, painter: QPainter, cell: QRectF, text: str, name: str, heat: float
    ) -> None:
        colour = self._view.theme.colour(name)
        colour.setAlphaF(heat)
        painter.fillRect(cell, colour)
        painter.setPen(self.palette().text().color())
        painter.drawText(cell.adjusted(0, 0, -2, 0), _RIGHT, text)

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
