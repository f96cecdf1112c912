"""The core disassembled."""

from functools import partial

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, Signal, Slot
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from cwide.debug.breakpoints import Breakpoint, Kind
from cwide.debug.console.changing import fill
from cwide.debug.frame import Frame
from cwide.debug.names import CellRange, parse_range
from cwide.debug.snapshot import Snapshot, running_order
from cwide.errors import CwideError
from cwide.mars.machine import Feature
from cwide.mars.recording import Trap
from cwide.ui.battle.debugger_thread import Engine
from cwide.ui.battle.selection import Selection
from cwide.ui.theme import Theme
from cwide.ui.widgets.basic import column, dot, row
from cwide.ui.widgets.table import Table
from cwide.ui.widgets.table_model import Column, Entry

_WATCH_COLOUR = "#a855f7"


class ListingPanel(QWidget):
    failed = Signal(str)

    def __init__(self, engine: Engine, selection: Selection, theme: Theme) -> None:
        super().__init__()
        self._engine, self._selection, self._theme = engine, selection, theme
        self._followed: object = None
        self._mirroring = False
        self.table = Table(theme, "The core is listed here once a battle is loaded.")
        self.table.setSelectionMode(Table.SelectionMode.ContiguousSelection)
        self.address = QLineEdit(placeholderText="Go to an address, label or range")
        self.follow = QCheckBox("Follow")
        self.follow.setChecked(True)
        self.follow.setToolTip(
            "Keep the next instruction in view here, on the map and in the editor"
        )
        self.setLayout(column(row(self.address, self.follow), self.table))
        self.setFocusProxy(self.table)

        self.address.returnPressed.connect(self._go)
        self.follow.toggled.connect(self._follow_again)
        self.table.clicked.connect(self._on_click)
        self.table.edited.connect(self._on_edit)
        self.table.selectionModel().selectionChanged.connect(self._on_rows_chosen)
        selection.changed.connect(self._on_selection)
        engine.listed.connect(self._on_frame)

    @Slot(object)
    def _on_frame(self, frame: Frame) -> None:
        snapshot = frame.snapshot
        self._mirroring = True
        if snapshot is None:
            self.table.show_nothing()
        else:
            self.table.set_columns(*_columns(snapshot))
            self.table.show_rows(snapshot.size, partial(self._row, frame, snapshot))
            # Once the round is over there is no next instruction, so show the one that ended it.
            fatal = (it.address for it in frame.post_mortems if it.step == snapshot.step)
            address = snapshot.turn.address if snapshot.turn else next(fatal, None)
            moment = (snapshot.setup, snapshot.round, snapshot.step, address is None)
            if address is not None and self.follow.isChecked() and moment != self._followed:
                self.table.bring_into_view(address)
            self._followed = moment
        self._mirroring = False

    def _row(self, frame: Frame, snapshot: Snapshot, address: int) -> list[Entry]:
        theme, owner, turn = self._theme, snapshot.owner(address), snapshot.turn
        paper = theme.colour("running_line") if turn and turn.address == address else None
        muted = theme.colour("muted")
        ink = muted if owner is None else None
        waiting = snapshot.waiting_at(address)
        notes = _operand_marks(frame, address) + [running_order(places, 3) for _, places in waiting]
        if snapshot.stamps["protected"][address]:
            notes.append("protected")
        words = Feature.WORD_VALUES in snapshot.setup.machine.features
        name = "" if owner is None else snapshot.setup.names[owner]
        return [
            Entry("", None, paper, self._trap_icon(snapshot, address)),
            Entry(str(address), muted, paper),
            Entry(snapshot.label(address), ink, paper),
            Entry(snapshot.text(address), ink, paper),
            *([Entry(str(snapshot.cells[address]), muted, paper)] if words else []),
            Entry(" ".join(notes), theme.warrior_ink(waiting[0][0]) if waiting else None, paper),
            Entry(name, None if owner is None else theme.warrior_ink(owner), paper),
        ]

    def _trap_icon(self, snapshot: Snapshot, address: int) -> QIcon | None:
        traps, origin = snapshot.traps[address], snapshot.stamps["origin"][address]
        if traps & Trap.EXECUTE.value or (origin >= 0 and snapshot.trapped_origins[origin]):
            return dot(self._theme.colour("breakpoint").name())
        return dot(_WATCH_COLOUR, radius=2) if traps else None

    @Slot()
    def _go(self) -> None:
        if snapshot := self._engine.snapshot:
            try:
                cells = parse_range(self.address.text(), snapshot.labels, snapshot.size)
            except CwideError as error:
                self.failed.emit(str(error))
                return
            self._selection.select_range(cells)
            self.table.setFocus()

    @Slot()
    def _follow_again(self) -> None:
        self._followed = None
        self._on_frame(self._engine.frame)

    @Slot(QModelIndex)
    def _on_click(self, index: QModelIndex) -> None:
        if index.column() == 0:
            point = Breakpoint(Kind.EXECUTE, str(index.row()))
            self._engine.submit(lambda driver: driver.breakpoints.toggle(point))

    @Slot(int, int, str)
    def _on_edit(self, address: int, _: int, text: str) -> None:
        self._engine.submit(lambda driver: fill(driver.session, CellRange(address, address), text))

    @Slot()
    def _on_rows_chosen(self) -> None:
        ranges = self.table.selectionModel().selection()
        parts = [ranges.at(index) for index in range(ranges.count())]
        if parts and not self._mirroring:
            cells = CellRange(min(it.top() for it in parts), max(it.bottom() for it in parts))
            self._selection.select_range(cells, self)

    @Slot(object)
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
    labels = max(map(len, snapshot.setup.labels.values()), default=0)
    words = Feature.WORD_VALUES in snapshot.setup.machine.features
    return [
        Column("", 2),
        Column("Cell", max(digits, 4), numeric=True),
        Column("Label", max(5, min(labels, 10))),
        Column("Instruction", (7 if words else 13) + 2 * digits, editable=True),
        *([Column("Word", 11, numeric=True)] if words else []),
        Column("Processes", 9 if words else 12),
        Column("Owner", 5),
    ]


def _operand_marks(frame: Frame, address: int) -> list[str]:
    if (it := frame.explanation) is None:
        return []
    names = "A" * (it.a_address == address) + "B" * (it.b_address == address)
    mark = f"[{names}]" if names else "[written]" * (address in it.written)
    return [mark] if mark else []
