"""Every warrior's p-space, side by side and editable."""

from functools import partial

from cwide.debug.debugger import Debugger
from cwide.debug.edits import SetPSpace
from cwide.debug.names import CellRange
from cwide.mars.rounds.pspace import PSpace
from cwide.redcode.assembler.expressions import evaluate
from cwide.ui.battle.debugger_thread import throttled
from cwide.ui.services import Services
from cwide.ui.widgets.table import Table
from cwide.ui.widgets.table_model import Column, TableCell


class PSpacePanel(Table):
    def __init__(self, services: Services) -> None:
        super().__init__(services.theme, "P-space is shown here, under rules that have it.")
        self._debugger, self._theme = services.debugger, services.theme
        self.setSelectionBehavior(Table.SelectionBehavior.SelectItems)
        self.setToolTip("Cell 0 holds the last round's result. Double-click a value to change it.")
        self.edited.connect(self._on_edit)
        self._debugger.frame_ready.connect(throttled(self._on_frame))

    def _on_frame(self) -> None:
        frame = self._debugger.frame
        if frame.snapshot is None or (pspace := frame.snapshot.pspace) is None:
            self.set_columns()
            return
        names = (
            name if len(name) <= 20 else f"{name[:19]}…" for name in frame.snapshot.match.names
        )
        warriors = (Column(name, max(len(name) + 1, 6), True, True) for name in names)
        self.set_columns(Column("Cell", 4, numeric=True), *warriors)
        self.show_rows(pspace.shape[1], partial(self._row, pspace))

    def _row(self, pspace: PSpace, index: int) -> list[TableCell]:
        muted, values = self._theme.colour("muted"), pspace[:, index].tolist()
        cells = (TableCell(str(value), None if value else muted) for value in values)
        return [TableCell(str(index), muted), *cells]

    def _on_edit(self, index: int, column: int, text: str) -> None:
        def store(debugger: Debugger) -> None:
            value = evaluate(text, {}) % debugger.session.match.core_size
            debugger.session.edit(SetPSpace(column - 1, CellRange(index, index), value))

        self._debugger.submit(store)
