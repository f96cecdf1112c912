"""The list of breakpoints and watchpoints."""

from PySide6.QtCore import QModelIndex, Qt, Signal, Slot
from PySide6.QtWidgets import QWidget

from cwide.debug.breakpoints import Breakpoint
from cwide.debug.debugger import Driver
from cwide.debug.frame import Frame
from cwide.ui.battle.debugger_thread import Engine
from cwide.ui.theme import Theme
from cwide.ui.widgets.basic import IconButton, column, row
from cwide.ui.widgets.keys import DELETE, ENTER
from cwide.ui.widgets.table import Table
from cwide.ui.widgets.table_model import Column, Entry

_EMPTY = (
    "No breakpoints. Click beside a line in the editor or the listing, or press F9.\n"
    "Right-click a cell to watch it."
)


class BreakpointsPanel(QWidget):
    edit_requested = Signal(object)
    """With a `Breakpoint`, or None for a new one."""
    chosen = Signal(object)

    def __init__(self, engine: Engine, theme: Theme) -> None:
        super().__init__()
        self._engine, self._theme, self._frame = engine, theme, Frame()
        self.table = Table(theme, _EMPTY, code=False)
        self.table.set_columns(
            *(Column("On", 3), Column("#", 2, numeric=True), Column("Where", 20)),
            *(Column("Hits", 6, numeric=True), Column("When", 8)),
        )
        self.add = IconButton(
            theme, "plus", "New breakpoint or watchpoint", lambda: self.edit_requested.emit(None)
        )
        self.edit = IconButton(theme, "pencil-outline", "Edit the condition (Enter)", self._edit)
        self.remove = IconButton(theme, "minus", "Remove (Delete)", self._remove)
        self.clear = IconButton(
            theme, "notification-clear-all", "Remove all", lambda: engine.submit(_remove_all)
        )
        self.setLayout(row(self.table, column(self.add, self.edit, self.remove, self.clear, None)))
        self.setFocusProxy(self.table)

        self.table.clicked.connect(self._on_click)
        self.table.doubleClicked.connect(lambda index: index.column() and self._edit())
        self.table.key_pressed.connect(self._on_key)
        self.table.selectionModel().selectionChanged.connect(self._enable_buttons)
        engine.settled.connect(self._on_frame)
        self._enable_buttons()

    @property
    def _point(self) -> Breakpoint | None:
        index, points = self.table.chosen_row, self._frame.breakpoints
        return points[index] if index is not None and index < len(points) else None

    @Slot(object)
    def _on_frame(self, frame: Frame) -> None:
        self._frame = frame
        self.table.show_rows(len(frame.breakpoints), lambda index: self._row(frame, index))
        self._enable_buttons()

    def _row(self, frame: Frame, index: int) -> list[Entry]:
        point, theme = frame.breakpoints[index], self._theme
        ink = None if point.enabled else theme.colour("muted")
        box = theme.icon("checkbox-marked-outline" if point.enabled else "checkbox-blank-outline")
        when = point.qualifiers(frame.snapshot.setup.names if frame.snapshot else ())
        fault = frame.faults.get(point.number)
        return [
            Entry(icon=box),
            *(Entry(str(text), ink) for text in (point.number, point.place, f"{point.hits:,}")),
            Entry(fault, theme.colour("warning")) if fault else Entry(when or "always", ink),
        ]

    @Slot()
    def _enable_buttons(self) -> None:
        self.edit.setEnabled(self._point is not None)
        self.remove.setEnabled(self._point is not None)
        self.clear.setEnabled(bool(self._frame.breakpoints))

    @Slot(QModelIndex)
    def _on_click(self, index: QModelIndex) -> None:
        if index.column() == 0:
            self._switch()
        elif self._point:
            self.chosen.emit(self._point)

    @Slot(int)
    def _on_key(self, key: int) -> None:
        if key == Qt.Key.Key_Space:
            self._switch()
        elif key in ENTER:
            self._edit()
        elif key in DELETE:
            self._remove()

    def _switch(self) -> None:
        if point := self._point:
            self._engine.submit(lambda it: it.breakpoints.enable(point.number, not point.enabled))

    @Slot()
    def _edit(self) -> None:
        if self._point:
            self.edit_requested.emit(self._point)

    @Slot()
    def _remove(self) -> None:
        if point := self._point:
            self._engine.submit(lambda driver: driver.breakpoints.remove(point.number))


def _remove_all(driver: Driver) -> None:
    for point in driver.breakpoints:
        driver.breakpoints.remove(point.number)
