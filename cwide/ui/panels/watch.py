"""The values that the player keeps an eye on. The console's `display` has the same list."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtWidgets import QWidget

from cwide.debug.debugger import Debugger
from cwide.debug.displays import Reading, split_values
from cwide.debug.names import COPY
from cwide.errors import CwideError
from cwide.ui.battle.address_field import AddressField
from cwide.ui.services import Services
from cwide.ui.widgets.basic import IconButton
from cwide.ui.widgets.keys import DELETE
from cwide.ui.widgets.layouts import column, row
from cwide.ui.widgets.plain_text import remark
from cwide.ui.widgets.table import Table
from cwide.ui.widgets.table_model import Column, TableCell
from cwide.wording import as_sentence

_EMPTY = (
    "Type a field such as ptr.b, a label, an address or a range above, "
    "or choose Add to Watch in the menu of a line or a cell."
)
_WIDEST_NAME = 18


class _Row(NamedTuple):
    display: int
    place: int
    """The row's place among the rows of its display, from 0."""
    reading: Reading


class WatchPanel(QWidget):
    added = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        theme = self._theme = services.theme
        self._debugger, self._selection = services.debugger, services.selection
        self._editor_sync = services.editor_sync
        self._rows: list[_Row] = []
        self._earlier: Mapping[tuple[int, int], Reading] = {}
        """The rows as they were before the last move or edit, by display and place."""
        self._moment: object = None
        self._widths = 0, 0
        self.input = AddressField(self._debugger, hint="What to watch, such as ptr.b")
        self.error, self.details = remark("error"), remark("muted")
        for label in (self.error, self.details):
            label.setMinimumWidth(1)
            label.setContentsMargins(6, 2, 6, 2)
        self.table = Table(theme, _EMPTY)
        self.remove = IconButton(theme, "minus", "Remove (Delete)", self._remove)
        self.clear = IconButton(theme, "notification-clear-all", "Remove all", self._remove_all)
        self.setLayout(
            column(row(self.input, self.remove, self.clear), self.error, self.table, self.details)
        )
        self.setFocusProxy(self.input)

        self.input.returnPressed.connect(self._add_typed)
        self.input.textEdited.connect(self.error.hide)
        self.table.clicked.connect(self._select_cell)
        self.table.edited.connect(self._on_edit)
        self.table.key_pressed.connect(lambda key: self._remove() if key in DELETE else None)
        self.table.selectionModel().selectionChanged.connect(self._show_chosen)
        self._debugger.follow(self._on_frame, 2)
        self._on_frame()

    def add(self, text: str, replacing: int | None = None) -> None:
        self.error.hide()
        work = partial(_display, text=text, replacing=replacing)
        self._debugger.submit(work, partial(self._accept, text), self._refuse)

    def _add_typed(self) -> None:
        if self.input.text().strip():
            self.add(self.input.text())

    def _accept(self, text: str, _: object) -> None:
        if self.input.text() == text:
            self.input.clear()
        self.added.emit()

    def _refuse(self, error: CwideError) -> None:
        self.error.setText(f"{as_sentence(error)}.")
        self.error.show()
        self.added.emit()

    def _on_frame(self) -> None:
        frame, snapshot = self._debugger.frame, self._debugger.snapshot
        rows = [
            _Row(display, place, reading)
            for display, readings in frame.displays.items()
            for place, reading in enumerate(readings)
        ]
        shown = {(row.display, row.place): row.reading for row in self._rows}
        moment = snapshot and (snapshot.round, snapshot.step)
        if moment != self._moment or any(_old_value(row, shown) for row in rows):
            self._earlier = shown
        self._rows, self._moment = rows, moment
        self._fit_columns()
        self.table.show_rows(len(rows), lambda index: self._cells_of(rows[index]))
        self._show_chosen()

    def _fit_columns(self) -> None:
        """While a battle runs the columns only grow, so that they do not shake."""
        if not self.table.content.columns:
            self.table.set_columns(
                Column("Name", 6, editable=True), Column("Value", 6), Column("Was", 4)
            )
        names = (len(row.reading.name) + (1 if row.place else 0) for row in self._rows)
        values = (len(row.reading.value) for row in self._rows if not row.reading.failed)
        widths = min(max([5, *names]), _WIDEST_NAME), max([5, *values])
        if self._debugger.frame.running:
            widths = max(widths[0], self._widths[0]), max(widths[1], self._widths[1])
        self._widths = widths
        for index, width in enumerate(widths):
            wanted = self.table.fontMetrics().horizontalAdvance("0" * width) + 15
            self.table.setColumnWidth(index, wanted)

    def _cells_of(self, row: _Row) -> list[TableCell]:
        reading, muted = row.reading, self._theme.colour("muted")
        name = TableCell(f" {reading.name}" if row.place else reading.name)
        if reading.failed:
            return [name, TableCell("none", muted), TableCell()]
        old = _old_value(row, self._earlier)
        colour = marked = None
        if reading.overwritten:
            colour, marked = self._theme.colour("error"), self._theme.colour("removed_line")
        if old:
            colour, marked = None, self._theme.colour("found")
        was = TableCell(_changed_part(old, reading.value), muted)
        return [name, TableCell(reading.value, colour, marked), was]

    @property
    def _chosen(self) -> _Row | None:
        index = self.table.chosen_row
        return self._rows[index] if index is not None and index < len(self._rows) else None

    def _show_chosen(self) -> None:
        chosen, details = self._chosen, ""
        self.remove.setEnabled(chosen is not None)
        self.clear.setEnabled(bool(self._rows))
        if chosen:
            reading, old = chosen.reading, _old_value(chosen, self._earlier)
            facts = [reading.value if reading.failed else reading.note, old and f"was {old}"]
            details = "; ".join(filter(None, facts))
        self.details.setText(f"{chosen.reading.name}: {details}" if chosen else "")
        self.details.setVisible(bool(details))

    def _select_cell(self, index: QModelIndex) -> None:
        if (address := self._rows[index.row()].reading.address) is not None:
            # An overwritten cell comes from the enemy's source, which is not worth a turn of tabs.
            self._selection.select(address, self._editor_sync)
            self._editor_sync.show_origin(address, any_tab=False)

    def _on_edit(self, index: int, _: int, text: str) -> None:
        if not text.strip():
            self._remove()
        elif index < len(self._rows):
            row = self._rows[index]
            self.add(text, replacing=None if row.place else row.display)

    def _remove(self) -> None:
        if row := self._chosen:
            self._debugger.submit(partial(Debugger.undisplay, numbers=[row.display]))

    def _remove_all(self) -> None:
        self._debugger.submit(lambda debugger: debugger.undisplay(debugger.displays))


def _display(debugger: Debugger, text: str, replacing: int | None) -> None:
    """Whoever types a bare label or address here wants to see the cell, not its number."""
    names, displays = debugger.current().names(), []
    for part in split_values(text):
        is_address = part == "pc" or part.isdecimal() or COPY.fullmatch(part)
        displays.append(f"[{part}]" if is_address or names.cell_in_use(part) else part)
    debugger.display(", ".join(displays), replacing)


def _changed_part(old: str, new: str) -> str:
    """Return the operands of `old` that differ, or all of it if the opcode does."""
    before, after = old.replace(",", "").split(), new.replace(",", "").split()
    if len(before) != len(after) or before[:1] != after[:1]:
        return old
    return ", ".join(part for part, now in zip(before, after, strict=True) if part != now)


def _old_value(row: _Row, earlier: Mapping[tuple[int, int], Reading]) -> str:
    """Return the value that the row had, or nothing if it is the same or the row is new."""
    old = earlier.get((row.display, row.place))
    if not old or old.failed or old.name != row.reading.name or old.value == row.reading.value:
        return ""
    return old.value
