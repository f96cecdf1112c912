"""A table that has a row for each item of a list, and knows which item is chosen."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import Signal

from cwide.ui.theme import Theme
from cwide.ui.widgets.keys import ENTER
from cwide.ui.widgets.table import Table
from cwide.ui.widgets.table_model import Column, TableCell

Item = TypeVar("Item")


class ItemTable(Table, Generic[Item]):
    choice_changed = Signal()
    picked = Signal(object)
    """This carries the item on which the player has clicked or pressed Enter."""

    def __init__(self, theme: Theme, empty_text: str, *columns: Column) -> None:
        super().__init__(theme, empty_text, code=False)
        self.items: Sequence[Item] = ()
        self.set_columns(*columns)
        self.selectionModel().selectionChanged.connect(self.choice_changed)
        self.clicked.connect(self._pick)
        self.key_pressed.connect(lambda key: self._pick() if key in ENTER else None)

    @property
    def chosen(self) -> Item | None:
        return None if self.chosen_row is None else self.items[self.chosen_row]

    def show_items(self, items: Sequence[Item], cells: Callable[[Item], Sequence[object]]) -> None:
        """Show the items. `cells` is asked only for the rows in view."""
        self.items = items
        self.show_rows(len(items), lambda row: list(map(_as_cell, cells(items[row]))))

    def _pick(self) -> None:
        if self.chosen is not None:
            self.picked.emit(self.chosen)


def _as_cell(value: object) -> TableCell:
    return value if isinstance(value, TableCell) else TableCell(str(value))
