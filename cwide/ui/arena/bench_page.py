"""Benchmark the warrior in the editor, and compare it with an earlier version."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QTime, Slot
from PySide6.QtWidgets import QComboBox, QFileDialog, QWidget

from cwide.arena.benchmark.export import FORMATS
from cwide.arena.benchmark.scoring import Benchmark, benchmark
from cwide.arena.estimate import verdict
from cwide.arena.roster import Field, Source, enter, find_warriors, gather
from cwide.arena.terms import Terms
from cwide.errors import CwideError
from cwide.mars.scheduling.scheduler import Runner
from cwide.redcode.reading import read_source
from cwide.ui.arena.context import Context
from cwide.ui.arena.exporting import ExportButton
from cwide.ui.arena.fields import FolderField, TermsField, labelled
from cwide.ui.arena.page import Page, headline
from cwide.ui.arena.scores import ScoresView
from cwide.ui.arena.warrior_choice import Subject, SubjectField
from cwide.ui.editor.files.controller import SAVE_FILTER
from cwide.ui.recent import working_folder
from cwide.ui.widgets.basic import column
from cwide.wording import counted

_EMPTY = (
    "Run the benchmark to score the editor's warrior against each opponent.\n"
    "Edit it and run again to see whether the change is more than noise."
)
_PREVIOUS, _SAVED, _NOTHING, _OTHER = range(4)
_WAYS = ("The version benchmarked before", "The file as saved", "Nothing", "Another file…")
_MOST_VERSIONS = 30


class BenchPage(Page):
    def __init__(self, context: Context, subject: Subject) -> None:
        super().__init__(context, "Run Benchmark")
        self.result: Benchmark | None = None
        self._versions: list[Source] = []
        self._subject, self.warrior = subject, SubjectField(subject)
        self.folder = FolderField(context.settings, "opponents")
        self.terms = TermsField(context.settings, "bench")
        self.compare = QComboBox(minimumContentsLength=28)
        self.compare.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.compare.addItems(_WAYS)
        self.export = ExportButton(self, "benchmark")
        self.headline = headline()
        self.scores = ScoresView(context, _EMPTY)
        results = QWidget()
        results.setLayout(layout := column(self.headline, self.scores))
        layout.setSpacing(6)
        layout.setStretch(1, 1)
        form = (
            labelled("&Warrior", self.warrior, "&Compare with", self.compare, self.export),
            labelled("&Opponents", self.folder, "&Rounds", self.terms),
        )
        self.arrange(form, results)
        self.compare.activated.connect(self._choose_other)

    def start(self) -> None:
        source, rules = self._subject.read()
        terms, folder = Terms(rules, *self.terms.terms()), self.folder.path(rules)
        earlier = self._earlier(source)
        runs = (self.result, self.result and self.result.earlier)
        known = [bout for run in runs if run for bout in run.total.bouts]

        def work(runner: Runner) -> tuple[Benchmark, Field]:
            target = terms.target()
            warrior, old = enter(source, target), enter(earlier, target) if earlier else None
            field = gather(find_warriors([folder], runner.meter), target, runner.meter)
            return benchmark(warrior, field, terms, runner, old, known), field

        self.task.start(work, self._show)

    def _earlier(self, source: Source) -> Source | None:
        way, chosen = self.compare.currentIndex(), self.compare.currentData()
        if way == _PREVIOUS:
            others = (it for it in self._versions if it.file == source.file)
            return next((it for it in others if it.text != source.text), None)
        if way == _SAVED:
            if not Path(source.file).is_absolute():
                raise CwideError(f"{source.label} has not been saved, so compare it with another")
            return replace(_read(source.file), label="the file as saved")
        if isinstance(chosen, str):
            return _read(chosen)
        return chosen if isinstance(chosen, Source) else None

    def _show(self, outcome: tuple[Benchmark, Field]) -> None:
        result, field = outcome
        self.result, total = result, result.total
        text = f"{result.warrior.name} scores {total.score}"
        if result.earlier and total.difference:
            earlier = f"{result.earlier.warrior.label} ({result.earlier.total.score.value:.1f})"
            text += f". Compared with {earlier}: {total.difference:+}, {verdict(total.difference)}"
        self.headline.setText(text)
        self.bar.set_skipped(field.skipped)
        self.bar.status.setText(
            f"{counted(len(field.entrants), 'opponent')} by the {result.terms}. "
            f"{'± is the 95% interval. ' if total.score.margin else ''}"
            "Click a count to open such a round."
        )
        self.scores.show_benchmark(result)
        self.export.offer(FORMATS, result, field)
        self._remember(result)

    def _remember(self, result: Benchmark) -> None:
        warrior = result.warrior
        if any((it.file, it.text) == (warrior.file, warrior.text) for it in self._versions[:1]):
            return
        label = f"{warrior.label} at {QTime.currentTime().toString()}"
        version = Source(warrior.file, label, warrior.text)
        self._versions = [version, *self._versions[: _MOST_VERSIONS - 1]]
        self.compare.insertItem(len(_WAYS), f"{label} ({result.total.score.value:.1f})", version)
        if self.compare.currentIndex() != (oldest := len(_WAYS) + _MOST_VERSIONS):
            self.compare.removeItem(oldest)

    @Slot(int)
    def _choose_other(self, way: int) -> None:
        if way == _OTHER:
            folder = str(working_folder(self.context.settings))
            name, _ = QFileDialog.getOpenFileName(self, "Compare With", folder, SAVE_FILTER)
            if name:
                self.compare.insertItem(len(_WAYS), Path(name).name, name)
            self.compare.setCurrentIndex(len(_WAYS) if name else _PREVIOUS)


def _read(file: str) -> Source:
    return Source(file, Path(file).name, read_source(Path(file)).text)
