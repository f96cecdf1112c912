"""The panels, and which of them comes forward when."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDockWidget, QMainWindow

from cwide.debug.stops import Stop, StopReason
from cwide.redcode.source import Source, SourceLine
from cwide.ui.actions import Action, Submenu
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
from cwide.ui.panels.watch import WatchPanel
from cwide.ui.services import Services


class Panels(QObject):
    def __init__(self, window: QMainWindow, services: Services) -> None:
        super().__init__(window)
        self._window, self._services = window, services
        self.battle = BattlePanel(services)
        self.library = LibraryPanel(services)
        self.processes = ProcessesPanel(services)
        self.watch = WatchPanel(services)
        self.pspace = PSpacePanel(services)
        self.core = CorePanel(services)
        self.listing = ListingPanel(services)
        self.next = prose.ProsePanel(services, prose.next_instruction)
        self.cell = prose.CellPanel(services)
        self.post_mortem = prose.ProsePanel(services, prose.post_mortems)
        self.problems = ProblemsPanel(services)
        self.breakpoints = BreakpointsPanel(services)
        self.console = ConsolePanel(services)
        self.trace = TracePanel(services)
        self.docks = Docks(
            window, services.settings, {name: getattr(self, name) for name in TITLES}
        )
        self._deaths_shown: object = ()
        self._moment: object = None
        self._files: list[str] = []
        self._connect()

    def commands(self) -> list[Action | Submenu]:
        editor = Action("show_editor", "Editor", self._focus_editor, keys=("Ctrl+0",))
        show = [editor, *self.docks.show_commands()]
        return [*show, Submenu("&Panels", lambda: show, "View"), *self.docks.layout_commands()]

    def offer(self, name: str) -> None:
        """Bring a panel forward, unless it is closed or would cover a console in use."""
        if not self.docks[name].isHidden() and not self.console.input.hasFocus():
            self.docks[name].raise_()

    def show_source(self, source: Source) -> None:
        self.docks.show_editor()
        self._services.editor_sync.show_line(SourceLine(source, 1))

    def ask_for_address(self) -> None:
        self.docks.focus("listing")
        self.listing.address.selectAll()
        self.listing.address.setFocus()

    def _connect(self) -> None:
        services = self._services
        self.battle.library_requested.connect(lambda: self.docks.focus("library"))
        self.battle.table.source_requested.connect(self.show_source)
        self.core.enlarge_requested.connect(self._enlarge_core)
        for signal in (self.docks.enlarged_changed, self.docks.rearranged):
            signal.connect(self._show_enlarged)
        self.watch.added.connect(lambda: self.docks.bring_forward("watch"))
        self.problems.count_changed.connect(self._count_problems)
        self.docks["trace"].visibilityChanged.connect(self.trace.refresh)
        services.battle.changed.connect(lambda: self.core.await_engine(services.battle.setup.rules))
        self._window.tabifiedDockWidgetActivated.connect(self._on_tab)
        services.selection.changed.connect(self._on_selection)
        services.debugger.follow(self._on_frame)

    def _focus_editor(self) -> None:
        editor = self._services.editor
        self._window.activateWindow()
        self.docks.show_editor()
        if editor.current:
            editor.reveal(editor.current, editor.current_line)

    def _enlarge_core(self) -> None:
        if self.docks.layout == "battle":
            self.docks.switch("debugging")
        else:
            self.docks.toggle_enlarged("core")
        self.core.setFocus()

    def _show_enlarged(self) -> None:
        self.core.show_enlarged(self.docks.enlarged or self.docks.layout == "battle")

    def _on_tab(self, dock: QDockWidget) -> None:
        """Focus a panel that takes typing when its tab is clicked."""
        if dock.widget() in (self.console, self.library, self.trace, self.watch):
            getattr(self, dock.objectName()).setFocus()

    def _count_problems(self, count: int) -> None:
        self.docks["problems"].setWindowTitle(f"Problems ({count})" if count else "Problems")

    def _on_selection(self, view: object) -> None:
        if view is self.core.map or (view is self.listing and self.docks.in_front("next")):
            self.offer("cell")

    def _on_frame(self) -> None:
        snapshot, cells = self._services.debugger.snapshot, self._services.selection.cells
        before = self._files
        self._files = snapshot.match.files if snapshot else []
        size = snapshot.size if snapshot and self._files == before else 0
        if cells and max(cells.first, cells.last) >= size:
            self._services.selection.select_range(None)
        frame = self._services.debugger.frame
        if frame.stop and frame.stop_is_new:
            self._on_stop(frame.stop)

    def _on_stop(self, stop: Stop) -> None:
        frame = self._services.debugger.frame
        findings = frame.deaths or frame.tie_hits
        if findings and findings != self._deaths_shown:
            self.offer("post_mortem")
        elif not findings and self.docks.in_front("post_mortem"):
            self.offer("next")
        self._deaths_shown = findings
        turn = frame.snapshot.turn if frame.snapshot else None
        caught = stop.reason in (StopReason.BREAKPOINT, StopReason.WATCHPOINT)
        following = self.listing.follow.isChecked() and stop.reason is not StopReason.START
        if caught and stop.address is not None and not self._services.selection.pinned:
            self._services.selection.suggest(stop.address, self._services.editor_sync)
        elif following and (address := self.listing.warrior.next_address(frame)) is not None:
            self.core.map.bring_into_view(address)
        # A replay ends where it began, and must leave the cursor on what is being edited.
        moved, self._moment = self._moment != (stop.round, stop.step), (stop.round, stop.step)
        if stop.culprit:
            self._services.editor_sync.show_if_open(stop.culprit)
        elif turn and (caught or (following and moved)):
            self._services.editor_sync.show_origin(turn.address, any_tab=caught)
