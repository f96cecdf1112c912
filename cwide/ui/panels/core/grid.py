"""Where each cell lies on the map, in device pixels. Zooming reflows the rows, as text does."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint32]
_GAP = 0xFF0A0B0E
_SQUARES = (2, 3, 5, 8, 12, 18)
_ROUND_ROWS = {10: 1.08, 5: 1.04, 1: 1}
"""A round number of cells in a row gives round addresses, which is worth this much more area."""


@dataclass(frozen=True)
class Grid:
    size: int
    columns: int
    cell_width: float
    """This is below 1 only where the core has more cells than the map has pixels."""
    cell_height: float

    @property
    def rows(self) -> int:
        return math.ceil(self.size / self.columns)

    def address_at(self, x: float, y: float) -> int | None:
        column, row = math.floor(x / self.cell_width), math.floor(y / self.cell_height)
        address = row * self.columns + column
        return address if 0 <= column < self.columns and 0 <= address < self.size else None

    def corner(self, address: int) -> tuple[float, float]:
        row, column = divmod(address, self.columns)
        return column * self.cell_width, row * self.cell_height


def whole_core(size: int, width: int, height: int) -> Grid:
    """Return the largest cells, nearly square and of whole pixels, that show everything."""
    side = math.sqrt(width * height / size)
    best, best_worth = Grid(size, max(1, math.ceil(width / side)), side * 0.99, side * 0.99), 0.0
    for cell_width in range(max(1, int(side * 0.7)), min(width, int(side * 1.3) + 1) + 1):
        for multiple, preference in _ROUND_ROWS.items():
            if columns := width // cell_width // multiple * multiple:
                tallest = min(height // math.ceil(size / columns), int(cell_width * 1.3) + 1)
                worth = cell_width * tallest * preference
                if cell_width <= tallest * 1.3 + 1 and worth > best_worth:
                    best, best_worth = Grid(size, columns, cell_width, tallest), worth
    return best


def zoom_levels(size: int, width: int, height: int, ratio: float, em: int, line: int) -> list[Grid]:
    """List grids from the whole core, through squares, to cells with opcodes and all text."""
    shapes = [(round(side * ratio),) * 2 for side in _SQUARES]
    shapes += [(4 * em, line + line // 3), (16 * em, 2 * line + line // 3)]
    levels = [whole_core(size, width, height)]
    for cell_width, cell_height in shapes:
        if cell_width > levels[-1].cell_width * 1.25:
            columns = max(1, width // cell_width)
            roomy = width // columns if cell_width != cell_height else cell_width
            levels.append(Grid(size, columns, roomy, cell_height))
    return levels


def tiles(colours: Pixels, columns: int, width: int, height: int) -> Pixels:
    """Blow cells up to blocks of pixels, indexed by row, y, column and x."""
    rows = math.ceil(len(colours) / columns)
    cells = np.full(rows * columns, _GAP, np.uint32)
    cells[: len(colours)] = colours
    blocks = cells.reshape(rows, columns).repeat(width, axis=1).repeat(height, axis=0)
    blocks = blocks.reshape(rows, height, columns, width)
    if min(width, height) >= 4:
        blocks[:, -1] = blocks[:, :, :, -1] = _GAP
    return blocks
