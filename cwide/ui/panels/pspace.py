"""The p-cells in use, side by side and editable, and what each round did to them."""

from functools import partial

import numpy as np
from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QCheckBox, QWidget

from cwide.debug.breakpoints import Breakpoint, BreakpointKind
from cwide.debug.reports.post_mortem import pcell_summary
from cwide.debug.reports.prose import plain
from cwide.debug.scoreboard import RoundRecord
from cwide.debug.snapshot import Snapshot
from cwide.mars.rounds.pspace import PSpace
from cwide.ui.services import Services
from cwide.ui.widgets.basic import text_button
from cwide.ui.widgets.layouts import column, holding, row, tabbed
from cwide.ui.widgets.plain_text import plain_label
from cwide.ui.widgets.table import Table
from cwide.ui.widgets.table_model import Column, TableCell

_NO_PSPACE = "P-space is shown here, under rules that have it."
_NO_ROUNDS = "Each round is listed here once it is played, with the p-cells that it changed."


class PSpacePanel(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._debugger, self._theme = services.debugger, services.theme
        self._run_controller = services.run_controller
        self._listed: list[int] = []
        self._records: tuple[RoundRecord, ...] = ()
        self.cells = Table(services.theme, _NO_PSPACE)
        self.cells.setSelectionBehavior(Table.SelectionBehavior.SelectItems)
        self.cells.setToolTip("Cell 0 holds the last result. Double-click a value to change it.")
        self.story = plain_label(wrap=True)
        self.story.setMinimumWidth(1)
        self.every = QCheckBox("All cells")
        self.watch = text_button("Watch", "Stop when this p-cell is stored to")
        self.rounds = Table(services.theme, _NO_ROUNDS, code=False)
        self.rounds.set_columns(
            Column("#", 3, numeric=True), Column("Result", 11), Column("Changed", 14)
        )
        self.rounds.setToolTip("Click a round to open it.")
        cells = holding(column(self.cells, row(self.story), row(self.every, None, self.watch)))
        self.tabs = tabbed({"Cells": cells, "Rounds": self.rounds})
        self.setLayout(column(self.tabs))
        self.setFocusProxy(self.cells)
        self.cells.edited.connect(self._on_edit)
        self.cells.selectionModel().selectionChanged.connect(self._tell)
        self.every.toggled.connect(self._on_frame)
        self.watch.clicked.connect(self._watch)
        self.rounds.clicked.connect(self._open_round)
        self.rounds.activated.connect(self._open_round)
        self._debugger.follow(self._on_frame)

    @property
    def _chosen(self) -> tuple[int, int] | None:
        """Return the chosen warrior and p-cell."""
        row, warrior = self.cells.chosen_row, max(self.cells.currentIndex().column() - 1, 0)
        return None if row is None else (warrior, self._listed[row])

    def _on_frame(self) -> None:
        snapshot = self._debugger.snapshot
        self._records = snapshot.rounds if snapshot else ()
        self.rounds.show_rows(len(self._records), partial(self._round, snapshot))
        if snapshot is None or (pspace := snapshot.pspace) is None:
            self.cells.set_columns()
            self._tell()
            return
        names = (name if len(name) <= 20 else f"{name[:19]}…" for name in snapshot.match.names)
        warriors = (Column(name, max(len(name) + 1, 6), True, True) for name in names)
        self.cells.set_columns(Column("Cell", 4, numeric=True), *warriors)
        shown = np.asarray(pspace.any(axis=0) | self.every.isChecked())
        shown[[0, *(made.cell for record in self._records[-50:] for made in record.changes)]] = True
        if (listed := np.flatnonzero(shown).tolist()) != self._listed:
            self.cells.clearSelection()
        self._listed = listed
        self.cells.show_rows(len(listed), partial(self._row, pspace))
        if self._debugger.frame.stop_is_new:
            self._tell()

    def _row(self, pspace: PSpace, row: int) -> list[TableCell]:
        muted, index = self._theme.colour("muted"), self._listed[row]
        cells = (
            TableCell(str(value), None if value else muted) for value in pspace[:, index].tolist()
        )
        return [TableCell(str(index), muted), *cells]

    def _round(self, snapshot: Snapshot | None, row: int) -> list[TableCell]:
        assert snapshot
        record, names = self._records[row], snapshot.match.names
        alone = len(record.survivors) == 1
        result = names[record.survivors[0]] if alone else "tie" if record.survivors else "all dead"
        colour = self._theme.warrior_text(record.survivors[0]) if alone else None
        band = self._theme.colour("running_line") if record.number == snapshot.round else None
        return [
            TableCell(str(record.number + 1), None, band),
            TableCell(result, colour, band),
            TableCell(record.changes_text(names), None, band),
        ]

    def _tell(self) -> None:
        chosen = self._chosen
        self.watch.setEnabled(chosen is not None)
        self.story.setVisible(chosen is not None)
        if chosen:
            self._debugger.submit(
                lambda debugger: plain(pcell_summary(debugger.session, *chosen)),
                self.story.setText,
                lambda _: self.story.clear(),
            )

    def _watch(self) -> None:
        if chosen := self._chosen:
            point = Breakpoint(BreakpointKind.PSPACE, str(chosen[1]), warrior=chosen[0])
            self._debugger.toggle_breakpoint(point)

    def _open_round(self, index: QModelIndex) -> None:
        self._run_controller.go_to_round(self._records[index.row()].number)

    def _on_edit(self, row: int, column: int, text: str) -> None:
        warrior, cell = str(column), str(self._listed[row])
        self._debugger.submit(lambda debugger: debugger.set_pspace(warrior, cell, text))
