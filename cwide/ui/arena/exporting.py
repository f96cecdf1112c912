"""The button that writes a page's result to a file."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from cwide.arena.request import Request
from cwide.progress import ProgressMeter
from cwide.ui.background import BackgroundWorker
from cwide.ui.recent import working_folder
from cwide.ui.settings import Settings
from cwide.ui.widgets.basic import save_dialog

_FILTERS = {"Web page (*.html)": "html", "Spreadsheet (*.csv)": "csv", "JSON (*.json)": "json"}


class ExportButton(QPushButton):
    done = Signal(str)
    failed = Signal(str)

    def __init__(
        self, page: QWidget, settings: Settings, subject: str, task: BackgroundWorker
    ) -> None:
        super().__init__("E&xport…")
        self._page, self._settings, self._subject, self._task = page, settings, subject, task
        self._request: Request[Any] | None = None
        self._result: object = None
        self.setEnabled(False)
        self.clicked.connect(self._ask_where)
        task.busy_changed.connect(lambda busy: self.setEnabled(bool(self._request) and not busy))

    def offer(self, request: Request[Any], result: object) -> None:
        self._request, self._result = request, result
        self.setEnabled(not self._task.busy)

    def withdraw(self) -> None:
        self._request = self._result = None
        self.setEnabled(False)

    def _ask_where(self) -> None:
        formats = self._request.formats if self._request else {}
        filters = [name for name, suffix in _FILTERS.items() if suffix in formats]
        title = f"Export {self._subject.title()}"
        place = working_folder(self._settings) / self._subject
        dialog = save_dialog(self._page, title, place, ";;".join(filters), _FILTERS[filters[0]])
        dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(_FILTERS[chosen]))
        dialog.fileSelected.connect(lambda name: self._export(Path(name), dialog.defaultSuffix()))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _export(self, path: Path, suffix: str) -> None:
        if not self._request:
            self.failed.emit("Nothing was exported, since the result is out of date.")
            return
        if path.suffix[1:].lower() not in self._request.formats:
            path = Path(f"{path}.{suffix}")  # Qt adds no suffix to a name like stone-1.2
            if path.exists():
                self.failed.emit(f"There is already a {path.name}. Choose it to replace it.")
                return
        request, result = replace(self._request, export=path), self._result

        def write(_: ProgressMeter) -> str:
            request.check_files()
            request.write_export(result)
            return f"Exported to {path}"

        self.failed.emit("")
        self._task.submit(write, self.done.emit, lambda error: self.failed.emit(str(error)))
