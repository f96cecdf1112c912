"""The panel in which the bundled warriors and the player's sets are searched."""

from dataclasses import replace

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QWidget

from cwide.ui.actions import popup_menu
from cwide.ui.editor.document import Document
from cwide.ui.editor.editor import Editor
from cwide.ui.panels.library.catalogue import Catalogue
from cwide.ui.panels.library.chooser import WarriorChooser
from cwide.ui.panels.library.index import LibraryEntry
from cwide.ui.services import Services
from cwide.ui.widgets.basic import text_button
from cwide.ui.widgets.keys import LocalKeys
from cwide.ui.widgets.layouts import column, row


def open_entry(editor: Editor, entry: LibraryEntry) -> Document | None:
    """Open a warrior. One from an archive opens as a copy that has no file."""
    if entry.path:
        return editor.open(entry.path)
    return editor.files.open_copy(replace(entry.source, file=entry.source.file_name)).document


class LibraryPanel(QWidget):
    fight_requested = Signal(object)
    """This carries the `LibraryEntry` that the current tab is to fight."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._editor, self._battle = services.editor, services.battle
        self.catalogue = Catalogue(self, services.settings)
        chooser = self.chooser = WarriorChooser(
            self.catalogue, services.settings, services.theme, self._battle.setup.rules
        )
        self.open_button = text_button("Open", "Open it in the editor (Enter)")
        self.add_button = text_button("Add", "Add it to the battle (Ctrl+Enter)")
        self.fight_button = text_button("Fight", "Run the current tab against it")
        foot = row(chooser.tally, self.open_button, self.add_button, self.fight_button)
        self.setLayout(column(chooser, foot))
        self.setFocusProxy(chooser)
        for widget in (chooser.search, chooser.list):
            LocalKeys(widget, {"Return": self._open, "Ctrl+Return": self._add})
        self.open_button.clicked.connect(self._open)
        self.add_button.clicked.connect(self._add)
        self.fight_button.clicked.connect(self._fight)
        chooser.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        chooser.list.customContextMenuRequested.connect(self._show_menu)
        chooser.list.doubleClicked.connect(self._open)
        for signal in (chooser.listed, self._editor.current_changed):
            signal.connect(self._enable_buttons)
        self._battle.changed.connect(lambda: chooser.set_rules(self._battle.setup.rules))
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        has_choice = self.chooser.chosen is not None
        self.open_button.setEnabled(has_choice)
        self.add_button.setEnabled(has_choice)
        self.fight_button.setEnabled(has_choice and self._editor.current is not None)

    def _open(self) -> None:
        if entry := self.chooser.chosen:
            open_entry(self._editor, entry)

    def _add(self) -> None:
        if (entry := self.chooser.chosen) and (document := open_entry(self._editor, entry)):
            self._battle.add(document.source)

    def _fight(self) -> None:
        if entry := self.chooser.chosen:
            self.fight_requested.emit(entry)

    def _show_menu(self, point: QPoint) -> None:
        if self.chooser.chosen:
            menu = popup_menu(self)
            menu.addAction("&Open", self._open)
            menu.addAction("&Add to Battle", self._add)
            fight = menu.addAction("&Fight the Current Tab Against It", self._fight)
            fight.setEnabled(self.fight_button.isEnabled())
            menu.popup(self.chooser.list.viewport().mapToGlobal(point))
