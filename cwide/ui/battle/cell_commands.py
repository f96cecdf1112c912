"""Actions on the selected cells, process or source line, and their context menus."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QWidget

from cwide.debug.breakpoints import Breakpoint, BreakpointKind
from cwide.debug.debugger import Debugger
from cwide.debug.names import origin_of_label
from cwide.debug.reports.dump import listing
from cwide.debug.reports.line_values import display_of
from cwide.redcode.line_map import follow
from cwide.ui.actions import Action, context_menu, popup_menu
from cwide.ui.dialogs.breakpoint import BreakpointDialog
from cwide.ui.dialogs.dump import DumpDialog
from cwide.ui.dialogs.edit import EditDialog
from cwide.ui.editor.positions import word_at
from cwide.ui.panels.panel_set import Panels
from cwide.ui.services import Services

_CELL_MENU = (
    ("break_cells", "watch_write", "watch_change", "watch_read", "new_breakpoint"),
    ("display_cells", "run_to_cells", "edit_cells"),
    ("copy_cells", "dump"),
)


class CellCommands:
    def __init__(self, window: QWidget, services: Services, panels: Panels) -> None:
        self._window, self._services, self._panels = window, services, panels
        self._debugger, self._selection = services.debugger, services.selection
        panels.core.map.menu_requested.connect(self._offer_cell_menu)
        panels.listing.table.menu_requested.connect(self._offer_cell_menu)
        panels.processes.table.menu_requested.connect(self._offer_process_menu)
        panels.breakpoints.edit_requested.connect(self._edit_breakpoint)

    def commands(self) -> list[Action]:
        loaded = self._debugger.loaded

        def selected() -> bool:
            return loaded() and self._selection.cells is not None

        watches = {
            BreakpointKind.WRITE: "Watch for &Writes",
            BreakpointKind.CHANGE: "Watch for C&hanges",
            BreakpointKind.READ: "Watch for Re&ads",
        }
        # fmt: off
        return [
            Action("run_to_cursor", "Run to &Cursor", self._run_to_cursor, "Debug", 0,
                   ("Ctrl+F10", "Ctrl+Shift+G"), enabled=loaded),
            Action("toggle_breakpoint", "&Toggle Breakpoint", self._toggle_at_cursor, "Debug", 2,
                   ("F9", "Ctrl+Shift+B")),
            *(Action(f"watch_{kind.value}", text, partial(self._toggle, kind), "Debug", 2,
                     ("Shift+F9",) if kind is BreakpointKind.WRITE else (), enabled=selected)
              for kind, text in watches.items()),
            Action("watch_line", "Watch &Line for Changes",
                   partial(self._watch_line, BreakpointKind.CHANGE), "Debug", 2),
            Action("watch_line_read", "Watch Line for Reads",
                   partial(self._watch_line, BreakpointKind.READ)),
            Action("new_breakpoint", "New Breakp&oint…", lambda: self._edit_breakpoint(None),
                   "Debug", 2, ("Ctrl+F9",)),
            Action("display", "Add to Watch", self._display_at_cursor, "Debug", 2,
                   ("Ctrl+E",), enabled=loaded),
            Action("go_to_address", "&Go to Address", self._panels.ask_for_address, "Debug", 3,
                   ("Ctrl+G",), enabled=loaded),
            Action("edit_cells", "&Edit or Fill Cells…", self._edit_cells, "Debug", 3,
                   enabled=loaded),
            Action("edit_queue", "Edit &Queue…", self._edit_queue, "Debug", 3, enabled=loaded),
            Action("fill_pspace", "Fill P-space…", self._fill_pspace, "Debug", 3,
                   visible=self._has_pspace),
            Action("self_hit", "When Does It Hit Itsel&f?", self._find_self_hit, "Debug", 5,
                   enabled=loaded),
            Action("dump", "&Dump Core…", self._dump, "Debug", 5, ("Ctrl+D",), "tray-arrow-down",
                   loaded),
            *(Action(name, f"{name.upper()} On", partial(self._flip, name), "Battle", 3,
                     visible=partial(self._has_switch, name), checked=partial(self._is_on, name))
              for name in ("pct", "pci")),
            Action("break_cells", "Toggle &Breakpoint",
                   partial(self._toggle, BreakpointKind.EXECUTE), enabled=selected),
            Action("display_cells", "Add to Watch", self._display_cells, enabled=selected),
            Action("run_to_cells", "&Run to Here", self._run_to_cells, enabled=selected),
            Action("copy_cells", "&Copy Cells", self._copy, enabled=selected),
        ]
        # fmt: on

    def _at_cursor(self) -> Breakpoint | None:
        """Return a breakpoint for the editor's line if that is in use, or else for the cells."""
        editor, cells = self._services.editor, self._selection.cells
        focus = self._window.focusWidget()
        if editor.current and (cells is None or (focus and editor.isAncestorOf(focus))):
            return self._services.editor_sync.line_breakpoint(editor.current, editor.current_line)
        return Breakpoint(BreakpointKind.EXECUTE, str(cells)) if cells else None

    def _toggle_at_cursor(self) -> None:
        if point := self._at_cursor():
            self._debugger.toggle_breakpoint(point)

    def _run_to_cursor(self) -> None:
        if point := self._at_cursor():
            self._services.run_controller.run_to(point)

    def _run_to_cells(self) -> None:
        point = Breakpoint(BreakpointKind.EXECUTE, str(self._selection.cells))
        self._services.run_controller.run_to(point)

    def _display_cells(self) -> None:
        self._panels.watch.add(str(self._selection.cells))

    def _display_at_cursor(self) -> None:
        """Add the label under the editor's cursor, or else its line, or else the selected cells."""
        point, snapshot = self._at_cursor(), self._debugger.snapshot
        page = self._services.editor.tabs.current
        if not (point and point.line and snapshot and page):
            if point:
                self._display_cells()
            return
        match, file = snapshot.match, point.line.source.file
        source = match.source_of(file)
        number = follow(point.line, source.text) if source else None
        if not number or not (origins := match.origins_of(file, number)):
            text = "This line is not part of the battle, so it has no cell to watch."
            self._services.status.inform(text)
            return
        warrior = match.split_origin(origins[0])[0]
        labelled = origin_of_label(match, f"w{warrior + 1}.{word_at(page.view.textCursor())}")
        self._panels.watch.add(display_of(snapshot, origins[0] if labelled is None else labelled))

    def _toggle(self, kind: BreakpointKind) -> None:
        self._debugger.toggle_breakpoint(Breakpoint(kind, str(self._selection.cells)))

    def _watch_line(self, kind: BreakpointKind) -> None:
        editor = self._services.editor
        if editor.current:
            self._services.editor_sync.toggle_line(editor.current, editor.current_line, kind)

    def _find_self_hit(self) -> None:
        """Find the self-hit of the editor's warrior if it fights, or else of the first warrior."""
        files, current = self._services.battle.setup.files, self._services.editor.current
        warrior = files.index(current.file) if current and current.file in files else 0
        self._panels.docks.bring_forward("console")
        self._panels.console.execute(f"selfhit {warrior + 1}")

    def _edit_breakpoint(self, point: Breakpoint | None) -> None:
        point = point or Breakpoint(BreakpointKind.EXECUTE, str(self._selection.cells or ""))
        BreakpointDialog(self._window, self._services, point).open()

    def _ask(self, title: str, edit: Callable[..., str], fields: dict[str, str], hint: str) -> None:
        EditDialog(self._window, self._services, title, edit, fields, hint).open()

    def _edit_cells(self) -> None:
        snapshot, cells = self._debugger.snapshot, self._selection.cells
        text = snapshot.text(cells.first) if snapshot and cells else ""
        fields = {"&Cells": str(cells or ""), "&Instruction": text}
        self._ask("Edit or Fill Cells", Debugger.fill, fields, "Stepping back undoes the change.")

    def _edit_queue(self) -> None:
        snapshot, warrior = self._debugger.snapshot, self._panels.processes.warrior or 0
        addresses = snapshot.queues[warrior].addresses.tolist() if snapshot else []
        fields = {"&Warrior": str(warrior + 1), "&Addresses": " ".join(map(str, addresses))}
        hint = "Give one address for each process, in running order."
        self._ask("Edit Queue", Debugger.set_queue, fields, hint)

    def _fill_pspace(self) -> None:
        fields = {"&Warrior": "1", "&Cells": "1:10", "&Value": "0"}
        self._ask("Fill P-space", Debugger.set_pspace, fields, "Stepping back undoes the change.")

    def _dump(self) -> None:
        cells = self._selection.cells
        several = cells if cells and cells.first != cells.last else None
        scheme = self._panels.core.scheme.currentData()
        dialog = DumpDialog(self._window, self._services, several, scheme)
        dialog.accepted.connect(lambda: self._services.status.inform(str(dialog.outcome)))
        dialog.open()

    def _copy(self) -> None:
        if (cells := self._selection.cells) and (snapshot := self._debugger.snapshot):
            work = partial(listing, snapshot, cells.addresses(snapshot.size).tolist())
            self._debugger.submit(lambda _: work(), QApplication.clipboard().setText)

    def _has_pspace(self) -> bool:
        return self._debugger.snapshot is not None and self._debugger.snapshot.pspace is not None

    def _has_switch(self, name: str) -> bool:
        return self._debugger.snapshot is not None and name in self._debugger.snapshot.switches

    def _is_on(self, name: str) -> bool:
        return bool(self._debugger.snapshot and self._debugger.snapshot.switches.get(name))

    def _flip(self, name: str) -> None:
        self._debugger.submit(partial(Debugger.set_switch, name=name, on=not self._is_on(name)))

    def _offer_cell_menu(self, point: QPoint) -> None:
        self._services.actions.refresh()
        context_menu(self._window, _CELL_MENU).popup(point)

    def _offer_process_menu(self, point: QPoint) -> None:
        panel, step = self._panels.processes, self._services.run_controller.step
        menu = popup_menu(self._window)
        if process := panel.process:
            run = partial(step, Debugger.step_process, process[0])
            menu.addAction(f"Run to the Turn of &Process {process[0]}", run)
        if panel.warrior is not None:
            run = partial(step, Debugger.step_warrior, panel.warrior)
            menu.addAction("Run to This &Warrior's Turn", run)
        menu.addAction(self._services.actions["edit_queue"])
        menu.popup(point)
