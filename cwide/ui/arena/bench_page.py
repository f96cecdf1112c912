"""Benchmark the warrior in the editor, and compare it with an earlier version."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QFileDialog

from cwide.arena.benchmark.request import BenchmarkRequest
from cwide.arena.estimate import verdict
from cwide.arena.scoring import Benchmark
from cwide.errors import CwideError
from cwide.redcode.source import Source, read_warrior
from cwide.ui.arena.context import ArenaContext
from cwide.ui.arena.fields import OpponentsField, RoundsField, labelled, weights_field
from cwide.ui.arena.history import HistoryView
from cwide.ui.arena.page import ArenaPage, headline
from cwide.ui.arena.scores import ScoresView
from cwide.ui.arena.warrior_choice import WarriorChoice, WarriorField
from cwide.ui.declared_settings import BENCH_FIXED, BENCH_ROUNDS, OPPONENTS
from cwide.ui.editor.files.controller import SAVE_FILTER
from cwide.ui.recent import working_folder
from cwide.ui.widgets.layouts import column, holding, tabbed
from cwide.wording import as_sentence, counted

_EMPTY = (
    "Run the benchmark to score the editor's warrior against each opponent.\n"
    "Edit it and run again to see whether the change is more than noise."
)
_PREVIOUS, _SAVED, _NOTHING, _OTHER = range(4)
_WAYS = ("The version benchmarked before", "The file as saved", "Nothing", "Another file…")


class BenchPage(ArenaPage):
    def __init__(self, context: ArenaContext, choice: WarriorChoice) -> None:
        super().__init__(context, "Run Benchmark", "benchmark")
        self.result: Benchmark | None = None

        self._choice, self.warrior = choice, WarriorField(choice)
        self.folder = OpponentsField(context.settings, OPPONENTS, choice.rules)
        self.rounds_field = RoundsField(context.settings, BENCH_ROUNDS, BENCH_FIXED)
        self.compare = QComboBox(minimumContentsLength=22)
        self.compare.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.compare.addItems(_WAYS)
        self.weights = weights_field(context.settings)
        self.headline = headline()
        self.scores = ScoresView(context, _EMPTY)
        self.history = HistoryView(context, choice)
        self.views = tabbed({"Scores": self.scores, "History": self.history})
        form = (
            labelled("&Warrior", self.warrior, "&Rounds", self.rounds_field),
            labelled(
                "&Opponents", self.folder, "We&ights", self.weights, "Co&mpare with", self.compare
            ),
        )
        self.arrange(form, holding(column(self.headline, self.views, spacing=4, grows=self.views)))
        self.history.compare_requested.connect(self._compare_with)
        self.compare.activated.connect(self._choose_other)

    def start(self) -> None:
        source, rules = self._choice.read_for_run()
        runs = (self.result, self.result and self.result.earlier)
        request = BenchmarkRequest(
            warrior=source,
            rules=rules,
            opponents=self.folder.lineup(self.weights.text()),
            rounds=self.rounds_field.chosen_rounds,
            placement=self.rounds_field.chosen_placement,
            earlier=self._earlier(source),
            compare_with_previous=self.compare.currentIndex() == _PREVIOUS,
            tab=self._choice.tab,
            known=tuple(played for run in runs if run for played in run.total.matches),
        )
        self.launch(request, self._show)

    def _compare_with(self, version: Source) -> None:
        self.compare.insertItem(len(_WAYS), as_sentence(version.label), version)
        self.compare.setCurrentIndex(len(_WAYS))
        self.begin()

    def _earlier(self, source: Source) -> Source | None:
        way, chosen = self.compare.currentIndex(), self.compare.currentData()
        if way == _SAVED:
            if not Path(source.file).is_absolute():
                raise CwideError(f"{source.label} has not been saved, so compare it with another")
            return replace(_read(source.file), label="the file as saved")
        if isinstance(chosen, str):
            return _read(chosen)
        return chosen if isinstance(chosen, Source) else None

    def _show(self, result: Benchmark) -> None:
        self.result, total = result, result.total
        text = f"{result.warrior.name} scores {total.score}"
        if result.earlier and total.difference:
            earlier = f"{result.earlier.warrior.label} ({result.earlier.total.score.value:.1f})"
            text += f". Compared with {earlier}: {total.difference:+}, {verdict(total.difference)}"
        self.headline.setText("\n".join(filter(None, (f"{text}.", result.strategy_sentence))))
        self.bar.status.setText(
            f"{counted(len(result.opponents), 'opponent')} by the {result.settings}. "
            f"{'± is the 95% interval. ' if total.score.margin else ''}"
            "Click a count to see such a round."
        )
        self.scores.show_benchmark(result)
        self.views.setCurrentWidget(self.scores)

    def _choose_other(self, way: int) -> None:
        if way == _OTHER:
            folder = str(working_folder(self.context.settings))
            name, _ = QFileDialog.getOpenFileName(self, "Compare With", folder, SAVE_FILTER)
            if name:
                self.compare.insertItem(len(_WAYS), Path(name).name, name)
            self.compare.setCurrentIndex(len(_WAYS) if name else _PREVIOUS)


def _read(file: str) -> Source:
    return read_warrior(Path(file), Path(file).name)
