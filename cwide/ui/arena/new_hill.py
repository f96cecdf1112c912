"""Ask where a new hill is to be, and by which rules."""

from PySide6.QtWidgets import QCheckBox, QLineEdit, QSpinBox, QWidget

from cwide.arena.hill.hill import MOST_PLACES, USUAL_PLACES, USUAL_ROUNDS
from cwide.arena.hill.request import NewHillRequest
from cwide.arena.limits import MOST_ROUNDS
from cwide.errors import CwideError
from cwide.files import typed_path
from cwide.mars.rules import PRESETS, Rules
from cwide.ui.arena.context import ArenaContext
from cwide.ui.dialogs.form import FormDialog
from cwide.ui.recent import working_folder
from cwide.ui.widgets.rules_box import RulesBox

_HINT = "A hill's rules never change. If the rounds are enough, every position is played."


class NewHillDialog(FormDialog):
    def __init__(self, parent: QWidget, context: ArenaContext, rules: Rules) -> None:
        super().__init__(parent, "New Hill", _HINT)
        self.folder = QLineEdit(str(working_folder(context.settings) / "my hill"))
        self.rules, self.sparring = RulesBox(), QCheckBox("Begin with the sparring set")
        self.rules.show_rules(rules.name)
        self.places = QSpinBox(minimum=1, maximum=MOST_PLACES, value=USUAL_PLACES)
        self.rounds = QSpinBox(minimum=1, maximum=MOST_ROUNDS, value=USUAL_ROUNDS)
        self.form.addRow("&Folder", self.folder)
        self.form.addRow("R&ules", self.rules)
        self.form.addRow("&Places", self.places)
        self.form.addRow("&Rounds", self.rounds)
        self.form.addRow("", self.sparring)

    @property
    def request(self) -> NewHillRequest:
        return NewHillRequest(
            folder=typed_path(self.folder.text().strip()),
            rules=PRESETS[self.rules.currentData()],
            places=self.places.value(),
            rounds=self.rounds.value(),
            sparring=self.sparring.isChecked(),
        )

    def submit(self) -> None:
        if not self.folder.text().strip():
            raise CwideError("a folder is needed")
        self.accept()
