"""Bring back the tabs of the last run, with whatever was unsaved in them."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from cwide.errors import CwideError
from cwide.redcode.reading import read_if_source
from cwide.ui.declared_settings import OPEN_COPIES, OPEN_TABS, StoredTab
from cwide.ui.editor.document_tabs import DocumentTabs
from cwide.ui.editor.files.controller import FileController
from cwide.ui.editor.files.recovery import RecoveryStore, UnsavedBuffer
from cwide.ui.editor.page import EditorPage
from cwide.ui.editor.positions import cursor_at
from cwide.ui.settings import Settings
from cwide.wording import counted

_DELAY_MS = 500
"""The most typing that a kill can lose."""


class TabRestorer(QObject):
    def __init__(self, tabs: DocumentTabs, files: FileController, settings: Settings) -> None:
        super().__init__(tabs)
        self._tabs, self._files, self._settings = tabs, files, settings
        self._recovery = RecoveryStore(settings.folder / "recovery")
        self._discarded = False
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self.keep)
        tabs.added.connect(self._follow)
        tabs.removed.connect(self._keep_soon)

    def restore(self) -> bool:
        stored, current = self._settings[OPEN_TABS], None
        for tab in stored:
            if read_if_source(Path(tab.path)) and (
                page := self._files.open(Path(tab.path), recent=False)
            ):
                page.view.setTextCursor(cursor_at(page.document.buffer, tab.line))
                current = page if tab.current or not current else current
        for title, text in self._settings[OPEN_COPIES].items():
            page = self._files.new(text, title)
            current = current if any(tab.current for tab in stored) and current else page
        recovered = list(self._recovery.abandoned())
        for unsaved in recovered:
            page = self._recover(unsaved)
            page.view.setTextCursor(cursor_at(page.document.buffer, unsaved.line))
            current = page if unsaved.current or not current else current
        if recovered:
            self._files.message.emit(
                f"Brought back {counted(len(recovered), 'tab')} with unsaved changes."
            )
        if current:
            self._tabs.turn_to(current)
        self.keep()
        return current is not None

    def discard(self) -> None:
        """Forget what is unsaved, as the user has chosen."""
        self._discarded = True

    def shut_down(self) -> None:
        self._timer.stop()
        self.keep()
        self._recovery.release()

    def _recover(self, unsaved: UnsavedBuffer) -> EditorPage:
        path = Path(unsaved.path) if unsaved.path else None
        page = self._files.open(path, recent=False) if path and read_if_source(path) else None
        if not page or page.document.modified:
            return self._files.new(unsaved.text, unsaved.title, modified=True)
        document = page.document
        document.replace_text(unsaved.text)
        if document.stored and unsaved.saved_text not in (None, document.stored.text):
            # The file has changed meanwhile, so saving must ask before it replaces that change.
            data = str(unsaved.saved_text).encode()
            document.stored = replace(document.stored, text=str(unsaved.saved_text), data=data)
        return page

    def _follow(self, page: EditorPage) -> None:
        page.document.edited.connect(self._keep_soon)
        page.document.status_changed.connect(self._keep_soon)
        self._keep_soon()

    def _keep_soon(self) -> None:
        self._discarded = False
        if not self._timer.isActive():
            self._timer.start()

    def keep(self) -> bool:
        """Store the tabs, and return whether all that is unsaved is now safe."""
        pages = self._tabs.pages
        self._settings[OPEN_TABS] = [
            StoredTab(page.document.file, page.view.line, page is self._tabs.current)
            for page in pages
            if page.document.path
        ]
        self._settings[OPEN_COPIES] = {
            document.title: document.source.whole_text
            for document in self._tabs.documents
            if not (document.path or document.modified) and document.text
        }
        unsaved = [
            self._unsaved(page) for page in pages if page.document.modified and not self._discarded
        ]
        try:
            self._recovery.keep(unsaved)
        except CwideError as error:
            self._files.message.emit(f"Unsaved changes would not survive a crash: {error}")
            return False
        return True

    def _unsaved(self, page: EditorPage) -> UnsavedBuffer:
        document = page.document
        return UnsavedBuffer(
            title=document.title,
            path=document.file if document.path else None,
            # A tab without a file could not find its included files again.
            text=document.text if document.path else document.source.whole_text,
            saved_text=document.stored.text if document.stored else None,
            line=page.view.line,
            current=page is self._tabs.current,
        )
