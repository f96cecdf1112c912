"""Make or change a breakpoint."""

from dataclasses import replace

from PySide6.QtWidgets import QComboBox, QSpinBox, QWidget

from cwide.debug.breakpoints import Breakpoint, BreakpointKind
from cwide.ui.battle.address_field import AddressField
from cwide.ui.dialogs.form import FormDialog
from cwide.ui.services import Services

_ON_CELLS = {
    BreakpointKind.EXECUTE: "before a cell is executed",
    BreakpointKind.WRITE: "after a cell is written",
    BreakpointKind.CHANGE: "after a cell changes",
    BreakpointKind.READ: "after a cell is read",
    BreakpointKind.PSPACE: "after a p-cell is stored to",
}
_ON_WARRIORS = {
    BreakpointKind.DEATH: "when a warrior dies",
    BreakpointKind.PROCESSES: "when a warrior reaches a number of processes",
}
_HINT = (
    "A condition may use step, round, warrior, process, processes, pc, address and labels. "
    "a and b are the fields of the cell concerned; ptr.b and cell4021.a are those of others, "
    "and p5 is a p-cell."
)


class BreakpointDialog(FormDialog):
    def __init__(self, parent: QWidget, services: Services, point: Breakpoint) -> None:
        debugger, title = services.debugger, point.title if point.number else "New Breakpoint"
        super().__init__(parent, title, _HINT)
        self._debugger, self._point = debugger, point
        self.kind, self.warrior = QComboBox(), QComboBox()
        self._kinds = {point.kind: f"at {point.place}"} if point.line else _ON_CELLS | _ON_WARRIORS
        self.kind.addItems(list(self._kinds.values()))
        self.kind.setCurrentText(self._kinds[point.kind])
        self.cells = AddressField(debugger, point.cells, "4021, loop, loop.copy, or 100:199")
        self.count = QSpinBox(minimum=1, maximum=1 << 24, value=min(point.count, 1 << 24) or 8)
        names = debugger.snapshot.match.names if debugger.snapshot else ()
        self.warrior.addItems(["any", *names])
        self.warrior.setCurrentIndex(0 if point.warrior is None else point.warrior + 1)
        self.condition = AddressField(debugger, point.condition, "b == 0 && step > 1000")
        self.from_hit = QSpinBox(minimum=1, maximum=1 << 30, value=min(point.from_hit, 1 << 30))
        self.form.addRow("&Stop", self.kind)
        self.form.addRow("&Cells", self.cells)
        self.form.addRow("&Processes", self.count)
        self.form.addRow("&Warrior", self.warrior)
        self.form.addRow("Only &if", self.condition)
        self.form.addRow("From &hit", self.from_hit)
        self.kind.currentIndexChanged.connect(self._show_rows)
        self._show_rows()
        (self.condition if point.number else self.cells).setFocus()

    @property
    def _kind(self) -> BreakpointKind:
        return list(self._kinds)[self.kind.currentIndex()]

    @property
    def _on_cells(self) -> bool:
        return self._kind in _ON_CELLS and not self._point.line

    def submit(self) -> None:
        point = replace(
            self._point.uncounted(),
            kind=self._kind,
            cells=self.cells.text().strip() if self._on_cells else "",
            count=self.count.value() if self._kind is BreakpointKind.PROCESSES else 0,
            warrior=self.warrior.currentIndex() - 1 if self.warrior.currentIndex() > 0 else None,
            condition=self.condition.text().strip(),
            from_hit=self.from_hit.value(),
        )
        self.perform(self._debugger, lambda debugger: debugger.put_breakpoint(point))

    def _show_rows(self) -> None:
        self.form.setRowVisible(self.cells, self._on_cells)
        self.form.setRowVisible(self.count, self._kind is BreakpointKind.PROCESSES)
