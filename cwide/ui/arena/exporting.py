"""The button that writes a page's result to a file."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QPushButton

from cwide.files import write_atomically
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.ui.arena.page import ArenaPage
from cwide.ui.recent import working_folder
from cwide.ui.widgets.basic import save_dialog

_FILTERS = {"Web page (*.html)": "html", "Spreadsheet (*.csv)": "csv", "JSON (*.json)": "json"}


class ExportButton(QPushButton):
    def __init__(self, page: ArenaPage, subject: str) -> None:
        super().__init__("&Export…")
        self._page, self._subject = page, subject
        self._writers: Mapping[str, Callable[[], str]] = {}
        self.setEnabled(False)
        self.clicked.connect(self._ask_where)

    def offer(self, formats: Mapping[str, Callable[..., str]], *result: object) -> None:
        self._writers = {suffix: partial(write, *result) for suffix, write in formats.items()}
        self.setEnabled(True)

    def _ask_where(self) -> None:
        filters = [name for name, suffix in _FILTERS.items() if suffix in self._writers]
        title = f"Export {self._subject.title()}"
        place = working_folder(self._page.context.settings) / self._subject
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
                self._page.complain(f"There is already a {path.name}. Choose it to replace it.")
                return

        def write(_: Scheduler) -> str:
            write_atomically(path, writer().encode())
            return f"Exported to {path}"

        self._page.complain("")
        self._page.launch(write, self._page.bar.status.setText)
