"""The instructions most recently executed."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QFileDialog, QLineEdit, QPushButton, QWidget

from cwide.debug.reports.prose import CellLink, StepLink
from cwide.debug.reports.trace import TraceRow, trace_csv, trace_rows
from cwide.mars.rules import Rules
from cwide.ui.recent import working_folder
from cwide.ui.services import Services
from cwide.ui.widgets.layouts import column, row
from cwide.ui.widgets.plain_text import show_refusal
from cwide.ui.widgets.table import Table
from cwide.ui.widgets.table_model import Column, TableCell
from cwide.writing import write_export


class TracePanel(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._theme, self._editor_sync = services.theme, services.editor_sync
        self._debugger, self._settings = services.debugger, services.settings
        self._rows: list[TraceRow] = []
        self._shown: object = None
        self.filter = QLineEdit(placeholderText="Filter by warrior, opcode, address or source line")
        self.export = QPushButton("Export…")
        self.table = Table(
            self._theme, "The latest instructions are listed here while you are paused."
        )
        self.table.setToolTip(
            "Double-click a row to go back to it. A red instruction ended its process."
        )
        self.table.set_columns(*_columns(Rules()))
        self.setLayout(column(row(self.filter, self.export), self.table))
        self.setFocusProxy(self.filter)
        self.filter.textChanged.connect(self.refresh)
        self.export.clicked.connect(self._export)
        self.table.clicked.connect(self._select)
        self.table.activated.connect(self._go_back)
        self._debugger.follow(self.refresh)

    def refresh(self) -> None:
        frame = self._debugger.frame
        # A thousand rows are formatted at once for the filter, so only when they can be read.
        snapshot = frame.snapshot if frame.explanation or not frame.running else None
        if self.visibleRegion().isEmpty():
            return
        shown = snapshot and (snapshot.match, snapshot.round, snapshot.step, self.filter.text())
        if shown == self._shown:
            return
        self._shown = shown
        rows = self._rows = trace_rows(snapshot, self.filter.text()) if snapshot else []
        names = snapshot.match.names if snapshot else ()
        fatal = set(snapshot.trace["step"][snapshot.trace["ended"]].tolist() if snapshot else ())
        if snapshot:
            self.table.set_columns(*_columns(snapshot.match.rules))
        self.table.show_rows(len(rows), lambda index: self._row(rows[index], names, fatal))
        self.table.scrollToBottom()
        self.export.setEnabled(bool(rows))

    def _row(self, line: TraceRow, names: tuple[str, ...], fatal: set[int]) -> list[TableCell]:
        muted = self._theme.colour("muted")
        return [
            TableCell(str(line.step), muted),
            TableCell(line.warrior, self._theme.warrior_text(names.index(line.warrior))),
            TableCell(str(line.address), muted),
            TableCell(
                line.instruction, self._theme.colour("error") if line.step in fatal else None
            ),
            *(
                TableCell("" if address is None else str(address), muted)
                for address in (line.a, line.b)
            ),
            TableCell(line.source, muted),
        ]

    def _select(self, index: QModelIndex) -> None:
        self._editor_sync.follow(CellLink(self._rows[index.row()].address))

    def _go_back(self, index: QModelIndex) -> None:
        chosen = self._rows[index.row()]
        self._editor_sync.follow(StepLink(chosen.step - 1, chosen.address))

    def _export(self) -> None:
        data = trace_csv(self._rows)
        place = str(working_folder(self._settings) / "trace.csv")
        name, _ = QFileDialog.getSaveFileName(self, "Export Trace", place, "CSV (*.csv)")
        if name:
            self._debugger.submit(
                lambda debugger: write_export(Path(name), data, debugger.inputs),
                otherwise=partial(show_refusal, self, "Cannot Export the Trace"),
            )


def _columns(rules: Rules) -> list[Column]:
    digits = max(4, len(str(rules.core_size - 1)))
    return [
        Column("Step", max(6, len(str(2 * rules.cycles))), numeric=True),
        Column("Warrior", 14, least=7),
        Column("Cell", digits, numeric=True),
        Column("Instruction", 13 + 2 * digits),
        Column("A", digits, numeric=True),
        Column("B", digits, numeric=True),
        Column("Source", 14, least=6),
    ]
