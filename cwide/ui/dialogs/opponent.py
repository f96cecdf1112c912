"""The dialog in which an opponent is picked, from the open tabs, the library or a file."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QWidget

from cwide.errors import CwideError
from cwide.mars.rules import Rules
from cwide.redcode.source import Source, read_warrior
from cwide.ui.editor.files.controller import OPEN_FILTER
from cwide.ui.panels.library.catalogue import Catalogue
from cwide.ui.panels.library.chooser import WarriorChooser
from cwide.ui.panels.library.index import LibraryEntry
from cwide.ui.recent import working_folder
from cwide.ui.services import Services
from cwide.ui.widgets.layouts import FLUSH, ROOMY, column, row
from cwide.ui.widgets.plain_text import plain_label, show_refusal

_Role = QDialogButtonBox.ButtonRole


class OpponentDialog(QDialog):
    picked = Signal(object)
    """This carries a `LibraryEntry`."""

    def __init__(
        self, parent: QWidget, services: Services, catalogue: Catalogue, own: Source, rules: Rules
    ) -> None:
        super().__init__(parent)
        self._settings = services.settings
        self.setWindowTitle("Fight This Against")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(QSize(680, 520) * services.theme.scale)
        self.chooser = WarriorChooser(catalogue, services.settings, services.theme, rules)
        self.chooser.lead_with(
            [
                LibraryEntry.of(document.source)
                for document in services.editor.documents
                if document.file != own.file
                and not (document.including_warrior or document.is_unused_part)
            ]
        )
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.browse = buttons.addButton("From a File…", _Role.ActionRole)
        self.fight = buttons.addButton("Fight", _Role.AcceptRole)
        self.fight.setDefault(True)
        name = LibraryEntry.of(own).name
        heading = plain_label(f"Pick an opponent for {name[:60]}, by the {rules.name} rules.")
        foot = row(self.chooser.tally, buttons, margins=FLUSH)
        self.setLayout(column(heading, self.chooser, foot, margins=ROOMY, spacing=6))
        self.chooser.setFocus()
        self.chooser.list.doubleClicked.connect(self._pick_chosen)
        self.chooser.listed.connect(self._enable_fight)
        self.browse.clicked.connect(self._pick_file)
        buttons.accepted.connect(self._pick_chosen)
        buttons.rejected.connect(self.reject)
        self._enable_fight()

    def _enable_fight(self) -> None:
        self.fight.setEnabled(self.chooser.chosen is not None)

    def _pick_chosen(self) -> None:
        if entry := self.chooser.chosen:
            self._pick(entry)

    def _pick_file(self) -> None:
        folder = str(working_folder(self._settings))
        if name := QFileDialog.getOpenFileName(self, "Pick an Opponent", folder, OPEN_FILTER)[0]:
            path = Path(name).resolve()
            try:
                self._pick(LibraryEntry.of(read_warrior(path), path))
            except CwideError as error:
                show_refusal(self, "Cannot Read the Opponent", error)

    def _pick(self, entry: LibraryEntry) -> None:
        self.accept()
        self.picked.emit(entry)
