"""Challenge a hill of one's own with the warrior in the editor."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QPushButton

from cwide.arena.hill.export import FORMATS, describe
from cwide.arena.hill.folder import (
    challenge,
    create_hill,
    read_hill,
    ready_sparring_hill,
    with_sparring_set,
)
from cwide.arena.hill.hill import Hill, Member
from cwide.mars.rules import PRESETS, Rules
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.ui.arena.context import ArenaContext
from cwide.ui.arena.fields import FolderField, labelled
from cwide.ui.arena.hill_view import HillView
from cwide.ui.arena.new_hill import NewHillDialog
from cwide.ui.arena.page import ArenaPage, headline
from cwide.ui.arena.warrior_choice import WarriorChoice, WarriorField
from cwide.ui.battle.opened_round import OpenedRound
from cwide.ui.declared_settings import HILL_FOLDER
from cwide.ui.widgets.keys import LocalKeys
from cwide.ui.widgets.layouts import column, holding

_HINT = "The sparring hill for the warrior's rules"


class HillPage(ArenaPage):
    def __init__(self, context: ArenaContext, choice: WarriorChoice) -> None:
        super().__init__(context, "Challenge", "hill", "Cancelled. The hill is as it was.")
        self._choice, self.warrior = choice, WarriorField(choice)
        self._only_reading = False
        self.folder = FolderField(context.settings, HILL_FOLDER, _HINT)
        self.new = QPushButton("&New Hill…")
        self.trial = QPushButton("&Trial")
        self.trial.setToolTip("Show what a challenge would do, and change nothing")
        self.bar.add_button(self.trial)
        self.headline, self.view = headline(), HillView(context)
        form = labelled("&Warrior", self.warrior), labelled("Hi&ll", self.folder, self.new)
        self.arrange(form, holding(column(self.headline, self.view, spacing=4, grows=self.view)))
        self.trial.clicked.connect(lambda: self.challenge(trial=True))
        self.new.clicked.connect(self._ask_for_hill)
        self.folder.chosen.connect(self._read)
        self.view.match_chosen.connect(self._open_match)
        LocalKeys(self.folder.edit, {"Return": self._read})

    def showEvent(self, event: QShowEvent) -> None:
        if not self.view.hill:
            self._read()

    def start(self) -> None:
        self._send(trial=False)

    def challenge(self, trial: bool) -> None:
        if self._only_reading:
            self.task.drop()
        self.begin(partial(self._send, trial))

    @property
    def _rules(self) -> Rules:
        return self._choice.read()[1] if self._choice.document else PRESETS["94"]

    def _launch(self, work: Callable[[Path, Scheduler], Hill], remark: str | None) -> None:
        """A remark follows the words about the latest challenge. Without one there are none."""
        typed, rules = self.folder.typed, self._rules

        def lead(scheduler: Scheduler) -> tuple[Path, Hill]:
            folder = typed or ready_sparring_hill(rules, scheduler)
            hill = work(folder, scheduler)
            _ = hill.ranking  # worked out here, and not on the GUI thread
            return folder, hill

        self._only_reading = remark is None
        self.launch(lead, lambda outcome: self._show(*outcome, remark))

    def _read(self) -> None:
        self.begin(partial(self._launch, lambda folder, _: read_hill(folder), None))

    def _send(self, trial: bool) -> None:
        source, remark = self._choice.read()[0], " This was a trial: the hill is unchanged." * trial
        self._launch(lambda folder, scheduler: challenge(folder, source, scheduler, trial), remark)

    def _show(self, folder: Path, hill: Hill, remark: str | None) -> None:
        self.view.show_hill(hill)
        self.headline.setText("" if remark is None else f"{hill.history[-1]}{remark}")
        self.headline.setVisible(remark is not None)
        self.bar.status.setText(f"{describe(hill)}.")
        self.export.offer(FORMATS, hill, folder.name)

    def _ask_for_hill(self) -> None:
        dialog = NewHillDialog(self, self.context, self._rules)
        dialog.accepted.connect(lambda: self.begin(partial(self._create, dialog)))
        dialog.open()

    def _create(self, dialog: NewHillDialog) -> None:
        empty, sparring = dialog.hill, dialog.sparring.isChecked()

        def create(folder: Path, scheduler: Scheduler) -> Hill:
            hill = with_sparring_set(empty, scheduler) if sparring else empty
            create_hill(folder, hill, scheduler.meter)
            return hill

        self.folder.edit.setText(dialog.folder.text())
        self._launch(create, None)

    def _open_match(self, first: Member, second: Member) -> None:
        if hill := self.view.hill:
            self.task.submit(
                lambda _: OpenedRound(hill.played(first, second)),
                self.context.open_round,
                self._fail,
                "match",
            )
