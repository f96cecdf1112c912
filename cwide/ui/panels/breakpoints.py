"""The list of breakpoints and watchpoints."""

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtWidgets import QWidget

from cwide.debug.breakpoints import Breakpoint
from cwide.debug.frame import Frame
from cwide.ui.services import Services
from cwide.ui.widgets.basic import IconButton
from cwide.ui.widgets.keys import DELETE, ENTER
from cwide.ui.widgets.layouts import column, row
from cwide.ui.widgets.table import Table
from cwide.ui.widgets.table_model import Column, TableCell

_EMPTY = (
    "No breakpoints. Click beside a line in the editor or the listing, or press F9.\n"
    "Right-click a cell to watch it."
)


class BreakpointsPanel(QWidget):
    edit_requested = Signal(object)
    """This carries a `Breakpoint`, or None for a new one."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        theme = self._theme = services.theme
        self._debugger, self._editor_sync = services.debugger, services.editor_sync
        self._frame = Frame()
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
        self.clear = IconButton(theme, "notification-clear-all", "Remove all", self._remove_all)
        self.setLayout(row(self.table, column(self.add, self.edit, self.remove, self.clear, None)))
        self.setFocusProxy(self.table)

        self.table.clicked.connect(self._on_click)
        self.table.doubleClicked.connect(lambda index: self._edit() if index.column() else None)
        self.table.key_pressed.connect(self._on_key)
        self.table.selectionModel().selectionChanged.connect(self._enable_buttons)
        self._debugger.follow(self._on_frame)
        self._enable_buttons()

    @property
    def _point(self) -> Breakpoint | None:
        index, points = self.table.chosen_row, self._frame.breakpoints
        return points[index] if index is not None and index < len(points) else None

    def _on_frame(self) -> None:
        frame = self._frame = self._debugger.frame
        self.table.show_rows(len(frame.breakpoints), lambda index: self._row(frame, index))
        self._enable_buttons()

    def _row(self, frame: Frame, index: int) -> list[TableCell]:
        point, theme = frame.breakpoints[index], self._theme
        foreground = None if point.enabled else theme.colour("muted")
        box = theme.icon("checkbox-marked-outline" if point.enabled else "checkbox-blank-outline")
        when = point.qualifiers(frame.snapshot.match.names if frame.snapshot else ())
        fault = frame.faults.get(point.number)
        return [
            TableCell(icon=box),
            *(
                TableCell(str(text), foreground)
                for text in (point.number, point.place, f"{point.hits:,}")
            ),
            TableCell(fault, theme.colour("warning"))
            if fault
            else TableCell(when or "always", foreground),
        ]

    def _enable_buttons(self) -> None:
        self.edit.setEnabled(self._point is not None)
        self.remove.setEnabled(self._point is not None)
        self.clear.setEnabled(bool(self._frame.breakpoints))

    def _on_click(self, index: QModelIndex) -> None:
        if index.column() == 0:
            self._switch()
        elif self._point:
            self._editor_sync.show_breakpoint(self._point)

    def _on_key(self, key: int) -> None:
        if key == Qt.Key.Key_Space:
            self._switch()
        elif key in ENTER:
            self._edit()
        elif key in DELETE:
            self._remove()

    def _switch(self) -> None:
        if point := self._point:
            self._debugger.submit(
                lambda debugger: debugger.breakpoints.enable(point.number, not point.enabled)
            )

    def _edit(self) -> None:
        if self._point:
            self.edit_requested.emit(self._point)

    def _remove(self) -> None:
        if point := self._point:
            self._debugger.submit(lambda debugger: debugger.breakpoints.remove(point.number))

    def _remove_all(self) -> None:
        self._debugger.submit(lambda debugger: debugger.breakpoints.clear())
