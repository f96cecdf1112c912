"""The core disassembled."""

from functools import partial

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QCheckBox, QWidget

from cwide.debug.breakpoints import Breakpoint, BreakpointKind
from cwide.debug.frame import Frame
from cwide.debug.names import CellRange, parse_range
from cwide.debug.snapshot import Snapshot, running_order
from cwide.errors import CwideError
from cwide.mars.machine import Feature
from cwide.mars.recording import Trap
from cwide.ui.battle.address_field import AddressField
from cwide.ui.panels.followed_warrior import FollowedWarrior
from cwide.ui.services import Services
from cwide.ui.widgets.basic import dot
from cwide.ui.widgets.layouts import column, row
from cwide.ui.widgets.table import Table
from cwide.ui.widgets.table_model import Column, TableCell


class ListingPanel(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._theme, self._status = services.theme, services.status
        self._debugger, self._selection = services.debugger, services.selection
        self._followed: object = None
        self._mirroring = False
        self.table = Table(self._theme, "The core is listed here once a battle is loaded.")
        self.table.setSelectionMode(Table.SelectionMode.ContiguousSelection)
        self.address = AddressField(self._debugger, hint="Go to an address, label or range")
        self.follow = QCheckBox("Follow")
        self.follow.setChecked(True)
        self.follow.setToolTip(
            "Keep the next instruction in view here, on the map and in the editor"
        )
        self.warrior = FollowedWarrior(services)
        self.setLayout(column(row(self.address, self.follow, self.warrior), self.table))
        self.setFocusProxy(self.table)

        self.address.returnPressed.connect(self._go)
        self.follow.toggled.connect(self._follow_again)
        self.follow.toggled.connect(self.warrior.setEnabled)
        self.warrior.currentIndexChanged.connect(self._follow_again)
        self.table.clicked.connect(self._on_click)
        self.table.edited.connect(self._on_edit)
        self.table.selectionModel().selectionChanged.connect(self._on_rows_chosen)
        self._selection.changed.connect(self._on_selection)
        self._debugger.follow(self._on_frame, 1)

    def _on_frame(self) -> None:
        frame = self._debugger.frame
        snapshot = frame.snapshot
        self._mirroring = True
        if snapshot is None:
            self.table.show_nothing()
        else:
            self.table.set_columns(*_columns(snapshot))
            self.table.show_rows(snapshot.size, partial(self._row, frame, snapshot))
            # Once the round is over there is no next instruction, so show the one that ended it.
            fatal = (d.fatal.address for d in frame.deaths if d.fatal.step == snapshot.step)
            address = self.warrior.next_address(frame) if snapshot.turn else next(fatal, None)
            moment = (snapshot.match, snapshot.round, snapshot.step, address is None)
            if address is not None and self.follow.isChecked() and moment != self._followed:
                self.table.bring_into_view(address)
            self._followed = moment
        self._mirroring = False

    def _row(self, frame: Frame, snapshot: Snapshot, address: int) -> list[TableCell]:
        theme, owner, turn = self._theme, snapshot.owner(address), snapshot.turn
        background = theme.colour("running_line") if turn and turn.address == address else None
        muted = theme.colour("muted")
        foreground = muted if owner is None else None
        waiting = snapshot.waiting_at(address)
        notes = _operand_marks(frame, address) + [running_order(places, 3) for _, places in waiting]
        if snapshot.stamps["protected"][address]:
            notes.append("protected")
        words = Feature.WORD_VALUES in snapshot.machine.features
        name = "" if owner is None else snapshot.match.names[owner]
        return [
            TableCell("", None, background, self._trap_icon(snapshot, address)),
            TableCell(str(address), muted, background),
            TableCell(snapshot.label(address), foreground, background),
            TableCell(snapshot.text(address), foreground, background),
            *([TableCell(str(snapshot.cells[address]), muted, background)] if words else []),
            TableCell(
                " ".join(notes), theme.warrior_text(waiting[0][0]) if waiting else None, background
            ),
            TableCell(name, None if owner is None else theme.warrior_text(owner), background),
        ]

    def _trap_icon(self, snapshot: Snapshot, address: int) -> QIcon | None:
        traps = snapshot.traps_at(address)
        if traps & Trap.EXECUTE.value:
            return dot(self._theme.colour("breakpoint").name())
        return dot(self._theme.colour("watchpoint").name(), radius=2) if traps else None

    def _go(self) -> None:
        if snapshot := self._debugger.snapshot:
            try:
                cells = parse_range(self.address.text(), snapshot.labels, snapshot.size)
            except CwideError as error:
                self._status.complain(str(error))
                return
            self._selection.select_range(cells)
            self.table.setFocus()

    def _follow_again(self) -> None:
        self._followed = None
        self._on_frame()

    def _on_click(self, index: QModelIndex) -> None:
        if index.column() == 0:
            self._debugger.toggle_breakpoint(Breakpoint(BreakpointKind.EXECUTE, str(index.row())))

    def _on_edit(self, address: int, _: int, text: str) -> None:
        self._debugger.submit(lambda debugger: debugger.fill(str(address), text))

    def _on_rows_chosen(self) -> None:
        ranges = self.table.selectionModel().selection()
        parts = [ranges.at(index) for index in range(ranges.count())]
        if parts and not self._mirroring:
            first, last = min(part.top() for part in parts), max(part.bottom() for part in parts)
            self._selection.select_range(CellRange(first, last), self)

    def _on_selection(self, view: object) -> None:
        cells, model = self._selection.cells, self.table.model()
        if view is self:
            return
        self._mirroring = True
        self.table.clearSelection()
        if cells and max(cells.first, cells.last) < model.rowCount():
            flags, chooser = QItemSelectionModel.SelectionFlag, self.table.selectionModel()
            last = cells.last if cells.last >= cells.first else model.rowCount() - 1
            rows = QItemSelection(model.index(cells.first, 0), model.index(last, 0))
            self.table.bring_into_view(cells.first)
            chooser.setCurrentIndex(model.index(cells.first, 3), flags.NoUpdate)
            chooser.select(rows, flags.ClearAndSelect | flags.Rows)
        self._mirroring = False


def _columns(snapshot: Snapshot) -> list[Column]:
    digits = len(str(snapshot.size - 1))
    labels = max(map(len, snapshot.match.labels.values()), default=0)
    names = max(map(len, snapshot.match.names))
    words = Feature.WORD_VALUES in snapshot.machine.features
    return [
        Column("", 2, least=1),
        Column("Cell", max(digits, 4), numeric=True),
        Column("Label", max(5, min(labels, 10)), least=5),
        Column("Instruction", (7 if words else 13) + 2 * digits, editable=True),
        *([Column("Word", 11, numeric=True, least=10)] if words else []),
        Column("Processes", 26, least=8),
        Column("Owner", max(5, min(names, 14)), least=5),
    ]


def _operand_marks(frame: Frame, address: int) -> list[str]:
    if (explanation := frame.explanation) is None:
        return []
    operands = {"A": explanation.a_address, "B": explanation.b_address}
    if names := "".join(name for name, cell in operands.items() if cell == address):
        return [f"[{names}]"]
    return ["[written]"] if address in explanation.written else []
