"""The instructions most recently executed."""

from pathlib import Path

from PySide6.QtCore import QModelIndex, Signal, Slot
from PySide6.QtWidgets import QFileDialog, QLineEdit, QPushButton, QWidget

from cwide.debug.reports.prose import CellLink, StepLink
from cwide.debug.reports.trace import TraceRow, trace_csv, trace_rows
from cwide.files import write_atomically
from cwide.ui.battle.debugger_thread import Engine
from cwide.ui.recent import working_folder
from cwide.ui.settings import Settings
from cwide.ui.theme import Theme
from cwide.ui.widgets.basic import column, row
from cwide.ui.widgets.table import Table
from cwide.ui.widgets.table_model import Column, Entry


class TracePanel(QWidget):
    followed = Signal(object)

    def __init__(self, engine: Engine, settings: Settings, theme: Theme) -> None:
        super().__init__()
        self._engine, self._settings, self._theme = engine, settings, theme
        self._rows: list[TraceRow] = []
        self._shown: object = None
        self.filter = QLineEdit(placeholderText="Filter by warrior, opcode, address or source line")
        self.export = QPushButton("Export…")
        self.table = Table(theme, "The latest instructions are listed here while you are paused.")
        self.table.setToolTip("Double-click a row to go back to it. Red ended its process.")
        self.table.set_columns(
            *(Column("Step", 7, numeric=True), Column("Warrior", 9), Column("Cell", 5, True)),
            *(Column("Instruction", 21), Column("A", 5, True), Column("B", 5, True)),
            Column("Source", 6),
        )
        self.setLayout(column(row(self.filter, self.export), self.table))
        self.setFocusProxy(self.filter)
        self.filter.textChanged.connect(self.refresh)
        self.export.clicked.connect(self._export)
        self.table.clicked.connect(self._select)
        self.table.activated.connect(self._go_back)
        engine.settled.connect(self.refresh)

    @Slot()
    def refresh(self) -> None:
        frame = self._engine.frame
        # A thousand rows are formatted at once for the filter, so only when they can be read.
        snapshot = frame.snapshot if frame.explanation or not frame.running else None
        if self.visibleRegion().isEmpty():
            return
        shown = snapshot and (snapshot.setup, snapshot.round, snapshot.step, self.filter.text())
        if shown == self._shown:
            return
        self._shown = shown
        rows = self._rows = trace_rows(snapshot, self.filter.text()) if snapshot else []
        names = snapshot.setup.names if snapshot else ()
        fatal = (
            set(snapshot.trace["step"][snapshot.trace["ended"] > 0].tolist()) if snapshot else set()
        )
        self.table.show_rows(len(rows), lambda index: self._row(rows[index], names, fatal))
        self.table.scrollToBottom()
        self.export.setEnabled(bool(rows))

    def _row(self, it: TraceRow, names: tuple[str, ...], fatal: set[int]) -> list[Entry]:
        muted = self._theme.colour("muted")
        return [
            Entry(str(it.step), muted),
            Entry(it.warrior, self._theme.warrior_ink(names.index(it.warrior))),
            Entry(str(it.address), muted),
            Entry(it.instruction, self._theme.colour("error") if it.step in fatal else None),
            *(Entry("" if address is None else str(address), muted) for address in (it.a, it.b)),
            Entry(it.source, muted),
        ]

    @Slot(QModelIndex)
    def _select(self, index: QModelIndex) -> None:
        self.followed.emit(CellLink(self._rows[index.row()].address))

    @Slot(QModelIndex)
    def _go_back(self, index: QModelIndex) -> None:
        chosen = self._rows[index.row()]
        self.followed.emit(StepLink(chosen.step - 1, chosen.address))

    @Slot()
    def _export(self) -> None:
        data = trace_csv(self._rows)
        place = str(working_folder(self._settings) / "trace.csv")
        name, _ = QFileDialog.getSaveFileName(self, "Export Trace", place, "CSV (*.csv)")
        if name:
            self._engine.submit(lambda _: write_atomically(Path(name), data))
