"""The panel in which the battle is set up: its warriors, its rules and its rounds."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from cwide.ui.actions import popup_menu
from cwide.ui.panels.battle_options import BattleOptions
from cwide.ui.panels.score_table import ScoreTable
from cwide.ui.recent import working_folder
from cwide.ui.services import Services
from cwide.ui.widgets.basic import IconButton, PlainLabel, literal
from cwide.ui.widgets.keys import DELETE
from cwide.ui.widgets.layouts import column, row
from cwide.wording import counted


class BattlePanel(QWidget):
    library_requested = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        theme = services.theme
        self._editor, self._settings = services.editor, services.settings
        self._battle, self._debugger = services.battle, services.debugger
        self.table = ScoreTable(services, "No warriors yet. Add one with +, or from the library.")
        self.add = IconButton(theme, "plus", "Add a warrior", self._offer)
        self.remove = IconButton(theme, "minus", "Remove the warrior (Delete)", self._remove)
        self.up = IconButton(theme, "arrow-up", "Move the warrior up", lambda: self._move(-1))
        self.down = IconButton(theme, "arrow-down", "Move the warrior down", lambda: self._move(1))
        self.options, self._tally = BattleOptions(services), PlainLabel()
        buttons = row(self.add, self.remove, self.up, self.down, self._tally)
        self.setLayout(column(self.table, buttons, self.options))
        self.setFocusProxy(self.table)

        self.table.key_pressed.connect(lambda key: self._remove() if key in DELETE else None)
        self.table.selectionModel().selectionChanged.connect(self._enable_buttons)
        self._battle.changed.connect(self._show)
        self._debugger.follow(self._show)
        self._show()

    def _show(self) -> None:
        snapshot = self.table.snapshot
        first = snapshot.standings[0] if snapshot else None
        played = first.wins + first.losses + first.ties if first else 0
        self._tally.setText(f"after {counted(played, 'round')}" if played else "")
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        index = self.table.chosen_row
        self.remove.setEnabled(index is not None)
        self.up.setEnabled(bool(index))
        self.down.setEnabled(index is not None and index + 1 < len(self._battle.setup.sources))

    def _offer(self) -> None:
        menu = popup_menu(self)
        for document in self._editor.documents:
            menu.addAction(literal(document.title), partial(self._battle.add, document.source))
        menu.addSeparator()
        menu.addAction("From the &Library…", lambda: self.library_requested.emit())
        menu.addAction("From a &File…", self._browse)
        menu.popup(self.add.mapToGlobal(self.add.rect().bottomLeft()))

    def _browse(self) -> None:
        folder = str(working_folder(self._settings))
        for name in QFileDialog.getOpenFileNames(self, "Add Warriors", folder)[0]:
            if document := self._editor.open(Path(name)):
                self._battle.add(document.source)

    def _remove(self) -> None:
        if (index := self.table.chosen_row) is not None:
            self._battle.remove(index)

    def _move(self, by: int) -> None:
        if (index := self.table.chosen_row) is not None:
            self._battle.move(index, index + by)
            self.table.selectRow(index + by)
