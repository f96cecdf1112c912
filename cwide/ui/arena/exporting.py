"""The button that writes a page's result to a file."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from cwide.progress import ProgressMeter
from cwide.ui.background import BackgroundWorker
from cwide.ui.recent import working_folder
from cwide.ui.settings import Settings
from cwide.ui.widgets.basic import save_dialog
from cwide.writing import write_atomically

_FILTERS = {"Web page (*.html)": "html", "Spreadsheet (*.csv)": "csv", "JSON (*.json)": "json"}


class ExportButton(QPushButton):
    done = Signal(str)
    failed = Signal(str)

    def __init__(
        self, page: QWidget, settings: Settings, subject: str, task: BackgroundWorker
    ) -> None:
        super().__init__("E&xport…")
        self._page, self._settings, self._subject, self._task = page, settings, subject, task
        self._writers: Mapping[str, Callable[[], str]] = {}
        self.setEnabled(False)
        self.clicked.connect(self._ask_where)
        task.busy_changed.connect(lambda busy: self.setEnabled(bool(self._writers) and not busy))

    def offer(self, formats: Mapping[str, Callable[..., str]], *result: object) -> None:
        self._writers = {suffix: partial(write, *result) for suffix, write in formats.items()}
        self.setEnabled(not self._task.busy)

    def _ask_where(self) -> None:
        filters = [name for name, suffix in _FILTERS.items() if suffix in self._writers]
        title = f"Export {self._subject.title()}"
        place = working_folder(self._settings) / self._subject
        dialog = save_dialog(self._page, title, place, ";;".join(filters), _FILTERS[filters[0]])
        dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(_FILTERS[chosen]))
        dialog.fileSelected.connect(lambda name: self._export(Path(name), dialog.defaultSuffix()))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _export(self, path: Path, suffix: str) -> None:
        writer = self._writers.get(path.suffix[1:].lower())
        if writer is None:  # Qt adds no suffix to a name like stone-1.2
            path, writer = Path(f"{path}.{suffix}"), self._writers[suffix]
            if path.exists():
                self.failed.emit(f"There is already a {path.name}. Choose it to replace it.")
                return

        def write(_: ProgressMeter) -> str:
            write_atomically(path, writer().encode())
            return f"Exported to {path}"

        self.failed.emit("")
        self._task.submit(write, self.done.emit, lambda error: self.failed.emit(str(error)))
