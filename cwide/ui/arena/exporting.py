"""The button that writes a page's result to a file."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QFileDialog, QPushButton

from cwide.arena.export import format_of
from cwide.arena.runner import Runner
from cwide.atomic import write_atomically
from cwide.ui.arena.page import Page

_FILTERS = {"Web page (*.html)": "html", "Spreadsheet (*.csv)": "csv", "JSON (*.json)": "json"}


class ExportButton(QPushButton):
    def __init__(self, page: Page, subject: str) -> None:
        super().__init__("&Export…")
        self._page, self._subject = page, subject
        self._writers: Mapping[str, Callable[[], str]] = {}
        self.setEnabled(False)
        self.clicked.connect(self._ask_where)

    def offer(self, formats: Mapping[str, Callable[..., str]], *result: object) -> None:
        self._writers = {suffix: partial(write, *result) for suffix, write in formats.items()}
        self.setEnabled(True)

    @Slot()
    def _ask_where(self) -> None:
        filters = [name for name, suffix in _FILTERS.items() if suffix in self._writers]
        title = f"Export {self._subject.title()}"
        dialog = QFileDialog(self._page, title, self._subject, ";;".join(filters))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(_FILTERS[filters[0]])
        dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(_FILTERS[chosen]))
        dialog.fileSelected.connect(self._export)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    @Slot(str)
    def _export(self, name: str) -> None:
        writers, path = self._writers, Path(name)

        def write(_: Runner) -> str:
            write_atomically(path, writers[format_of(path, writers)]().encode())
            return f"Exported to {path}"

        self._page.complain("")
        self._page.task.start(write, self._page.bar.status.setText)
