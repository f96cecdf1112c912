"""Notice when another program changes an open file. A tab without edits reloads itself."""

from functools import partial
from pathlib import Path

from cwide.redcode.reading import FileContents, read_if_source
from cwide.ui.editor.document import Document
from cwide.ui.editor.document_tabs import DocumentTabs
from cwide.ui.editor.files.watcher import FileWatcher
from cwide.ui.editor.page import EditorPage

_LOSS = "Reloading replaces your edits; Undo brings them back."


def changed_on_disk(document: Document) -> bool:
    """Whether saving would overwrite something that the user has not seen."""
    now = document.path and read_if_source(document.path)
    return now is not None and now != document.stored


class DiskWatch(FileWatcher):
    def __init__(self, tabs: DocumentTabs) -> None:
        super().__init__(tabs)
        self._tabs = tabs
        self._seen: dict[str, tuple[int, int] | None] = {}
        self.timeout.connect(self.look_now)
        tabs.added.connect(self.look_soon)
        tabs.removed.connect(self.look_soon)

    def look_now(self) -> None:
        filed = {path: page for page in self._tabs.pages if (path := page.document.path)}
        self.watch_only(filed)
        before, self._seen = self._seen, {str(path): _stamp(path) for path in filed}
        for path, page in filed.items():
            if before.get(str(path), ()) != self._seen[str(path)]:
                self._react(page, path)

    def _react(self, page: EditorPage, path: Path) -> None:
        document, now = page.document, read_if_source(path)
        if now is None:
            document.buffer.setModified(True)
            text = f"{document.title} is gone, or can no longer be read. Save to write it again."
            page.info_bar.offer(text, {"OK": page.setFocus})
        elif document.stored and document.text in (document.stored.text, now.text):
            _reload(page, path, now)
        elif now != document.stored:
            answers = {
                "&Reload": partial(_reload, page, path, now),
                "&Keep Mine": partial(_keep, page, now),
            }
            page.info_bar.offer(f"{document.title} has changed on disk. {_LOSS}", answers)


def _reload(page: EditorPage, path: Path, now: FileContents) -> None:
    if page.document.text != now.text:
        page.document.replace_text(now.text)
    page.document.set_stored(path, now)
    page.info_bar.hide()


def _keep(page: EditorPage, now: FileContents) -> None:
    page.document.stored = now
    page.document.buffer.setModified(True)


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
