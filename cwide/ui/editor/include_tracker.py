"""Keep each warrior's included files up to date, from the open tabs and from the disk."""

import os
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import Signal

from cwide.redcode.source import Source
from cwide.ui.battle.model import BattleModel
from cwide.ui.editor.document import Document
from cwide.ui.editor.document_tabs import DocumentTabs
from cwide.ui.editor.files.watcher import FileWatcher


class IncludeTracker(FileWatcher):
    changed = Signal(object)
    """This carries a document whose includes or including warrior changed, but not its text."""

    def __init__(self, tabs: DocumentTabs, battle: BattleModel) -> None:
        super().__init__(tabs)
        self._tabs, self._battle = tabs, battle
        self.timeout.connect(self.reread)
        battle.changed.connect(self.look_soon)

    def as_it_is_now(self, source: Source) -> Source:
        """Return a warrior on the disk with what it includes, as the tabs and the disk have it."""
        return source.with_includes_read(self._open_texts())

    def reread(self) -> None:
        self._update(self._open_texts())

    def follow_edit(self) -> None:
        """Take the tabs' texts, and go to the disk only for a file that is newly named."""
        known = {
            included.file: included.text
            for source in self._on_disk()
            for included in source.includes
            if not included.problem
        }
        self._update(known | self._open_texts())

    def _open_texts(self) -> dict[str, str]:
        return {document.file: document.text for document in self._tabs.documents}

    def _without_tabs(self) -> list[Source]:
        """Return the battle's warriors that have a file and no tab. An archive's have no file."""
        return [
            source
            for source in self._battle.setup.sources
            if source.includes and not self._tabs.named(source.file) and os.path.isfile(source.file)  # noqa: PTH113
        ]

    def _on_disk(self) -> list[Source]:
        filed = (document.source for document in self._tabs.documents if document.path)
        return [*filed, *self._without_tabs()]

    def _update(self, texts: Mapping[str, str]) -> None:
        changed = []
        for document in self._tabs.documents:
            if document.path:
                includes = document.source.with_includes_read(texts).includes
            else:
                includes = document.source.with_texts(self._open_texts()).includes
            if includes != document.includes:
                document.includes = includes
                changed.append(document)
        for source in self._without_tabs():
            self._battle.revise(source.with_includes_read(texts))
        changed += self._find_including_warriors()
        every = (included for source in self._on_disk() for included in source.includes)
        self.watch_only({Path(included.file) for included in every if included.file})
        for document in dict.fromkeys(changed):
            self.changed.emit(document)

    def _find_including_warriors(self) -> list[Document]:
        """Give each included tab a warrior to be checked in, and return the tabs that changed."""
        open_now = {document.file: document.source for document in self._tabs.documents}
        fighting = [open_now.get(source.file, source) for source in self._battle.setup.sources]
        warriors = [source for source in (*fighting, *open_now.values()) if source.includes]
        included = {file.file for warrior in warriors for file in warrior.files[1:]}
        outermost = [warrior for warrior in warriors if warrior.file not in included]
        changed = []
        for document in self._tabs.documents:
            including = None
            if document.file not in self._battle.setup.files:
                users = (warrior for warrior in outermost if warrior.has_file(document.file))
                including = next((user for user in users if user.file != document.file), None)
            if including != document.including_warrior:
                document.including_warrior = including
                changed.append(document)
        return changed
