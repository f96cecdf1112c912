"""The map with its scheme, zoom buttons, legend and the cell under the pointer."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QComboBox, QWidget

from cwide.debug.frame import Frame
from cwide.debug.names import CellRange
from cwide.debug.reports.colours import SCHEMES
from cwide.debug.snapshot import Snapshot
from cwide.mars.kernels.cache import is_compiled
from cwide.mars.machines import machine_for
from cwide.mars.rules import Rules
from cwide.ui.declared_settings import COLOUR_SCHEME, MAP_VIEW, SELECTED_CELLS
from cwide.ui.panels.core.legend import Legend
from cwide.ui.panels.core.map import CoreMap
from cwide.ui.services import Services
from cwide.ui.widgets.basic import IconButton, PlainLabel
from cwide.ui.widgets.layouts import column, row
from cwide.wording import counted

_COMPILING = (
    "Compiling the engine. This takes a few seconds, and only the first time.\n"
    "You can edit meanwhile."
)
_ENLARGE = "arrow-expand", "Enlarge the map"
_SHRINK = "arrow-collapse", "Bring the other panels back"
_ROOM_FOR_LEGEND = 1300
"""From this width on, in pixels, the legend joins the tools, and the map gains a line."""


class CorePanel(QWidget):
    enlarge_requested = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        theme = services.theme
        self._debugger, self._settings = services.debugger, services.settings
        self._selection, self._editor_sync = services.selection, services.editor_sync
        self._ctrl_held = False
        self.map = CoreMap(services.selection, theme)
        self.legend, self.hover = Legend(), PlainLabel()
        self.scheme = QComboBox()
        self.scheme.setAccessibleName("Colour scheme")
        for name, scheme in SCHEMES.items():
            self.scheme.addItem(scheme.title, name)
        button, zoom = partial(IconButton, theme), self.map.zoom
        self.zoom_in = button("magnify-plus-outline", "Zoom in (+, or the wheel)", lambda: zoom(1))
        self.zoom_out = button("magnify-minus-outline", "Zoom out (-)", lambda: zoom(-1))
        self.fit = button("magnify-scan", "Show the whole core", lambda: zoom(-self.map.level))
        self.enlarge = button(*_ENLARGE, self.enlarge_requested.emit)
        buttons = self.zoom_out, self.zoom_in, self.fit, self.enlarge
        self._top = row(self.scheme, self.hover, *buttons)
        self._top.setStretchFactor(self.hover, 2)
        self._column = column(self._top, self.map, self.legend)
        self.setLayout(self._column)
        self.setFocusProxy(self.map)

        self.scheme.currentIndexChanged.connect(self._choose_scheme)
        self.scheme.setCurrentIndex(max(0, self.scheme.findData(self._settings[COLOUR_SCHEME])))
        self.map.hovered.connect(self._show_hover)
        self.map.zoomed.connect(self._show_zoom)
        self._debugger.frame_ready.connect(self._on_frame)
        self._debugger.follow(self._show_legend)
        self._show_zoom()

    def await_engine(self, rules: Rules) -> None:
        """Say what the map is waiting for, until a battle under these rules is loaded."""
        self.map.empty_text = "Loading the engine…"
        if not is_compiled(machine_for(rules).kernel):
            self.map.empty_text = _COMPILING
            self.map.show_frame(Frame())

    def show_enlarged(self, enlarged: bool) -> None:
        self.enlarge.set_face(*(_SHRINK if enlarged else _ENLARGE))

    def resizeEvent(self, event: QResizeEvent) -> None:
        wanted = self._top if self.width() >= _ROOM_FOR_LEGEND else self._column
        if wanted.indexOf(self.legend) < 0:
            for layout in (self._top, self._column):
                layout.removeWidget(self.legend)
            if wanted is self._top:
                self._top.insertWidget(1, self.legend, 3)
            else:
                self._column.addWidget(self.legend)

    def save_view(self) -> None:
        if self._debugger.loaded():
            cells = self._selection.cells
            self._settings[MAP_VIEW] = self.map.view
            self._settings[SELECTED_CELLS] = (cells.first, cells.last) if cells else None

    def restore_view(self) -> None:
        snapshot, cells = self._debugger.snapshot, self._settings[SELECTED_CELLS]
        if snapshot and cells and all(0 <= end < snapshot.size for end in cells):
            self._selection.select_range(CellRange(*cells), self._editor_sync)
        self.map.show_view(*self._settings[MAP_VIEW])

    def _on_frame(self, frame: Frame) -> None:
        if frame.problem and not self._debugger.waiting:
            self.map.empty_text = (
                f"The core appears here once the battle can load:\n{frame.problem}"
            )
        self.map.show_frame(frame)

    def _show_legend(self) -> None:
        frame = self._debugger.frame
        self.legend.show_entries(frame.colours.legend if frame.colours else ())
        self._show_hover()
        if frame.running and self.scheme.currentData() == "archimedes":
            held = bool(QApplication.queryKeyboardModifiers() & Qt.KeyboardModifier.ControlModifier)
            if held != self._ctrl_held:
                self._ctrl_held = held
                self._debugger.set_view("ctrl_held", held)

    def _choose_scheme(self) -> None:
        self._settings[COLOUR_SCHEME] = self.scheme.currentData()
        self._debugger.set_view("scheme", self.scheme.currentData())

    def _show_hover(self) -> None:
        address, snapshot = self.map.hovered_address, self._debugger.snapshot
        self.hover.setText(_summary(snapshot, address) if snapshot and address is not None else "")

    def _show_zoom(self) -> None:
        self.zoom_in.setEnabled(self.map.can_zoom_in)
        self.zoom_out.setEnabled(self.map.level > 0)
        self.fit.setEnabled(self.map.level > 0)


def _summary(snapshot: Snapshot, address: int) -> str:
    owner, written = snapshot.owner(address), snapshot.stamps["written_at"][address]
    parts = [f"{address}:  {snapshot.text(address)}"]
    if owner is not None:
        parts.append(snapshot.match.names[owner] + (f", step {written:,}" if written > 0 else ""))
    if waiting := sum(len(places) for _, places in snapshot.waiting_at(address)):
        parts.append(counted(waiting, "process"))
    if snapshot.stamps["protected"][address]:
        parts.append("protected")
    return "  ·  ".join(parts)
