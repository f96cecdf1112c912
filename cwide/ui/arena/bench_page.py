"""Benchmark the warrior in the editor, and compare it with an earlier version."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QTime
from PySide6.QtWidgets import QComboBox, QFileDialog

from cwide.arena.benchmark.export import FORMATS
from cwide.arena.benchmark.scoring import Benchmark, benchmark
from cwide.arena.estimate import verdict
from cwide.arena.limits import arena_settings
from cwide.arena.roster import Roster, enter, find_warriors, gather
from cwide.errors import CwideError
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.redcode.reading import read_source
from cwide.redcode.source import Source
from cwide.ui.arena.context import ArenaContext
from cwide.ui.arena.exporting import ExportButton
from cwide.ui.arena.fields import FolderField, RoundsField, labelled
from cwide.ui.arena.page import ArenaPage, headline
from cwide.ui.arena.scores import ScoresView
from cwide.ui.arena.warrior_choice import WarriorChoice, WarriorField
from cwide.ui.declared_settings import BENCH_FIXED, BENCH_ROUNDS, OPPONENTS
from cwide.ui.editor.files.controller import SAVE_FILTER
from cwide.ui.recent import working_folder
from cwide.ui.widgets.layouts import column, holding
from cwide.wording import counted

_EMPTY = (
    "Run the benchmark to score the editor's warrior against each opponent.\n"
    "Edit it and run again to see whether the change is more than noise."
)
_PREVIOUS, _SAVED, _NOTHING, _OTHER = range(4)
_WAYS = ("The version benchmarked before", "The file as saved", "Nothing", "Another file…")
_MOST_VERSIONS = 30


class BenchPage(ArenaPage):
    def __init__(self, context: ArenaContext, choice: WarriorChoice) -> None:
        super().__init__(context, "Run Benchmark")
        self.result: Benchmark | None = None
        self._versions: list[Source] = []
        self._choice, self.warrior = choice, WarriorField(choice)
        self.folder = FolderField(context.settings, OPPONENTS)
        self.rounds_field = RoundsField(context.settings, BENCH_ROUNDS, BENCH_FIXED)
        self.compare = QComboBox(minimumContentsLength=28)
        self.compare.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.compare.addItems(_WAYS)
        self.export = ExportButton(self, "benchmark")
        self.headline = headline()
        self.scores = ScoresView(context, _EMPTY)
        results = holding(column(self.headline, self.scores, spacing=6, grows=self.scores))
        form = (
            labelled("&Warrior", self.warrior, "&Compare with", self.compare, self.export),
            labelled("&Opponents", self.folder, "&Rounds", self.rounds_field),
        )
        self.arrange(form, results)
        self.compare.activated.connect(self._choose_other)

    def start(self) -> None:
        source, rules = self._choice.read()
        settings, folder = (
            arena_settings(rules, *self.rounds_field.chosen()),
            self.folder.path(rules),
        )
        earlier = self._earlier(source)
        runs = (self.result, self.result and self.result.earlier)
        known = [played for run in runs if run for played in run.total.matches]

        def work(scheduler: Scheduler) -> tuple[Benchmark, Roster]:
            target = settings.target()
            warrior, old = enter(source, target), enter(earlier, target) if earlier else None
            roster = gather(find_warriors([folder], scheduler.meter), target, scheduler.meter)
            return benchmark(warrior, roster, settings, scheduler, old, known), roster

        self.launch(work, self._show)

    def _earlier(self, source: Source) -> Source | None:
        way, chosen = self.compare.currentIndex(), self.compare.currentData()
        if way == _PREVIOUS:
            others = (old for old in self._versions if old.file == source.file)
            return next((old for old in others if old.text != source.text), None)
        if way == _SAVED:
            if not Path(source.file).is_absolute():
                raise CwideError(f"{source.label} has not been saved, so compare it with another")
            return replace(_read(source.file), label="the file as saved")
        if isinstance(chosen, str):
            return _read(chosen)
        return chosen if isinstance(chosen, Source) else None

    def _show(self, outcome: tuple[Benchmark, Roster]) -> None:
        result, roster = outcome
        self.result, total = result, result.total
        text = f"{result.warrior.name} scores {total.score}"
        if result.earlier and total.difference:
            earlier = f"{result.earlier.warrior.label} ({result.earlier.total.score.value:.1f})"
            text += f". Compared with {earlier}: {total.difference:+}, {verdict(total.difference)}"
        self.headline.setText(text)
        self.bar.set_skipped(roster.skipped)
        self.bar.status.setText(
            f"{counted(len(roster.entrants), 'opponent')} by the {result.settings}. "
            f"{'± is the 95% interval. ' if total.score.margin else ''}"
            "Click a count to open such a round."
        )
        self.scores.show_benchmark(result)
        self.export.offer(FORMATS, result, roster)
        self._remember(result)

    def _remember(self, result: Benchmark) -> None:
        warrior = result.warrior
        if any((old.file, old.text) == (warrior.file, warrior.text) for old in self._versions[:1]):
            return
        label = f"{warrior.label} at {QTime.currentTime().toString()}"
        version = Source(warrior.file, warrior.text, label)
        self._versions = [version, *self._versions[: _MOST_VERSIONS - 1]]
        self.compare.insertItem(len(_WAYS), f"{label} ({result.total.score.value:.1f})", version)
        if self.compare.currentIndex() != (oldest := len(_WAYS) + _MOST_VERSIONS):
            self.compare.removeItem(oldest)

    def _choose_other(self, way: int) -> None:
        if way == _OTHER:
            folder = str(working_folder(self.context.settings))
            name, _ = QFileDialog.getOpenFileName(self, "Compare With", folder, SAVE_FILTER)
            if name:
                self.compare.insertItem(len(_WAYS), Path(name).name, name)
            self.compare.setCurrentIndex(len(_WAYS) if name else _PREVIOUS)


def _read(file: str) -> Source:
    return Source(file, read_source(Path(file)).text, Path(file).name)
