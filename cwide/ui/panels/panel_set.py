"""The panels, and which of them comes forward when."""

from PySide6.QtCore import QObject, Slot
from PySide6.QtWidgets import QDockWidget, QMainWindow

from cwide.debug.stops import Reason, Stop
from cwide.ui.actions import Action, Actions, Submenu
from cwide.ui.panels import prose
from cwide.ui.panels.battle import BattlePanel
from cwide.ui.panels.breakpoints import BreakpointsPanel
from cwide.ui.panels.console import ConsolePanel
from cwide.ui.panels.core.panel import CorePanel
from cwide.ui.panels.docks import TITLES, Docks
from cwide.ui.panels.library.panel import LibraryPanel
from cwide.ui.panels.listing import ListingPanel
from cwide.ui.panels.problems import ProblemsPanel
from cwide.ui.panels.processes import ProcessesPanel
from cwide.ui.panels.pspace import PSpacePanel
from cwide.ui.panels.trace import TracePanel
from cwide.ui.services import Parts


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
        self.battle = BattlePanel(parts.plan, engine, parts.editor, actions, settings, theme)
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
        self.trace = TracePanel(engine, settings, theme)
        self.docks = Docks(window, settings, theme, {name: getattr(self, name) for name in TITLES})
        self._deaths_shown: object = ()
        self._moment: object = None
        self._files: list[str] = []
        self._connect()

    def commands(self) -> list[Action | Submenu]:
        editor = Action("show_editor", "Editor", self._focus_editor, keys=("Ctrl+0",))
        show = [editor, *self.docks.show_commands()]
        return [*show, Submenu("&Panels", lambda: show, "View"), *self.docks.layout_commands()]

    def ask_for_address(self) -> None:
        self.docks.focus("listing")
        self.listing.address.selectAll()
        self.listing.address.setFocus()

    def _connect(self) -> None:
        parts, navigator = self._parts, self._parts.navigator
        for panel in (self.next, self.cell, self.post_mortem, self.trace):
            panel.followed.connect(navigator.follow)
        self.battle.library_requested.connect(lambda: self.docks.focus("library"))
        self.battle.source_requested.connect(navigator.show_source)
        self.breakpoints.chosen.connect(navigator.show_breakpoint)
        self.library.open_requested.connect(parts.editor.open)
        self.library.fight_requested.connect(self.battle.add_file)
        self.problems.count_changed.connect(self._count_problems)
        self.docks["trace"].visibilityChanged.connect(self.trace.refresh)
        parts.plan.changed.connect(lambda: self.core.await_engine(parts.plan.rules))
        self._window.tabifiedDockWidgetActivated.connect(self._on_tab)
        parts.selection.changed.connect(self._on_selection)
        parts.engine.stopped.connect(self._on_stop)
        parts.engine.settled.connect(self._on_frame)

    def _focus_editor(self) -> None:
        editor = self._parts.editor
        self._window.activateWindow()
        if editor.current:
            editor.reveal(editor.current, editor.current_line)

    def _offer(self, name: str) -> None:
        """Come forward, but neither from being closed nor over a console in use."""
        if not self.docks[name].isHidden() and not self.console.input.hasFocus():
            self.docks[name].raise_()

    @Slot(QDockWidget)
    def _on_tab(self, dock: QDockWidget) -> None:
        """Whoever clicks these tabs is about to type, and not into the editor."""
        if dock.widget() in (self.console, self.library, self.trace):
            getattr(self, dock.objectName()).setFocus()

    @Slot(int)
    def _count_problems(self, count: int) -> None:
        self.docks["problems"].setWindowTitle(f"Problems ({count})" if count else "Problems")

    @Slot(object)
    def _on_selection(self, view: object) -> None:
        if view is self.core.map or (view is self.listing and self.docks.in_front("next")):
            self._offer("cell")

    @Slot()
    def _on_frame(self) -> None:
        snapshot, cells = self._parts.engine.snapshot, self._parts.selection.cells
        before = self._files
        self._files = [source.file for source in snapshot.setup.sources] if snapshot else []
        size = snapshot.size if snapshot and self._files == before else 0
        if cells and max(cells.first, cells.last) >= size:
            self._parts.selection.select_range(None)

    @Slot(object)
    def _on_stop(self, stop: Stop) -> None:
        frame = self._parts.engine.frame
        if frame.post_mortems and frame.post_mortems != self._deaths_shown:
            self._offer("post_mortem")
        elif not frame.post_mortems and self.docks.in_front("post_mortem"):
            self._offer("next")
        self._deaths_shown = frame.post_mortems
        turn = frame.snapshot.turn if frame.snapshot else None
        caught = stop.reason in (Reason.BREAKPOINT, Reason.WATCHPOINT)
        following = self.listing.follow.isChecked() and stop.reason is not Reason.START
        if caught and stop.address is not None:
            self._parts.selection.select(stop.address, self._parts.navigator)
        elif turn and following:
            self.core.map.bring_into_view(turn.address)
        # A replay ends where it began, and must leave the cursor on what is being edited.
        moved, self._moment = self._moment != (stop.round, stop.step), (stop.round, stop.step)
        if stop.culprit:
            self._parts.navigator.show_if_open(stop.culprit)
        elif turn and (caught or (following and moved)):
            self._parts.navigator.show_origin(turn.address, any_tab=caught)
