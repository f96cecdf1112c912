"""Bring back last time's tabs, and whatever was unsaved when cwide was killed."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from cwide.errors import CwideError
from cwide.ui.editor.document_tabs import Book
from cwide.ui.editor.files.controller import Filing
from cwide.ui.editor.files.disk_watch import on_disk
from cwide.ui.editor.files.recovery import Recovery, Unsaved
from cwide.ui.editor.page import Page
from cwide.ui.editor.positions import cursor_at
from cwide.ui.settings import Setting, Settings

_DELAY_MS = 500
"""The most typing that a kill can lose."""


@dataclass(frozen=True)
class _Tab:
    path: str
    line: int
    current: bool


_TABS: Setting[list[_Tab]] = Setting("editor/tabs", list[_Tab], [])
_COPIES: Setting[dict[str, str]] = Setting("editor/copies", dict[str, str], {})
"""By title, the sources of a saved battle or an arena's round that no file holds."""


class Keeper(QObject):
    message = Signal(str)

    def __init__(self, book: Book, filing: Filing, settings: Settings) -> None:
        super().__init__(book)
        self._book, self._filing, self._settings = book, filing, settings
        self._recovery = Recovery(settings.folder / "recovery")
        self._discarded = False
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._keep)
        book.added.connect(self._follow)
        book.removed.connect(self._keep_soon)

    def restore(self) -> bool:
        tabs, current = self._settings[_TABS], None
        for tab in tabs:
            if on_disk(Path(tab.path)) and (
                page := self._filing.open(Path(tab.path), recent=False)
            ):
                page.view.setTextCursor(cursor_at(page.document.buffer, tab.line))
                current = page if tab.current or not current else current
        for title, text in self._settings[_COPIES].items():
            page = self._filing.new(text, title)
            current = current if any(tab.current for tab in tabs) and current else page
        for unsaved in self._recovery.abandoned():
            current = self._recover(unsaved)
        if current:
            self._book.turn_to(current)
        self._keep()
        return current is not None

    def discard(self) -> None:
        """The user has chosen to let go of what is unsaved now."""
        self._discarded = True

    def shut_down(self) -> None:
        self._timer.stop()
        self._keep()
        self._recovery.release()

    def _recover(self, unsaved: Unsaved) -> Page:
        path = Path(unsaved.path) if unsaved.path else None
        page = self._filing.open(path, recent=False) if path and on_disk(path) else None
        if page and not page.document.modified:
            page.document.replace_text(unsaved.text)
            way_back = " Undo goes back to the file as it is on disk."
        else:
            page, way_back = self._filing.new(unsaved.text, unsaved.title, modified=True), ""
        if page.document.modified:
            page.notice.offer(f"Recovered unsaved changes.{way_back}", {"OK": page.setFocus})
        return page

    @Slot(object)
    def _follow(self, page: Page) -> None:
        page.document.edited.connect(self._keep_soon)
        page.document.status_changed.connect(self._keep_soon)
        self._keep_soon()

    @Slot()
    def _keep_soon(self) -> None:
        self._discarded = False
        if not self._timer.isActive():
            self._timer.start()

    @Slot()
    def _keep(self) -> None:
        pages = self._book.pages
        self._settings[_TABS] = [
            _Tab(page.document.file, page.view.line, page is self._book.current)
            for page in pages
            if page.document.path
        ]
        documents = [page.document for page in pages]
        self._settings[_COPIES] = {
            it.title: it.text for it in documents if not (it.path or it.modified) and it.text
        }
        unsaved = [
            Unsaved(document.title, document.file if document.path else None, document.text)
            for document in documents
            if document.modified and not self._discarded
        ]
        try:
            self._recovery.keep(unsaved)
        except CwideError as error:
            self.message.emit(f"Unsaved changes would not survive a crash: {error}")
