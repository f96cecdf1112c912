"""Keep the editor, the battle's model and the battle's views pointing at the same things."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QObject

from cwide.debug.breakpoints import Breakpoint, BreakpointKind
from cwide.debug.names import parse_range
from cwide.debug.reports.prose import CellLink, Link, StepLink
from cwide.debug.stops import StopReason
from cwide.redcode.line_map import follow
from cwide.redcode.source import SourceLine
from cwide.ui.battle.debugger_thread import DebuggerThread
from cwide.ui.battle.model import BattleModel
from cwide.ui.battle.run_controller import RunController
from cwide.ui.battle.selection import CellSelection
from cwide.ui.battle.source_marks import marks_for
from cwide.ui.editor.document import Document
from cwide.ui.editor.editor import Editor
from cwide.ui.editor.gutter import GutterClick
from cwide.ui.editor.marks import LineHits
from cwide.ui.theme import Theme


class AutopsyMark(NamedTuple):
    line: SourceLine
    hits: LineHits
    open_round: Callable[[], object]


class EditorSync(QObject):
    def __init__(
        self,
        editor: Editor,
        battle: BattleModel,
        debugger: DebuggerThread,
        run_controller: RunController,
        selection: CellSelection,
        theme: Theme,
    ) -> None:
        super().__init__(editor)
        self._editor, self._battle, self._debugger = editor, battle, debugger
        self._run_controller, self._selection, self._theme = run_controller, selection, theme
        self._autopsy: Sequence[AutopsyMark] = ()
        editor.edited.connect(self._on_edited)
        editor.opened.connect(self._on_edited)
        editor.opened.connect(self._colour_tabs)
        editor.opened.connect(self._protect_tabs)
        editor.closed.connect(self._on_closed)
        editor.renamed.connect(self._on_renamed)
        editor.current_changed.connect(self._mark)
        editor.assembled.connect(self._mark)
        editor.gutter_clicked.connect(self._on_gutter)
        editor.peek.chosen.connect(self.show_line)
        editor.line_entered.connect(self._on_line_entered)
        battle.changed.connect(self._colour_tabs)
        battle.changed.connect(editor.reassemble)
        battle.changed.connect(editor.peek.hide)
        selection.changed.connect(self._on_selection)
        debugger.submitting.connect(editor.files.watch.look_now)
        debugger.follow(self._mark)
        debugger.follow(self._close_peek)

    def line_breakpoint(self, document: Document, number: int) -> Breakpoint:
        """Return a breakpoint on this line or, if it has no code, on the next that has."""
        if document.assembly and (program := document.assembly.program):
            number = min((line for line in program.lines if line >= number), default=number)
        return Breakpoint(BreakpointKind.LINE, line=SourceLine(document.source, number))

    def toggle_line(self, document: Document, number: int, kind: BreakpointKind) -> None:
        self._debugger.toggle_breakpoint(replace(self.line_breakpoint(document, number), kind=kind))

    def show_autopsy(self, marks: Sequence[AutopsyMark]) -> None:
        self._autopsy = marks
        self._mark()

    def follow(self, link: Link) -> None:
        if isinstance(link, StepLink):
            self._run_controller.go_to_step(link.step)
            if link.address is not None:
                self._selection.select(link.address, self)
        elif isinstance(link, CellLink):
            self._selection.select(link.address, self)
        else:
            self.show_line(link)

    def show_breakpoint(self, point: Breakpoint) -> None:
        snapshot = self._debugger.snapshot
        in_core = point.cells and point.kind is not BreakpointKind.PSPACE
        if point.line:
            self.show_line(point.line, focus=False)
        elif snapshot and in_core and point.number not in self._debugger.frame.faults:
            self._selection.select_range(parse_range(point.cells, snapshot.labels, snapshot.size))

    def show_line(self, line: SourceLine, focus: bool = True) -> None:
        source = line.source
        document = self._editor.find(source.file) or self._editor.open_text(source)
        self._editor.reveal(document, follow(line, document.text) or line.number, focus=focus)

    def show_origin(self, address: int, any_tab: bool = True) -> None:
        """Show the line that a cell is a copy of, in the current tab or, with `any_tab`, in any."""
        snapshot = self._debugger.snapshot
        if snapshot and address < snapshot.size:
            self.show_if_open(snapshot.line(address), any_tab)

    def show_if_open(self, line: SourceLine | None, any_tab: bool = True) -> None:
        if (
            line
            and (document := self._editor.find(line.source.file))
            and (any_tab or document is self._editor.current)
            and follow(line, document.text)
        ):
            self.show_line(line, focus=False)

    def _mark(self) -> None:
        if page := self._editor.tabs.current:
            document, frame, selected = page.document, self._debugger.frame, self._selection.address
            marks = marks_for(document, frame, selected, self._theme)
            hits = {line: mark.hits for line, mark in self._autopsy_of(document).items()}
            page.view.set_marks(replace(marks, hits=hits))

    def _autopsy_of(self, document: Document) -> dict[int, AutopsyMark]:
        own = (mark for mark in self._autopsy if mark.line.source.file == document.file)
        return {number: mark for mark in own if (number := follow(mark.line, document.text))}

    def _on_gutter(self, document: Document, number: int, click: GutterClick) -> None:
        if click is not GutterClick.HITS:
            kind = BreakpointKind.CHANGE if click is GutterClick.WATCH else BreakpointKind.LINE
            self.toggle_line(document, number, kind)
        elif mark := self._autopsy_of(document).get(number):
            mark.open_round()

    def _close_peek(self) -> None:
        """Close the peek, which tells of one round only."""
        if (stop := self._debugger.frame.stop) and stop.reason is StopReason.START:
            self._editor.peek.hide()

    def _colour_tabs(self) -> None:
        files, tabs = self._battle.setup.files, self._editor.tabs
        for page in tabs.pages:
            file = page.document.file
            tabs.set_colour(page, self._theme.warrior(files.index(file)) if file in files else None)

    def _on_edited(self, document: Document) -> None:
        self._battle.revise(document.source)
        self._mark()

    def _on_closed(self, document: Document) -> None:
        self._battle.release(document.file)
        self._protect_tabs()

    def _on_renamed(self, old: str, new: str) -> None:
        self._debugger.submit(lambda debugger: debugger.rename(old, new))
        self._battle.rename(old, new)
        self._protect_tabs()

    def _protect_tabs(self) -> None:
        paths = [tab.path for tab in self._editor.documents if tab.path]
        self._debugger.set_open_files(paths)

    def _on_line_entered(self, document: Document, number: int) -> None:
        """Select the copy of the line that ran last, or else the first there is."""
        snapshot = self._debugger.snapshot
        source = snapshot.match.source_of(document.file) if snapshot else None
        if snapshot is None or source is None:
            return
        was = follow(SourceLine(document.source, number), source.text)
        origins = snapshot.match.origins_of(document.file, was) if was else []
        exact = origins and snapshot.match.line_of(origins[0]) == SourceLine(source, was or 0)
        copies = np.flatnonzero(np.isin(snapshot.stamps["origin"], origins))
        if exact and len(copies):
            latest = copies[snapshot.stamps["executed_at"][copies].argmax()]
            self._selection.suggest(int(latest), self)

    def _on_selection(self, view: object) -> None:
        self._debugger.set_view("selected", self._selection.address)
        if view is not self and self._selection.address is not None:
            self.show_origin(self._selection.address)
        self._mark()
