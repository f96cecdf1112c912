"""Challenge a hill of one's own with the warrior in the editor."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QShowEvent

from cwide.arena.hill.export import describe
from cwide.arena.hill.folder import sparring_folder
from cwide.arena.hill.hill import Member
from cwide.arena.hill.request import HillRequest, HillResult, ResetHillRequest, ready_sparring_hill
from cwide.mars.rules import Rules
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.ui.arena.context import ArenaContext
from cwide.ui.arena.fields import FolderField, button, labelled
from cwide.ui.arena.hill_view import HillView
from cwide.ui.arena.new_hill import NewHillDialog
from cwide.ui.arena.page import ArenaPage, headline
from cwide.ui.arena.strategy_table import StrategyTable
from cwide.ui.arena.warrior_choice import WarriorChoice, WarriorField
from cwide.ui.battle.opened_round import OpenedRound
from cwide.ui.declared_settings import HILL_FOLDER
from cwide.ui.widgets.keys import LocalKeys
from cwide.ui.widgets.layouts import column, holding, tabbed

_HINT = "The sparring hill for the warrior's rules"


class HillPage(ArenaPage):
    def __init__(self, context: ArenaContext, choice: WarriorChoice) -> None:
        super().__init__(context, "Challenge", "hill", "Cancelled. The hill is as it was.")
        self._choice, self.warrior = choice, WarriorField(choice)
        self._only_reading = False
        self._shown_sparring_hill: Path | None = None
        self.folder = FolderField(context.settings, HILL_FOLDER, _HINT)
        self.new = button("&New Hill…", self._ask_for_hill)
        tip = "Put the sparring set back. The present members move to the Fallen tab."
        self.reset = button("R&eset", lambda: self.begin(self._reset), tip)
        tip = "Show what a challenge would do, and change nothing"
        self.trial = button("&Trial", partial(self.challenge, trial=True), tip)
        self.bar.add_button(self.trial)
        self.headline, self.view = headline(), HillView(context)
        form = (
            labelled("&Warrior", self.warrior),
            labelled("Hi&ll", self.folder, self.new, self.reset),
        )
        self.by_strategy = StrategyTable(context.theme)
        self.views = tabbed({"Ranking": self.view, "By Strategy": self.by_strategy})
        self.arrange(form, holding(column(self.headline, self.views, spacing=4, grows=self.views)))
        self.folder.edit.textChanged.connect(self._offer_reset)
        self.folder.chosen.connect(self._read)
        self.view.match_chosen.connect(self._open_match)
        LocalKeys(self.folder.edit, {"Return": self._read})
        self._offer_reset()

    def showEvent(self, event: QShowEvent) -> None:
        if not self.view.hill:
            self._read()

    def start(self) -> None:
        self._send(trial=False)

    def challenge(self, trial: bool) -> None:
        if self._only_reading:
            self.task.drop()
        self.begin(partial(self._send, trial))

    def _offer_reset(self) -> None:
        self.reset.setVisible(bool(self._shown_sparring_hill) and not self.folder.typed)

    def _reset(self) -> None:
        """Reset the hill that is shown, although the editor may have turned to other rules."""
        if self._shown_sparring_hill:
            self._run(ResetHillRequest(folder=self._shown_sparring_hill))

    def _run(
        self, request: HillRequest, sparring_rules: Rules | None = None, only_reading: bool = False
    ) -> None:
        """Run a request. With `sparring_rules`, first make their sparring hill if there is none."""

        def work(scheduler: Scheduler) -> HillResult:
            if sparring_rules:
                ready_sparring_hill(sparring_rules, scheduler)
            return request.run(scheduler)

        self._only_reading = only_reading
        self.headline.hide()
        self.lead(work, partial(self._show, request))

    def _launch(self, make: Callable[..., HillRequest], only_reading: bool = False) -> None:
        """Run the request that `make` gives for the typed folder, or else for the sparring hill."""
        if typed := self.folder.typed:
            self._run(make(folder=typed), only_reading=only_reading)
        else:
            rules = self._choice.rules()
            self._run(make(folder=sparring_folder(rules)), rules, only_reading)

    def _read(self) -> None:
        self.begin(partial(self._launch, HillRequest, only_reading=True))

    def _send(self, trial: bool) -> None:
        source, _ = self._choice.read_for_run()
        self._launch(partial(HillRequest, challengers=(source,), trial=trial))

    def _show(self, request: HillRequest, result: HillResult) -> None:
        self.view.show_hill(result.hill, result.records[-1] if result.records else None)
        self.by_strategy.show_scores(result.hill.by_strategy)
        sentences = [str(challenge) for challenge in result.challenges]
        if request.trial:
            sentences.append("This was a trial: the hill is unchanged.")
        if isinstance(request, ResetHillRequest):
            sentences.append(
                "The sparring set is back. The other members have moved to the Fallen tab."
            )
        self.headline.setText(" ".join(sentences))
        self.headline.setVisible(bool(sentences))
        self.bar.status.setText(f"{describe(result.hill)}.")
        self.export.offer(request, result)
        self._shown_sparring_hill = None if self.folder.typed else request.folder
        self._offer_reset()

    def _ask_for_hill(self) -> None:
        dialog = NewHillDialog(self, self.context, self._choice.rules())
        dialog.accepted.connect(lambda: self.begin(partial(self._create, dialog)))
        dialog.open()

    def _create(self, dialog: NewHillDialog) -> None:
        self.folder.edit.setText(dialog.folder.text())
        self._run(dialog.request)

    def _open_match(self, first: Member, second: Member) -> None:
        if hill := self.view.hill:
            self.task.submit(
                lambda _: OpenedRound(hill.played(first, second)),
                self.context.open_round,
                self._fail,
                "match",
            )
