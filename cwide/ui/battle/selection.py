"""The selected cells, which every view shares."""

from PySide6.QtCore import QObject, Signal

from cwide.debug.names import CellRange


class CellSelection(QObject):
    changed = Signal(object)
    """This carries the view that made the change, which has no need to scroll to it."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.cells: CellRange | None = None
        self.pinned = False
        """The player chose this one cell, so a breakpoint leaves it selected."""

    @property
    def address(self) -> int | None:
        return self.cells.first if self.cells else None

    def select(self, address: int, view: object = None) -> None:
        self.select_range(CellRange(address, address), view)

    def suggest(self, address: int, view: object = None) -> None:
        """Select a cell that the player did not point at, and leave it unpinned."""
        self.cells, self.pinned = CellRange(address, address), False
        self.changed.emit(view)

    def extend(self, address: int, view: object = None) -> None:
        cells = self.cells or CellRange(address, address)
        ends = (address, cells.last) if address < cells.first else (cells.first, address)
        self.select_range(CellRange(*ends), view)

    def select_range(self, cells: CellRange | None, view: object = None) -> None:
        self.cells, self.pinned = cells, cells is not None and cells.first == cells.last
        self.changed.emit(view)
