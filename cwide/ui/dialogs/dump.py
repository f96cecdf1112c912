"""Write a range of the core to a file."""

from pathlib import Path

from PySide6.QtWidgets import QComboBox, QFileDialog, QLineEdit, QPushButton, QWidget

from cwide.debug.debugger import Debugger
from cwide.debug.names import CellRange
from cwide.debug.reports.dump import dump, format_of
from cwide.debug.snapshot import Snapshot
from cwide.errors import CwideError
from cwide.files import typed_path
from cwide.ui.battle.address_field import AddressField
from cwide.ui.declared_settings import LAST_DUMP
from cwide.ui.dialogs.form import FormDialog
from cwide.ui.recent import working_folder
from cwide.ui.services import Services
from cwide.ui.widgets.layouts import FLUSH, row
from cwide.wording import counted
from cwide.writing import check_export, write_export

_SUFFIXES = {"text": ".txt", "csv": ".csv", "json": ".json", "html": ".html", "png": ".png"}


class DumpDialog(FormDialog):
    def __init__(
        self, parent: QWidget, services: Services, cells: CellRange | None, scheme: str
    ) -> None:
        settings, debugger = services.settings, services.debugger
        super().__init__(parent, "Dump Core")
        self._debugger, self._settings, self._scheme = debugger, settings, scheme
        self._may_replace = ""
        last = Path(settings[LAST_DUMP] or working_folder(settings) / "core.txt")
        step = debugger.snapshot.step if debugger.snapshot else 0
        self.format = QComboBox()
        self.format.addItems(list(_SUFFIXES))
        self.cells = AddressField(debugger, str(cells or ""), "The whole core, or FIRST:LAST")
        self.file = QLineEdit(str(last.parent / f"core-{step}{last.suffix}"))
        browse = QPushButton("&Browse…", autoDefault=False)
        self.form.addRow("&Format", self.format)
        self.form.addRow("&Cells", self.cells)
        self.form.addRow("File", row(self.file, browse, margins=FLUSH))
        self._match_format()
        self.format.activated.connect(self._match_suffix)
        self.file.textEdited.connect(self._match_format)
        browse.clicked.connect(self._browse)

    def submit(self) -> None:
        name, format, cells = self.file.text(), self.format.currentText(), self.cells.text()
        path, scheme = typed_path(name), self._scheme
        if not name.strip():
            raise CwideError("a file name is needed")
        check_export(path)
        format = format_of(path, format)
        if path.is_file() and name != self._may_replace:
            self._may_replace = name
            raise CwideError(f"there is already a {path.name}. Press OK again to replace it.")

        def write(debugger: Debugger) -> str:
            snapshot = Snapshot.of(debugger.session)
            chosen = debugger.session.parse_range(cells) if cells.strip() else None
            write_export(path, dump(snapshot, format, chosen, scheme), debugger.inputs)
            count = len(chosen.addresses(snapshot.size)) if chosen else 0
            what = f"{counted(count, 'cell')} ({chosen})" if chosen else "the core"
            return f"Wrote {what} at step {snapshot.step:,} to {path}"

        self.perform(self._debugger, write)

    def accept(self) -> None:
        self._settings[LAST_DUMP] = self.file.text()
        super().accept()

    def _match_format(self) -> None:
        for format, suffix in _SUFFIXES.items():
            if self.file.text().lower().endswith(suffix):
                self.format.setCurrentText(format)

    def _match_suffix(self) -> None:
        if (path := Path(self.file.text())).name:
            self.file.setText(str(path.with_suffix(_SUFFIXES[self.format.currentText()])))

    def _browse(self) -> None:
        name, _ = QFileDialog.getSaveFileName(self, "Dump Core", self.file.text())
        if name:
            self._may_replace = name
            self.file.setText(name)
            self._match_format()
