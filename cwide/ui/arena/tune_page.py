"""Tune the constants that the editor's warrior marks, and apply the best values."""

from collections.abc import Sequence

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QLineEdit

from cwide.arena.constants.following import with_values
from cwide.arena.constants.marks import (
    EXAMPLE,
    Constant,
    combinations,
    describe,
    find_marks,
    named,
    parse_names,
    require_constants,
)
from cwide.arena.tuning.request import TuningRequest
from cwide.arena.tuning.trials import TuningResult, TuningState
from cwide.errors import CwideError
from cwide.mars.rules import Rules
from cwide.redcode.source import Source
from cwide.ui.arena.context import ArenaContext
from cwide.ui.arena.fields import OpponentsField, button, labelled, seed_field, weights_field
from cwide.ui.arena.page import ArenaPage, headline
from cwide.ui.arena.runners_up import RunnersUpView
from cwide.ui.arena.scores import ScoresView
from cwide.ui.arena.search_plot import SearchPlot
from cwide.ui.arena.warrior_choice import WarriorChoice, WarriorField
from cwide.ui.declared_settings import CANDIDATES, CHECK_ROUNDS, OPPONENTS, TUNING_SEED
from cwide.ui.editor.document import Document
from cwide.ui.setting_fields import number
from cwide.ui.widgets.layouts import column, holding, splitter, tabbed
from cwide.ui.widgets.table import Table
from cwide.ui.widgets.table_model import Column

_UNMARKED = (
    f"Mark the constants to tune with Arena > Mark Constant for Tuning, or by typing:\n\n{EXAMPLE}"
)
_INTRODUCTION = "Search for better values of the constants that are marked with ;tune."
_STOPPED = "The search has stopped. Start it again on the same source to go on from here."
_UNCHECKED = "After the search, the best values and the old ones are compared on new placements."


class TunePage(ArenaPage):
    _raced = Signal(object)

    def __init__(self, context: ArenaContext, choice: WarriorChoice) -> None:
        super().__init__(context, "Start Tuning", "tuning", _STOPPED)
        settings = context.settings
        self.result: TuningResult | None = None
        self._tuned: tuple[Source, Rules, Sequence[Constant]] | None = None
        self._document: Document | None = None
        """The tab that was tuned, which may be saved under another name meanwhile."""
        self._choice, self.warrior = choice, WarriorField(choice)
        self.folder = OpponentsField(settings, OPPONENTS, choice.rules)
        self.candidates = number(settings, CANDIDATES)
        self.rounds = number(settings, CHECK_ROUNDS)
        self.seed, self.weights = seed_field(settings, TUNING_SEED), weights_field(settings)
        self.only = QLineEdit(placeholderText="all", clearButtonEnabled=True)
        self.only.setToolTip("The names of the constants to vary, such as: step, gate")
        self.only.setMaximumWidth(160)
        self.runners_up = RunnersUpView(context.theme)
        self.headline = headline(_INTRODUCTION)
        tip = "Put the best values in the editor, if their gain is more than luck"
        self.apply = button("App&ly the Best", self._apply_best, tip)
        self.apply.setEnabled(False)
        self.constants = Table(context.theme, _UNMARKED, code=False)
        numbers = (Column(title, 6, numeric=True) for title in ("Was", "Best"))
        self.constants.set_columns(Column("Constant", 10), Column("Range", 14), *numbers)
        self.plot, self.check = SearchPlot(context.theme), ScoresView(context, _UNCHECKED)
        self.plot.begin(self.candidates.value(), ())
        search = splitter({self.constants: 400, self.plot: 600})
        self.views = tabbed(
            {
                "Search": search,
                "Runners-up": self.runners_up,
                "Check on Unseen Placements": self.check,
            }
        )
        top = labelled(self.headline, self.apply)
        top.setStretch(0, 1)
        results = holding(column(top, self.views, grows=self.views))
        effort = "Ca&ndidates", self.candidates, "&Rounds in the check", self.rounds
        scoring = "&Opponents", self.folder, "We&ights", self.weights
        form = (
            labelled("&Warrior", self.warrior, *effort),
            labelled(*scoring, "&Vary", self.only, "&Seed", self.seed),
        )
        self.arrange(form, results)
        self._raced.connect(self._show_search)
        self.runners_up.apply_requested.connect(self._apply)
        choice.changed.connect(self._follow)
        self._follow()

    def start(self) -> None:
        source, rules = self._choice.read_for_run()
        request = TuningRequest(
            warrior=source,
            rules=rules,
            opponents=self.folder.lineup(self.weights.text()),
            candidates=self.candidates.value(),
            rounds=self.rounds.value(),
            seed=self.seed.value(),
            only=parse_names(self.only.text()),
            watch=self._raced.emit,
        )
        constants = require_constants(source.label, source.whole_text, rules, request.only)
        self._list([(constant, None) for constant in constants])
        self.result, self._tuned = None, (source, rules, constants)
        self._document = self._choice.document
        self.apply.setEnabled(False)
        self.headline.clear()
        self.check.show_benchmark(None)
        names = [constant.name for constant in constants]
        self.plot.begin(min(request.candidates, combinations(constants)), names)
        self.runners_up.begin(constants)
        self.launch(request, self._show)

    @Slot(object)
    def _show_search(self, state: TuningState) -> None:
        self.plot.show_trials(state.trials)
        self.runners_up.show_trials(self.plot.trials.values())

    def _show(self, tuning: TuningResult) -> None:
        self.result = tuning
        self._list(tuning.changes)
        advice = " Keep the values that you have." if tuning.gain and not tuning.improves else ""
        self.headline.setText(f"{tuning.check.warrior.label}: {tuning.conclusion}{advice}")
        self.check.show_benchmark(tuning.check)
        self.apply.setEnabled(tuning.improves)
        self.plot.show_trials(tuning.trials)
        self.bar.status.setText(tuning.effort)
        self.runners_up.show_trials(tuning.trials)

    def _list(self, changes: Sequence[tuple[Constant, int | None]]) -> None:
        self.constants.show_texts(
            [
                (constant.name, describe(constant), constant.written, "" if best is None else best)
                for constant, best in changes
            ]
        )

    def _follow(self) -> None:
        """Until there is a result to show, list what the editor's warrior marks."""
        if not (self.result or self.task.busy):
            try:
                source, rules = self._choice.read()
                self._list([(constant, None) for constant in find_marks(source.whole_text, rules)])
            except CwideError:
                self._list(())

    def _apply_best(self) -> None:
        self._apply(self.result.values if self.result else None)

    def _apply(self, values: Sequence[int] | None) -> None:
        """Write the values into the current text, which may have been edited during the search."""
        if not (self._tuned and values):
            return
        (source, rules, tuned), editor = self._tuned, self.context.editor
        try:
            is_open = self._document in editor.documents
            if not (document := self._document if is_open else editor.find(source.file)):
                raise CwideError(f"{source.label} is no longer open; open it and apply again")
            labels = self.result.check.warrior.program.labels if self.result else {}
            text = with_values(document.source.whole_text, named(tuned, values), rules, labels)
        except CwideError as error:
            self.complain(str(error))
            return
        self.complain("")
        before, after = document.source, document.source.with_whole_text(text)
        changed = [
            pair
            for pair in zip(before.files, after.files, strict=True)
            if pair[0].text != pair[1].text
        ]
        for old, new in changed:
            tab = editor.find(old.file) or editor.open_text(old)
            tab.replace_text(new.text)
            editor.reveal(tab, find_marks(new.text, rules)[0].line, focus=False)
        names = " and ".join(old.label or old.file_name for old, _ in changed) or source.label
        where = "each tab" if changed[1:] else "the editor"
        applied = f"Applied to {names}. One Undo in {where} takes it back."
        if before.whole_text != source.whole_text:
            applied += " Edits since the search were not scored."
        self.bar.status.setText(applied)
