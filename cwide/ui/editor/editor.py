"""The editor as the rest of the window sees it."""

import os
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QWidget

from cwide.redcode.assembler.diagnostics import RelatedPlace
from cwide.redcode.source import Source
from cwide.ui.actions import Action, Submenu, context_menu
from cwide.ui.background import BackgroundWorker
from cwide.ui.battle.model import BattleModel
from cwide.ui.declared_settings import LOAD_PANE, OFFER_COMPLETIONS
from cwide.ui.editor import commands
from cwide.ui.editor.document import Document
from cwide.ui.editor.document_tabs import DocumentTabs
from cwide.ui.editor.files.controller import FileController
from cwide.ui.editor.files.restorer import TabRestorer
from cwide.ui.editor.find_bar import FindBar
from cwide.ui.editor.footer import EditorFooter
from cwide.ui.editor.include_tracker import IncludeTracker
from cwide.ui.editor.page import EditorPage
from cwide.ui.editor.peek import PeekPane
from cwide.ui.editor.positions import cursor_at
from cwide.ui.editor.welcome import WelcomePage
from cwide.ui.settings import Settings
from cwide.ui.theme import Theme
from cwide.ui.widgets.layouts import column

_CONTEXT_MENU = (
    ("fix", "show_warning", "definition", "uses", "rename", "comment"),
    ("cut", "copy", "paste"),
    ("toggle_breakpoint", "watch_line", "display", "run_to_cursor"),
)
_GUTTER_MENU = (
    ("toggle_breakpoint", "run_to_cursor"),
    ("watch_line", "watch_line_read", "display"),
)
_PAUSE_MS = 200
"""How long typing must pause before the text is assembled."""


class Editor(QWidget):
    opened = Signal(object)
    closed = Signal(object)
    edited = Signal(object)
    assembled = Signal(object)
    current_changed = Signal()
    renamed = Signal(str, str)
    state_changed = Signal()
    gutter_clicked = Signal(object, int, object)
    """This carries the document, the line and the `GutterClick`."""
    line_entered = Signal(object, int)
    message = Signal(str)

    def __init__(self, settings: Settings, theme: Theme, battle: BattleModel) -> None:
        super().__init__()
        self._settings, self._theme, self._battle = settings, theme, battle
        self.tabs, self.find_bar = DocumentTabs(theme), FindBar(theme)
        self.footer = EditorFooter(self.tabs)
        self.welcome, self.peek = WelcomePage(), PeekPane(theme)
        self.files = FileController(self.tabs, settings, theme)
        self._restorer = TabRestorer(self.tabs, self.files, settings)
        self._background = BackgroundWorker(self, "editor")
        self.includes = IncludeTracker(self.tabs, battle)
        self._stale: set[Document] = set()
        self._decided: dict[Document, object] = {}
        """What the battle had decided for each document when it was last assembled."""
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self.revealing = False
        """The tab or the cursor is being moved by the program, and not by the player."""
        layout = column(self.welcome, self.tabs, self.peek, self.find_bar, self.footer)
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setAcceptDrops(True)
        self._pause.timeout.connect(self._assemble_stale)
        self.state_changed.connect(self.footer.show_document)
        self.tabs.added.connect(self._adopt)
        self.tabs.removed.connect(self._release)
        self.tabs.currentChanged.connect(self._turned)
        self.files.renamed.connect(self.renamed)
        self.files.renamed.connect(self.includes.reread)
        self.files.renamed.connect(self.reassemble)
        self.includes.changed.connect(self._note_change)
        self.files.message.connect(self.message)
        self.welcome.new_button.clicked.connect(lambda: self.new())
        self.welcome.open_button.clicked.connect(self.files.choose_and_open)
        self.footer.load_button.clicked.connect(lambda: settings.toggle(LOAD_PANE))
        for setting in (LOAD_PANE, OFFER_COMPLETIONS):
            settings.follow(setting, self._follow_settings)
        self._turned()

    @property
    def documents(self) -> list[Document]:
        return self.tabs.documents

    @property
    def current(self) -> Document | None:
        return _document(self.tabs.current)

    @property
    def current_line(self) -> int:
        return self.tabs.current.view.line if self.tabs.current else 1

    def find(self, file: str) -> Document | None:  # type: ignore[override]
        return _document(self.tabs.named(file))

    def open(self, path: Path) -> Document | None:
        return _document(self.files.open(Path(path)))

    def open_text(self, source: Source) -> Document:
        """Open the source's file if it and its includes still have these texts, or else a copy."""
        if not source.includes:
            return self.files.open_text(source.file, source.text).document
        if os.path.isfile(source.file) and self.includes.as_it_is_now(source) == source:  # noqa: PTH113
            document = self.files.open_text(source.file, source.text).document
        else:
            for included in source.files[1:]:
                source = source.renamed(included.file, self.open_text(included).file)
            document = self.files.open_copy(source).document
        if not document.path and document.includes != source.includes:
            document.includes = source.includes
            self.includes.reread()
            self._note_change(document)
        return document

    def show_place(self, document: Document, place: RelatedPlace) -> None:
        """Go to a place that the document's assembly names, in whichever file it lies."""
        if place.file:
            document = self.find(place.file) or self.open_text(
                document.parsed.source_in(place.file)
            )
        self.reveal(document, place.span.line, place.span.column)

    def new(self, text: str = "") -> Document:
        return self.files.new(text, modified=bool(text)).document

    def reveal(self, document: Document, line: int, column: int = 1, focus: bool = True) -> None:
        if page := self.tabs.page_of(document):
            self.revealing = True
            self.tabs.setCurrentWidget(page)
            page.view.go_to(cursor_at(document.buffer, line, column))
            self.revealing = False
            if focus:
                page.setFocus()

    def turn_to(self, document: Document) -> None:
        if page := self.tabs.page_of(document):
            self.tabs.turn_to(page)

    def reassemble(self) -> None:
        """Assemble again the documents whose targets may have changed."""
        for document in self.documents:
            if self._battle.setup.decides_for(document.warrior) != self._decided.get(document):
                self._assemble(document)

    def confirm_close(self) -> bool:
        """Keep unsaved tabs for the next start, and ask the player only if that fails."""
        if self._restorer.keep():
            return True
        if agreed := all(self.files.settle(page) for page in self.tabs.pages):
            self._restorer.discard()
        return agreed

    def shut_down(self) -> None:
        self._pause.stop()
        self._restorer.shut_down()
        self._background.shut_down()

    def restore(self) -> bool:
        return self._restorer.restore()

    def commands(self) -> list[Action | Submenu]:
        return [
            *commands.file_commands(self.tabs, self.files),
            *commands.edit_commands(self.tabs, self.find_bar),
            *commands.code_commands(self.tabs, self.files, self._background, self.show_place),
            commands.load_pane_command(self._settings),
            *commands.view_commands(self.tabs, self._theme),
        ]

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.open(Path(url.toLocalFile()))

    def _assemble(self, document: Document) -> None:
        self._stale.discard(document)
        setup, warrior = self._battle.setup, document.warrior
        self._decided[document] = setup.decides_for(warrior)
        document.target, document.target_for = setup.target_for(warrior), setup.target_for
        parsed = document.parsed
        self._background.submit(
            lambda _: parsed.checked_assembly, document.set_assembly, key=document
        )

    def _follow_settings(self) -> None:
        page, shown = self.tabs.current, self._settings[LOAD_PANE]
        if page:
            page.load_pane.setVisible(shown)
            page.assistant.offers_unasked = self._settings[OFFER_COMPLETIONS]
        self.footer.load_button.setChecked(shown)

    def _assemble_stale(self) -> None:
        for document in list(self._stale):
            self._assemble(document)

    def _adopt(self, page: EditorPage) -> None:
        document, view = page.document, page.view
        document.edited.connect(self._note_edit)
        document.assembled.connect(self.assembled)
        view.gutter.clicked.connect(partial(self.gutter_clicked.emit, document))
        view.cursorPositionChanged.connect(self.footer.show_place)
        view.line_entered.connect(self._note_line)
        view.message.connect(self.message)
        view.typed.connect(self._note_key)
        view.customContextMenuRequested.connect(self._show_menu)
        view.gutter.menu_requested.connect(self._show_gutter_menu)
        of_view = view.focus_changed, view.undoAvailable, view.redoAvailable, view.copyAvailable
        for signal in (document.problems_changed, document.status_changed, *of_view):
            signal.connect(self.state_changed)
        self.includes.reread()
        self.opened.emit(document)
        self._assemble(document)

    def _release(self, page: EditorPage) -> None:
        self._stale.discard(page.document)
        self._background.drop(page.document)
        self._background.drop(page)
        self._decided.pop(page.document, None)
        self.closed.emit(page.document)
        self.includes.reread()

    def _turned(self) -> None:
        page = self.tabs.current
        self.welcome.setVisible(page is None)
        self.tabs.setVisible(page is not None)
        self._follow_settings()
        self.setFocusProxy(page or self.welcome)
        self.find_bar.set_view(page.view if page else None)
        self.current_changed.emit()
        self.state_changed.emit()

    def _note_edit(self, document: Document) -> None:
        self.includes.follow_edit()
        self._note_change(document)

    def _note_change(self, document: Document) -> None:
        self._background.drop(document)  # The pending result's spans would belong to another text.
        self._stale.add(document)
        self._pause.start()
        self.find_bar.refresh()
        self.edited.emit(document)

    def _note_key(self, text: str) -> None:
        """Assemble on Enter, so that a fast typist can complete the last line's label."""
        if text == "\r":
            self._assemble_stale()

    def _note_line(self, document: Document, line: int) -> None:
        if not self.revealing:
            self.line_entered.emit(document, line)

    def _show_menu(self, point: QPoint) -> None:
        if page := self.tabs.current:
            menu = context_menu(self.window(), _CONTEXT_MENU)
            menu.popup(page.view.viewport().mapToGlobal(point))

    def _show_gutter_menu(self, line: int, point: QPoint) -> None:
        if self.current:
            self.reveal(self.current, line)
            context_menu(self.window(), _GUTTER_MENU).popup(point)


def _document(page: EditorPage | None) -> Document | None:
    return page.document if page else None
