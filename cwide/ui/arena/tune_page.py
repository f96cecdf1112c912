"""Tune the constants that the editor's warrior marks, and apply the best values."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QTabWidget

from cwide.arena.limits import arena_settings
from cwide.arena.roster import Roster, enter, find_warriors, gather
from cwide.arena.tuning.constants import (
    EXAMPLE,
    Constant,
    combinations,
    describe,
    find_constants,
    require_constants,
    substitute,
)
from cwide.arena.tuning.search import TuningResult, tune
from cwide.errors import CwideError
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.ui.arena.context import ArenaContext
from cwide.ui.arena.fields import FolderField, labelled, number
from cwide.ui.arena.page import ArenaPage, headline
from cwide.ui.arena.scores import ScoresView
from cwide.ui.arena.search_plot import SearchPlot
from cwide.ui.arena.warrior_choice import WarriorChoice, WarriorField
from cwide.ui.declared_settings import CANDIDATES, CHECK_ROUNDS, OPPONENTS
from cwide.ui.widgets.layouts import column, holding, splitter
from cwide.ui.widgets.table import Table
from cwide.ui.widgets.table_model import Column, TableCell

_UNMARKED = (
    f"Mark the constants to tune with Arena > Mark Constant for Tuning, or by typing:\n\n{EXAMPLE}"
)
_UNCHECKED = "After the search, the best candidate and the original play placements it never saw."


class TunePage(ArenaPage):
    _raced = Signal(object)

    def __init__(self, context: ArenaContext, choice: WarriorChoice) -> None:
        super().__init__(context, "Start Tuning")
        settings = context.settings
        self.result: TuningResult | None = None
        self._searches = 0
        self._choice, self.warrior = choice, WarriorField(choice)
        self.folder = FolderField(settings, OPPONENTS)
        self.candidates = number(settings, CANDIDATES)
        self.rounds = number(settings, CHECK_ROUNDS)
        self.headline = headline()
        self.apply = QPushButton("&Apply to the Source")
        self.apply.setEnabled(False)
        self.constants = Table(context.theme, _UNMARKED, code=False)
        numbers = (Column(title, 6, numeric=True) for title in ("Was", "Best"))
        self.constants.set_columns(Column("Constant", 10), Column("Range", 14), *numbers)
        self.plot, self.check = SearchPlot(context.theme), ScoresView(context, _UNCHECKED)
        self.plot.begin(self.candidates.value(), ())
        search = splitter({self.constants: 300, self.plot: 700})
        self.views = QTabWidget()
        self.views.addTab(search, "Search")
        self.views.addTab(self.check, "Check on Unseen Placements")
        top = labelled(self.headline, self.apply)
        top.setStretch(0, 1)
        results = holding(column(top, self.views, grows=self.views))
        effort = "&Candidates", self.candidates, "&Rounds in the check", self.rounds
        form = labelled("&Warrior", self.warrior), labelled("&Opponents", self.folder, *effort)
        self.arrange(form, results)
        self._raced.connect(self.plot.add)
        self.apply.clicked.connect(self._apply)
        choice.changed.connect(self._follow)
        self._follow()

    def start(self) -> None:
        source, rules = self._choice.read()
        settings, folder = arena_settings(rules, self.rounds.value()), self.folder.path(rules)
        candidates, seed, watch = self.candidates.value(), self._searches, self._raced.emit
        self._list(constants := require_constants(source.label, source.text, rules.core_size))

        def work(scheduler: Scheduler) -> tuple[TuningResult, Roster]:
            warrior = enter(source, settings.target())
            roster = gather(
                find_warriors([folder], scheduler.meter), settings.target(), scheduler.meter
            )
            return tune(warrior, roster, settings, scheduler, candidates, seed, watch), roster

        # Each search has its own seed, or a second try would repeat the first.
        self.result, self._searches = None, seed + 1
        self.apply.setEnabled(False)
        self.headline.clear()
        self.check.show_benchmark(None)
        names = [constant.name for constant in constants]
        self.plot.begin(min(candidates, combinations(constants)), names)
        self.views.setCurrentIndex(0)
        self.launch(work, self._show)

    def _show(self, outcome: tuple[TuningResult, Roster]) -> None:
        tuning, roster = outcome
        self.result = tuning
        self._list(tuning.constants, tuning.values)
        self.headline.setText(f"{tuning.check.warrior.label}: {tuning.conclusion}")
        self.check.show_benchmark(tuning.check)
        self.apply.setEnabled(tuning.values is not None)
        self.bar.set_skipped(roster.skipped)
        self.bar.status.setText(tuning.effort)

    def _list(self, constants: Sequence[Constant], values: Sequence[int] | None = None) -> None:
        def format_constant(at: int) -> list[TableCell]:
            constant, best = constants[at], str(values[at]) if values else ""
            return list(
                map(TableCell, (constant.name, describe(constant.choices), constant.written, best))
            )

        self.constants.show_rows(len(constants), format_constant)

    def _follow(self) -> None:
        """Until there is a result to show, list what the editor's warrior marks."""
        if not (self.result or self.task.busy):
            try:
                source, rules = self._choice.read()
                self._list(find_constants(source.text, rules.core_size))
            except CwideError:
                self._list(())

    def _apply(self) -> None:
        """To the text as it is now, which may have been edited during the search."""
        if not (self.result and self.result.values):
            return
        tuning, editor = self.result, self.context.editor
        warrior = tuning.check.warrior
        try:
            if not (document := editor.find(warrior.file)):
                raise CwideError(f"{warrior.label} is no longer open; open it and apply again")
            marked = find_constants(document.text, tuning.check.settings.rules.core_size)
            if [constant.name for constant in marked] != [
                constant.name for constant in tuning.constants
            ]:
                raise CwideError(f"{warrior.label} no longer marks the constants that were tuned")
        except CwideError as error:
            self.complain(str(error))
            return
        self.complain("")
        document.replace_text(substitute(document.text, marked, self.result.values))
        editor.reveal(document, marked[0].line, focus=False)
        self.bar.status.setText(
            f"Applied to {warrior.label}. One Undo in the editor takes it back."
        )
