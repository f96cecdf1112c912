"""The commands that belong to no one panel: the palette, quick open, preferences and quit."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from cwide.ui.actions import Action, key_text
from cwide.ui.dialogs.preferences import PreferencesDialog
from cwide.ui.panels.library.panel import LibraryPanel, open_entry
from cwide.ui.services import Services
from cwide.ui.widgets.picker import Picker, PickerEntry
from cwide.wording import printable


class WindowCommands:
    def __init__(self, window: QWidget, services: Services, library: LibraryPanel) -> None:
        self._window, self._services, self._library = window, services, library

    def commands(self) -> list[Action]:
        roles = QAction.MenuRole
        # fmt: off
        return [
            Action("quick_open", "Quick Open…", self._quick_open, "File", 0, ("Ctrl+P",)),
            Action("quit", "&Quit", self._window.close, "File", 99, ("Ctrl+Q",),
                   role=roles.QuitRole),
            Action("preferences", "Preference&s…", self._preferences, "Edit", 99, ("Ctrl+,",),
                   role=roles.PreferencesRole),
            Action("palette", "&Command Palette…", self._palette, "View", -2, ("Ctrl+Shift+P",)),
            Action("shortcuts", "&Keyboard Shortcuts", lambda: self._preferences().turn_to_keys(),
                   "Help", 1, ("Shift+F1",)),
        ]
        # fmt: on

    def _preferences(self) -> PreferencesDialog:
        services = self._services
        dialog = PreferencesDialog(self._window, services.settings, services.actions)
        dialog.open()
        return dialog

    def _palette(self) -> None:
        entries = [
            PickerEntry(
                action.iconText(), f"{menu:8}{key_text(action)}", partial(self._run, action)
            )
            for menu, action in self._services.actions.offered()
            if action.objectName() != "palette"
        ]
        entries.sort(key=lambda entry: entry.title)
        Picker(self._window, self._services.theme, "Commands", entries).open()

    def _run(self, action: QAction) -> None:
        """Run an action, enabling it first: cut and paste are off while the editor lacks focus."""
        self._window.activateWindow()
        action.setEnabled(True)
        action.trigger()

    def _quick_open(self) -> None:
        """Offer the tabs, then the files used lately, then the library."""
        editor = self._services.editor
        entries = {
            document.file: PickerEntry(document.title, "open", partial(editor.turn_to, document))
            for document in editor.documents
        }
        for path in map(Path, editor.files.recent):
            title, detail = printable(path.name), printable(f"in {path.parent.name}")
            entries.setdefault(str(path), PickerEntry(title, detail, partial(editor.open, path)))
        for warrior in self._library.catalogue.entries:
            source, run = warrior.source, partial(open_entry, editor, warrior)
            detail = printable(f"{warrior.name}, in {Path(source.file).parent.name}")
            entries.setdefault(source.file, PickerEntry(source.file_name, detail, run))
        Picker(self._window, self._services.theme, "Quick Open", list(entries.values())).open()
