"""Each warrior's queue in running order, and the machine's own process table if it has one."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QWidget

from cwide.colour import css
from cwide.debug.reports.colours import process_colour
from cwide.debug.snapshot import Snapshot
from cwide.ui.declared_settings import COLOUR_SCHEME
from cwide.ui.panels.warrior_tabs import WarriorTabs
from cwide.ui.services import Services
from cwide.ui.widgets.basic import dot, swatch
from cwide.ui.widgets.layouts import column
from cwide.ui.widgets.table import Table
from cwide.ui.widgets.table_model import Column, TableCell

_TABLE_COLUMNS = (
    Column("ID", 5, numeric=True),
    Column("Status", 24, least=7),
    Column("PC", 4, numeric=True),
    Column("Steps", 5, numeric=True),
    Column("Parent", 6, numeric=True),
)


class ProcessesPanel(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._theme = services.theme
        self._debugger, self._selection = services.debugger, services.selection
        self._settings = services.settings
        self.tabs = WarriorTabs()
        self.table = Table(self._theme, "")
        self.loaded = QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText, margin=3)
        self.setLayout(column(self.tabs, self.table, self.loaded))
        self.setFocusProxy(self.table)
        self.tabs.currentChanged.connect(self._show)
        self.table.clicked.connect(self._select_cell)
        self.table.activated.connect(self._select_cell)
        self._selection.changed.connect(self._on_selection)
        self._debugger.follow(self._show, 2)
        self._show()

    @property
    def warrior(self) -> int | None:
        """The warrior whose queue is in view."""
        snapshot, index = self._debugger.snapshot, self.tabs.currentIndex()
        return index if snapshot and 0 <= index < len(snapshot.queues) else None

    @property
    def process(self) -> tuple[int, int] | None:
        """The ID and address of the chosen row's process."""
        snapshot, row = self._debugger.snapshot, self.table.chosen_row
        if snapshot is None or row is None:
            return None
        if self.warrior is None:
            records = snapshot.process_table[row : row + 1]
            return (records[0].id, records[0].address) if records else None
        queue = snapshot.queues[self.warrior]
        return (int(queue.ids[row]), int(queue.addresses[row])) if row < len(queue.ids) else None

    @property
    def _by_process(self) -> bool:
        """Whether the map is coloured by process, in which case the rows show those colours."""
        return self._settings[COLOUR_SCHEME] == "process"

    def _show(self) -> None:
        snapshot = self._debugger.snapshot
        names = snapshot.match.names if snapshot else ()
        self.tabs.show_warriors(names, with_table=bool(snapshot and snapshot.process_table))
        self.loaded.setText(self._loads(snapshot) if snapshot else "")
        if snapshot is None:
            self.table.empty_text = "Processes are listed here once a battle is loaded."
            self.table.show_nothing()
        elif (warrior := self.warrior) is None:
            self.table.set_columns(*_TABLE_COLUMNS)
            self.table.show_rows(len(snapshot.process_table), partial(self._record, snapshot))
        else:
            self.table.empty_text = f"{snapshot.match.names[warrior]} has no processes left."
            digits = max(4, len(str(snapshot.size - 1)))
            width = max(2, len(str(len(snapshot.queues[warrior].ids))))
            if self._by_process:
                width += 3
            places = Column("#", width, numeric=True)
            columns = (places, Column("Cell", digits, numeric=True), Column("Instruction", 11))
            self.table.set_columns(*columns)
            count = len(snapshot.queues[warrior].ids)
            self.table.show_rows(count, partial(self._place, snapshot, warrior))

    def _loads(self, snapshot: Snapshot) -> str:
        if self.warrior is not None:
            return f"Loaded at {snapshot.addresses[self.warrior]}"
        loads = zip(snapshot.match.names, snapshot.addresses, strict=True)
        return "Loaded: " + ", ".join(f"{name[:20]} at {address}" for name, address in loads)

    def _place(self, snapshot: Snapshot, warrior: int, row: int) -> list[TableCell]:
        address, turn = int(snapshot.queues[warrior].addresses[row]), snapshot.turn
        is_next = row == 0 and turn is not None and turn.warrior == warrior
        background = self._theme.colour("running_line") if is_next else None
        icon = _process_swatch(int(snapshot.queues[warrior].ids[row])) if self._by_process else None
        return [
            TableCell(str(row + 1), self._theme.warrior_text(warrior), background, icon),
            TableCell(str(address), self._theme.colour("muted"), background),
            TableCell(snapshot.text(address), None, background),
        ]

    def _record(self, snapshot: Snapshot, row: int) -> list[TableCell]:
        record, turn = snapshot.process_table[row], snapshot.turn
        is_next = turn and turn.process == record.id
        background = self._theme.colour("running_line") if is_next else None
        parent = "" if record.parent is None else record.parent
        status, victor = snapshot.status_of(record), None
        if record.lost_to is not None and not self.table.fits(1, status):
            status, victor = record.status.value, swatch(record.lost_to)
        colour = self._theme.warrior_text(record.warrior)
        numbers = record.address, record.steps, parent
        return [
            TableCell(str(record.id), colour, background, _process_swatch(record.id)),
            TableCell(status, colour, background, victor),
            *(TableCell(str(number), colour, background) for number in numbers),
        ]

    def _select_cell(self) -> None:
        if process := self.process:
            self._selection.select(process[1], self)

    def _on_selection(self, view: object) -> None:
        snapshot, address = self._debugger.snapshot, self._selection.address
        if view is self:
            return
        self.table.clearSelection()
        if snapshot and address is not None and self.warrior is not None:
            waiting = dict(snapshot.waiting_at(address))
            if waiting:
                warrior = self.warrior if self.warrior in waiting else next(iter(waiting))
                self.tabs.setCurrentIndex(warrior)
                self.table.selectRow(int(waiting[warrior][0]) - 1)


def _process_swatch(process: int) -> QIcon:
    return dot(css(process_colour(process)), radius=4)
