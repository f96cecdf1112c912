"""The button that adds a folder or an archive to the library, or forgets one."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from cwide.redcode.archive import ARCHIVE_SUFFIXES
from cwide.ui.actions import popup_menu
from cwide.ui.panels.library.catalogue import BUNDLED, Catalogue
from cwide.ui.recent import working_folder
from cwide.ui.settings import Settings
from cwide.ui.theme import Theme
from cwide.ui.widgets.basic import IconButton, literal
from cwide.wording import printable

ARCHIVE_FILTER = f"Archives ({' '.join(f'*{suffix}' for suffix in ARCHIVE_SUFFIXES)})"


class SetsButton(IconButton):
    def __init__(self, catalogue: Catalogue, settings: Settings, theme: Theme) -> None:
        tip = "Add a folder or an archive of warriors"
        super().__init__(theme, "folder-plus-outline", tip, self._show_menu)
        self._catalogue, self._settings = catalogue, settings

    def _show_menu(self) -> None:
        menu, catalogue = popup_menu(self), self._catalogue
        menu.addAction("Add &Folder…", self._add_folder)
        menu.addAction("Add &Archive…", self._add_archive)
        menu.addAction("&Read Them Again", catalogue.read_again)
        menu.addSeparator()
        for place in catalogue.sets:
            if place != BUNDLED:
                fault = " (cannot be read)" if place in catalogue.faults else ""
                text = f"Forget {literal(printable(str(place)))}{fault}"
                menu.addAction(text, partial(catalogue.forget, place))
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))

    def _add_folder(self) -> None:
        start = str(working_folder(self._settings))
        if name := QFileDialog.getExistingDirectory(self, "Add a Folder of Warriors", start):
            self._catalogue.add(Path(name).resolve())

    def _add_archive(self) -> None:
        start = str(working_folder(self._settings))
        name, _ = QFileDialog.getOpenFileName(self, "Add an Archive", start, ARCHIVE_FILTER)
        if name:
            self._catalogue.add(Path(name).resolve())
