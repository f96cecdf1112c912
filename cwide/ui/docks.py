"""The panels in their docks: where they start, and which comes forward when."""

from functools import partial

from PySide6.QtCore import QByteArray, QObject, Qt, Slot
from PySide6.QtWidgets import QDockWidget, QMainWindow, QTabWidget, QWidget

from cwide.debug.stops import Reason, Stop
from cwide.ui.actions import Action, Actions, Submenu
from cwide.ui.core_view.panel import CorePanel
from cwide.ui.panels import prose
from cwide.ui.panels.battle import BattlePanel
from cwide.ui.panels.breakpoints import BreakpointsPanel
from cwide.ui.panels.console import ConsolePanel
from cwide.ui.panels.library import LibraryPanel
from cwide.ui.panels.listing import ListingPanel
from cwide.ui.panels.problems import ProblemsPanel
from cwide.ui.panels.processes import ProcessesPanel
from cwide.ui.panels.pspace import PSpacePanel
from cwide.ui.panels.trace import TracePanel
from cwide.ui.parts import Parts
from cwide.ui.settings import Setting

_LAYOUT = Setting("window/layout", bytes, b"")
_Area = Qt.DockWidgetArea
# Each area's groups of tabbed docks, from the top.
_PLACES = {
    _Area.LeftDockWidgetArea: (("battle",), ("processes", "library", "pspace")),
    _Area.RightDockWidgetArea: (("core",), ("listing",)),
    _Area.BottomDockWidgetArea: (
        ("next", "cell", "post_mortem", "problems", "breakpoints", "console", "trace"),
    ),
}
_TITLES = {
    "battle": ("Battle", "Ctrl+1"),
    "library": ("Library", "Ctrl+2"),
    "processes": ("Processes", "Ctrl+3"),
    "pspace": ("P-space", ""),
    "core": ("Core", "Ctrl+4"),
    "listing": ("Listing", "Ctrl+5"),
    "next": ("Next", ""),
    "cell": ("Cell", "Ctrl+6"),
    "post_mortem": ("Post-mortem", "Ctrl+7"),
    "problems": ("Problems", "Ctrl+8"),
    "breakpoints": ("Breakpoints", "Ctrl+9"),
    "console": ("Console", "Ctrl+`"),
    "trace": ("Trace", ""),
}


class Panels(QObject):
    def __init__(self, window: QMainWindow, parts: Parts, actions: Actions) -> None:
        super().__init__(window)
        self._window, self._parts = window, parts
        engine, selection, theme, settings = (
            parts.engine,
            parts.selection,
            parts.theme,
            parts.settings,
        )
        self.battle = BattlePanel(parts.plan, engine, parts.editor, actions, theme)
        self.library = LibraryPanel(settings, theme)
        self.processes = ProcessesPanel(engine, selection, theme)
        self.pspace = PSpacePanel(engine, theme)
        self.core = CorePanel(engine, selection, settings, theme)
        self.listing = ListingPanel(engine, selection, theme)
        self.next = prose.ProsePanel(engine, theme, prose.next_instruction)
        self.cell = prose.ProsePanel(engine, theme, prose.selected_cell)
        self.post_mortem = prose.ProsePanel(engine, theme, prose.post_mortems)
        self.problems = ProblemsPanel(parts.editor, theme)
        self.breakpoints = BreakpointsPanel(engine, theme)
        self.console = ConsolePanel(engine, parts.transport, settings, theme)
        self.trace = TracePanel(engine, theme)
        self.docks = {name: self._dock(name, getattr(self, name)) for name in _TITLES}
        self._deaths_shown: object = ()
        self._connect()

    def commands(self) -> list[Action | Submenu]:
        show = [
            Action(f"show_{name}", title, partial(self.focus, name), keys=(key,) if key else ())
            for name, (title, key) in _TITLES.items()
        ]
        editor = Action("show_editor", "Editor", self._focus_editor, keys=("Ctrl+0",))
        return [
            *show,
            editor,
            Submenu("&Panels", lambda: [editor, *show], "View"),
            Action("reset_layout", "&Reset Layout", self.reset_layout, "View"),
        ]

    def bring_forward(self, name: str) -> None:
        self.docks[name].show()
        self.docks[name].raise_()

    def focus(self, name: str) -> None:
        self.bring_forward(name)
        self.docks[name].activateWindow()
        getattr(self, name).setFocus()

    def ask_for_address(self) -> None:
        self.focus("listing")
        self.listing.address.selectAll()
        self.listing.address.setFocus()

    def restore_layout(self) -> None:
        self.reset_layout()
        self._window.restoreState(QByteArray(self._parts.settings[_LAYOUT]))

    def save_layout(self) -> None:
        self._parts.settings[_LAYOUT] = bytes(self._window.saveState().data())

    def reset_layout(self) -> None:
        window, docks = self._window, self.docks
        window.setCorner(Qt.Corner.BottomLeftCorner, _Area.LeftDockWidgetArea)
        window.setCorner(Qt.Corner.BottomRightCorner, _Area.RightDockWidgetArea)
        window.setTabPosition(_Area.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        for dock in docks.values():
            dock.setFloating(False)
            window.removeDockWidget(dock)
        for area, groups in _PLACES.items():
            for first, *others in groups:
                window.addDockWidget(area, docks[first])
                docks[first].show()
                for name in others:
                    window.tabifyDockWidget(docks[first], docks[name])
                    docks[name].show()
                docks[first].raise_()
        self._size(Qt.Orientation.Horizontal, window.width(), battle=0.205, core=0.375)
        self._size(Qt.Orientation.Vertical, window.height(), battle=0.32, processes=0.53)
        self._size(Qt.Orientation.Vertical, window.height(), core=0.52, listing=0.33, next=0.24)

    def _size(self, orientation: Qt.Orientation, whole: int, **shares: float) -> None:
        sizes = [round(whole * share) for share in shares.values()]
        self._window.resizeDocks([self.docks[name] for name in shares], sizes, orientation)

    def _dock(self, name: str, panel: QWidget) -> QDockWidget:
        dock = QDockWidget(_TITLES[name][0], self._window, objectName=name)
        dock.setWidget(panel)
        return dock

    def _connect(self) -> None:
        parts, navigator = self._parts, self._parts.navigator
        for panel in (self.next, self.cell, self.post_mortem, self.trace):
            panel.followed.connect(navigator.follow)
        self.battle.library_requested.connect(lambda: self.focus("library"))
        self.battle.source_requested.connect(navigator.show_source)
        self.breakpoints.chosen.connect(navigator.show_breakpoint)
        self.library.open_requested.connect(parts.editor.open)
        self.library.fight_requested.connect(self.battle.add_file)
        self.problems.count_changed.connect(self._count_problems)
        self.docks["trace"].visibilityChanged.connect(self.trace.refresh)
        parts.selection.changed.connect(self._on_selection)
        parts.engine.stopped.connect(self._on_stop)
        parts.engine.settled.connect(self._on_frame)

    def _focus_editor(self) -> None:
        editor = self._parts.editor
        self._window.activateWindow()
        if editor.current:
            editor.reveal(editor.current, editor.current_line)

    def _in_front(self, *names: str) -> bool:
        return any(not self.docks[name].visibleRegion().isEmpty() for name in names)

    def _offer(self, name: str) -> None:
        """Come forward, but neither from being closed nor over a console in use."""
        if not self.docks[name].isHidden() and not self.console.input.hasFocus():
            self.docks[name].raise_()

    @Slot(int)
    def _count_problems(self, count: int) -> None:
        self.docks["problems"].setWindowTitle(f"Problems ({count})" if count else "Problems")

    @Slot(object)
    def _on_selection(self, view: object) -> None:
        if view is self.core.map or (view is self.listing and self._in_front("next")):
            self._offer("cell")

    @Slot()
    def _on_frame(self) -> None:
        snapshot, cells = self._parts.engine.snapshot, self._parts.selection.cells
        if cells and (snapshot is None or max(cells.first, cells.last) >= snapshot.size):
            self._parts.selection.select_range(None)

    @Slot(object)
    def _on_stop(self, stop: Stop) -> None:
        frame, following = self._parts.engine.frame, self.listing.follow.isChecked()
        if frame.post_mortems and frame.post_mortems != self._deaths_shown:
            self._offer("post_mortem")
        elif not frame.post_mortems and self._in_front("post_mortem"):
            self._offer("next")
        self._deaths_shown = frame.post_mortems
        turn = frame.snapshot.turn if frame.snapshot else None
        caught = stop.reason in (Reason.BREAKPOINT, Reason.WATCHPOINT)
        if caught and stop.address is not None:
            self._parts.selection.select(stop.address, self._parts.navigator)
        elif following and turn and stop.reason is not Reason.START:
            self.core.map.bring_into_view(turn.address)
        if turn and (caught or (following and stop.reason is not Reason.START)):
            self._parts.navigator.show_origin(turn.address)
