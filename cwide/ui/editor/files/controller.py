"""Opening, saving and closing documents, with the questions that go with them."""

import os
import re
import sys
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog

from cwide.debug.saved.reading import is_saved_battle
from cwide.errors import CwideError
from cwide.files import bundled
from cwide.redcode.includes import IncludedFile
from cwide.redcode.listing import load_file
from cwide.redcode.reading import (
    FileContents,
    UnencodableError,
    decode_source,
    read_if_source,
    read_source,
)
from cwide.redcode.source import Source
from cwide.ui.declared_settings import RECENT
from cwide.ui.editor.document import Document
from cwide.ui.editor.document_tabs import DocumentTabs
from cwide.ui.editor.files.disk_watch import DiskWatch, changed_on_disk
from cwide.ui.editor.files.templates import Template
from cwide.ui.editor.page import EditorPage
from cwide.ui.recent import remember, working_folder
from cwide.ui.settings import Settings
from cwide.ui.theme import Theme
from cwide.ui.widgets.basic import save_dialog
from cwide.ui.widgets.plain_text import ask, show_error
from cwide.wording import as_sentence, printable
from cwide.writing import check_outputs, refuse_stored_work, write_atomically

OPEN_FILTER = (
    "Warriors and battles (*.red *.rc *.inc *.war *.cw *.red.txt *.cwbattle);;All files (*)"
)
SAVE_FILTER = "Redcode (*.red *.inc);;All files (*)"


class FileController(QObject):
    renamed = Signal(str, str)
    battle_chosen = Signal(object)
    message = Signal(str)

    def __init__(self, tabs: DocumentTabs, settings: Settings, theme: Theme) -> None:
        super().__init__(tabs)
        self._tabs, self._settings, self._theme = tabs, settings, theme
        self.watch = DiskWatch(tabs)
        tabs.tabCloseRequested.connect(self._close_tab)

    @property
    def recent(self) -> list[str]:
        return self._settings[RECENT]

    def forget_recent(self) -> None:
        self._settings[RECENT] = []

    def new(
        self,
        text: str = "",
        title: str = "",
        modified: bool = False,
        includes: tuple[IncludedFile, ...] = (),
    ) -> EditorPage:
        page = EditorPage(self._tabs.free_title(title), text, self._theme)
        page.document.includes = includes
        page.document.buffer.setModified(modified)
        self._tabs.add(page)
        return page

    def new_from(self, template: Template) -> None:
        """Open a template with its name selected, ready to be typed over."""
        view = self.new(read_source(template.path).text).view
        view.find("Nameless")

    def open(self, path: Path, recent: bool = True) -> EditorPage | None:
        path = path.resolve()
        if os.fsencode(path).decode(errors="replace") != str(path) and sys.platform == "linux":
            advice = "Qt cannot save under a name that is not UTF-8. Rename it first."
            show_error(self._tabs, f"{printable(str(path))} was not opened.", advice)
            return None
        if is_saved_battle(path):
            self._remember(path)
            self.battle_chosen.emit(path)
            return None
        if page := self._tabs.named(str(path)):
            self._tabs.turn_to(page)
            return page
        try:
            stored = read_source(path)
        except CwideError as error:
            show_error(self._tabs, f"{path.name} was not opened.", str(error))
            return None
        page = EditorPage(path.name, stored.text, self._theme)
        page.document.set_stored(path, stored)
        self._tabs.add(page)
        if recent:
            self._remember(path)
        return page

    def open_text(self, file: str, text: str) -> EditorPage:
        path, page = Path(file), self._tabs.named(file)
        if page and page.document.text == text:
            return page
        stored = read_if_source(path) if path.is_absolute() and not page else None
        if stored and stored.text == text and (page := self.open(path, recent=False)):
            return page
        return self.open_copy(Source(file, text))

    def open_copy(self, source: Source) -> EditorPage:
        """Open the source in a tab that has no file, or find the tab that already has it so."""
        is_file = Path(source.file).is_absolute()
        title = f"{source.file_name} (from battle)" if is_file else source.file
        for page in self._tabs.pages:
            copy = page.document
            is_same = (copy.text, copy.includes) == (source.text, source.includes)
            if is_same and not copy.path and copy.file.startswith(title):
                return page
        return self.new(source.text, title, includes=source.includes)

    def choose_and_open(self) -> None:
        folder = str(working_folder(self._settings))
        for name in QFileDialog.getOpenFileNames(self._tabs, "Open", folder, OPEN_FILTER)[0]:
            self.open(Path(name))

    def save(self, page: EditorPage) -> bool:
        document = page.document
        if not document.path or _is_example(document.path):
            return self.save_as(page)
        if changed_on_disk(document) and not ask(
            page,
            f"{document.title} has changed on disk since you opened it.",
            "Saving replaces those changes with your text.",
            "&Overwrite",
        ):
            return False
        return self._write(page, document.path)

    def save_as(self, page: EditorPage) -> bool:
        if not (path := self.choose_place(page.document, "Save as")):
            return False
        if self._tabs.named(str(path)) not in (None, page):
            show_error(page, f"{path.name} is open in another tab.", "Close that tab first.")
            return False
        return self._write(page, path)

    def save_all(self) -> bool:
        return all(self.save(page) for page in self._tabs.pages if page.document.modified)

    def save_assembled(self, page: EditorPage) -> None:
        """Save what `cwide asm` prints: a load file, or the machine's own object file."""
        document = page.document
        if document.assembly and (program := document.assembly.program):
            text = "\n".join([*load_file(program, document.target), ""])
            self.export(page, text, "Save the assembled code", "-assembled")

    def export(self, page: EditorPage, text: str, title: str, ending: str) -> bool:
        """Save a text that was made from the page's source, but never over an open file."""
        if not (path := self.choose_place(page.document, title, ending)):
            return False
        try:
            check_outputs([path], [tab.document.path for tab in self._tabs.pages])
            refuse_stored_work(path)
            write_atomically(path, text.encode())
        except CwideError as error:
            show_error(page, f"{as_sentence(error)}.")
            return False
        self.message.emit(f"Saved {path}")
        return True

    def choose_place(self, document: Document, title: str, ending: str = "") -> Path | None:
        """Ask where to save. `ending` is added to the suggested name."""
        path, program = document.path, document.assembly and document.assembly.program
        if not path:
            name = program.name if program else document.title
            path = Path((re.sub(r"\W+", "_", name.lower()).strip("_")[:60] or "warrior") + ".red")
        if not path.is_absolute() or _is_example(path):
            path = working_folder(self._settings) / path.name
        suggestion = path.with_stem(path.stem + ending)
        dialog = save_dialog(self._tabs, title, suggestion, SAVE_FILTER, "red")
        names = dialog.selectedFiles() if dialog.exec() else []
        dialog.deleteLater()
        return Path(names[0]).resolve() if names else None

    def settle(self, page: EditorPage) -> bool:
        """Ask about unsaved changes, and return False if the page must stay open."""
        if not page.document.modified:
            return True
        self._tabs.turn_to(page)
        question = f"Save the changes to {page.document.title}?"
        answer = ask(page, question, "They are lost if you don't.", "&Save", "&Don't Save")
        return self.save(page) if answer == "&Save" else answer is not None

    def close(self, page: EditorPage) -> bool:
        if settled := self.settle(page):
            self._tabs.remove(page)
        return settled

    def close_all(self) -> bool:
        return all(self.close(page) for page in self._tabs.pages)

    def _close_tab(self, index: int) -> None:
        self.close(self._tabs.pages[index])

    def _write(self, page: EditorPage, path: Path) -> bool:
        document = page.document
        stored = document.stored or FileContents()
        try:
            data = stored.encode(document.text)
        except UnencodableError as error:
            if not ask(page, f"Save {path.name} as UTF-8?", str(error), "Save as &UTF-8"):
                return False
            data = stored.as_utf8().encode(document.text)
        try:
            if path != document.path:
                refuse_stored_work(path)
            write_atomically(path, data)
        except CwideError as error:
            advice = "Nothing on disk has changed, and your text is still here. Save it elsewhere."
            show_error(page, f"{as_sentence(error)}.", advice)
            return False
        old = document.file
        document.set_stored(path, decode_source(data))
        page.info_bar.hide()
        self._remember(path)
        self.watch.look_soon()
        if old != document.file:
            self.renamed.emit(old, document.file)
        self.message.emit(f"Saved {path}")
        return True

    def _remember(self, path: Path) -> None:
        if not _is_example(path):
            remember(self._settings, path)


def _is_example(path: Path) -> bool:
    """Whether a file is a bundled warrior, changes to which must be saved elsewhere."""
    return path.is_relative_to(bundled("warriors"))
