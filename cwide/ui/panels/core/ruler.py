"""The addresses down the left of the map, and the offsets along its top."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter

from cwide.ui.panels.core.grid import Grid
from cwide.ui.widgets.basic import round_stride

_COLOUR = QColor("#9aa3b2")
_TICK = 4
_Align = Qt.AlignmentFlag


class Ruler:
    """A cell's address is that of its row plus its column's offset. Units are device pixels."""

    def __init__(self, core_size: int, metrics: QFontMetrics) -> None:
        self.width = metrics.horizontalAdvance(str(core_size - 1)) + 2 * _TICK
        self.height = metrics.height()

    def rows(self, grid: Grid) -> range:
        """Return the rows that carry an address."""
        return range(0, grid.rows, round_stride(1.6 * self.height / grid.cell_height))

    def draw_addresses(self, painter: QPainter, grid: Grid, origin: QPointF, bottom: float) -> None:
        painter.setPen(_COLOUR)
        for row in self.rows(grid):
            y = origin.y() + (row + 0.5) * grid.cell_height
            if -self.height < y < bottom + self.height:
                box = QRectF(0, y - self.height, origin.x() - _TICK - 3, 2 * self.height)
                painter.drawText(
                    box, _Align.AlignRight | _Align.AlignVCenter, str(row * grid.columns)
                )
                painter.fillRect(QRectF(origin.x() - _TICK - 1, int(y), _TICK, 1), _COLOUR)

    def draw_offsets(self, painter: QPainter, grid: Grid, origin: QPointF) -> None:
        painter.setPen(_COLOUR)
        stride = round_stride(1.8 * self.width / grid.cell_width)
        for column in range(stride, grid.columns - stride // 2, stride):
            x = origin.x() + (column + 0.5) * grid.cell_width
            painter.fillRect(QRectF(int(x), origin.y() - _TICK - 1, 1, _TICK), _COLOUR)
            box = QRectF(x + 3, origin.y() - self.height - 1, 2 * self.width, self.height)
            painter.drawText(box, _Align.AlignLeft, f"+{column}")
