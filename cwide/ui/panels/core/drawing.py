"""Painting a frame onto a grid. Cells and their markers are one image made by NumPy."""

import math

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from cwide.colour import Colour, blend
from cwide.debug.names import CellRange
from cwide.debug.reports.colours import EMPTY, CoreColours, warrior_colour
from cwide.debug.reports.explanation import Explanation
from cwide.debug.snapshot import Snapshot
from cwide.mars.recording import Trap
from cwide.ui.panels.core.grid import Grid, Pixels, tiles

BACKGROUND = QColor(10, 11, 14)
_BREAK, _WATCH, _WHITE = 0xFFFF3030, 0xFFC070FF, (255, 255, 255)
OPERAND_COLOURS = {"A": QColor(110, 255, 140), "B": QColor(255, 120, 235)}
_Align = Qt.AlignmentFlag


def _packed(colour: Colour) -> int:
    return 0xFF000000 | colour[0] << 16 | colour[1] << 8 | colour[2]


def _dot_within(side: int) -> slice:
    """Return the pixels of a cell's side that the dot of a process covers."""
    end = side - max(side // 4, 1)
    if side > 7:
        end -= 1
    return slice(side // 4, max(end, 1))


def blocks_of(colours: Pixels, grid: Grid) -> Pixels:
    return tiles(colours, grid.columns, max(1, int(grid.cell_width)), max(1, int(grid.cell_height)))


def draw_blocks(painter: QPainter, grid: Grid, blocks: Pixels, first: int) -> None:
    """Draw blocks of pixels, which begin with the cell `first`."""
    rows, height, columns, width = blocks.shape
    image = QImage(blocks.data, columns * width, rows * height, QImage.Format.Format_RGB32)
    area = QRectF(*grid.corner(first), columns * grid.cell_width, rows * grid.cell_height)
    painter.drawImage(area, image)


class CorePainter:
    """A painter of the map, in device pixels and with the origin at cell 0."""

    def __init__(self, painter: QPainter, grid: Grid, top: int, height: int, ratio: float) -> None:
        self._painter, self._grid, self._ratio = painter, grid, ratio
        first_row = max(0, int(top / grid.cell_height))
        self._first = min(first_row, grid.rows - 1) * grid.columns
        self._end = min(grid.size, math.ceil((top + height) / grid.cell_height) * grid.columns)

    def cells(self, snapshot: Snapshot, colours: CoreColours, selected: CellRange | None) -> None:
        grid = self._grid
        palette = np.array([_packed(colour) for colour in colours.palette], np.uint32)
        pixels = palette.take(colours.indices[self._first : self._end])
        if selected and selected.first != selected.last:
            inside = self._in_view(selected.addresses(grid.size))
            pixels[inside] = (pixels[inside] >> 1 & 0x7F7F7F) + 0xFF405880
        blocks = blocks_of(pixels, grid)
        self._mark_traps(blocks, snapshot)
        self._mark_processes(blocks, snapshot)
        draw_blocks(self._painter, grid, blocks, self._first)

    def texts(self, snapshot: Snapshot, colours: CoreColours) -> None:
        painter, grid, metrics = self._painter, self._grid, self._painter.fontMetrics()
        em = metrics.horizontalAdvance("0")
        if grid.cell_width < 4 * em or grid.cell_height < metrics.height():
            return
        whole = grid.cell_width >= 16 * em and grid.cell_height >= 2 * metrics.height()
        for address in range(self._first, self._end):
            red, green, blue = colours.colour(address)
            light = 3 * red + 6 * green + blue > 1250
            untouched = snapshot.owner(address) is None and max(red, green, blue) <= max(EMPTY)
            painter.setPen(QColor("black" if light else "#6b7380" if untouched else "white"))
            text, box = snapshot.text(address), self._box(address)
            if whole:
                opcode, _, operands = text.partition(" ")
                box.adjust(em, 0, -em / 2, 0)
                painter.drawText(box, _Align.AlignVCenter, f"{opcode}\n{operands.strip()}")
                painter.drawText(box, _Align.AlignVCenter | _Align.AlignRight, f"{address}\n")
            else:
                painter.drawText(box, _Align.AlignCenter, text[:3])

    def outline(self, address: int, colour: QColor, margin: float = 1) -> QRectF:
        small = self._grid.cell_height < 12 * self._ratio
        reach = margin * self._ratio * (2 if small else 0.5)
        box = self._box(address).adjusted(-reach, -reach, reach - 1, reach - 1)
        for pen in (QPen(BACKGROUND, 3.5 * self._ratio), QPen(colour, 1.5 * self._ratio)):
            self._painter.setPen(pen)
            self._painter.drawRect(box)
        return box

    def operands(self, explanation: Explanation) -> None:
        for name, address in (("A", explanation.a_address), ("B", explanation.b_address)):
            if address is not None and self._first <= address < self._end:
                self._tag(name, address, beside=name == "A" and address == explanation.b_address)

    def _tag(self, name: str, address: int, beside: bool) -> None:
        """Tag a cell in its corner if it has room for text, and otherwise point at it."""
        painter, grid, line = self._painter, self._grid, self._painter.fontMetrics().height()
        tag, cell = QRectF(0, 0, line * 0.75, line), self._box(address)
        outline = self.outline(address, OPERAND_COLOURS[name])
        painter.save()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(OPERAND_COLOURS[name])
        if cell.height() >= line:
            tag.moveBottomRight(cell.bottomRight())
            if beside:
                tag.translate(-tag.width(), 0)
        else:
            # A's tag goes above and B's below, so that close operands do not hide each other.
            reach, x = line / 3, cell.center().x()
            fits_above = outline.top() - line - reach >= grid.corner(self._first)[1]
            fits_below = outline.bottom() + line + reach <= grid.corner(self._end - 1)[1]
            above = fits_above and (name == "A" or not fits_below)
            if above != (name == "A"):
                reach += line  # At an edge, it stands beyond the other.
            tip = outline.top() if above else outline.bottom()
            base = tip - reach if above else tip + reach
            left = min(max(x - tag.width() / 2, 0), grid.columns * grid.cell_width - tag.width())
            tag.moveTo(left, base - line if above else base)
            painter.drawPolygon([QPointF(x, tip), QPointF(left, base), QPointF(tag.right(), base)])
        painter.drawRect(tag)
        painter.setPen(BACKGROUND)
        painter.drawText(tag, _Align.AlignCenter, name)
        painter.restore()

    def _box(self, address: int) -> QRectF:
        return QRectF(*self._grid.corner(address), self._grid.cell_width, self._grid.cell_height)

    def _in_view(self, addresses: NDArray[np.integer]) -> NDArray[np.integer]:
        return addresses[(addresses >= self._first) & (addresses < self._end)] - self._first

    def _mark_traps(self, blocks: Pixels, snapshot: Snapshot) -> None:
        """Draw a bar along the foot of each cell with a breakpoint or a watchpoint."""
        traps = snapshot.traps_at(slice(self._first, self._end))
        breaks = (traps & Trap.EXECUTE.value) > 0

        height = blocks.shape[1]
        bar = slice(height - min(max(height // 2, 1), round(4 * self._ratio)), height)
        for flagged, colour in ((traps > Trap.EXECUTE.value, _WATCH), (breaks, _BREAK)):
            rows, columns = np.divmod(np.flatnonzero(flagged), self._grid.columns)
            blocks[rows, bar, columns] = colour

    def _mark_processes(self, blocks: Pixels, snapshot: Snapshot) -> None:
        """Draw a pale dot on a square cell, and a pale left edge on one that holds text."""
        _, height, _, width = blocks.shape
        if width > 2 * height > 16 or width > 28 * self._ratio:
            ys, xs = slice(0, height - 1), slice(0, round(4 * self._ratio))
        else:
            ys, xs = _dot_within(height), _dot_within(width)
        for warrior, queue in enumerate(snapshot.queues):
            rows, columns = np.divmod(self._in_view(queue.addresses), self._grid.columns)
            blocks[rows, ys, columns, xs] = _packed(blend(warrior_colour(warrior), _WHITE, 0.88))
