"""The versions of a warrior that have been benchmarked, to compare with or go back to."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QPushButton, QSplitter

from cwide.arena.benchmark.history import BenchmarkedVersion, History
from cwide.arena.estimate import Estimate
from cwide.ui.arena.context import ArenaContext
from cwide.ui.arena.difference import DifferenceView
from cwide.ui.arena.warrior_choice import WarriorChoice
from cwide.ui.background import BackgroundWorker
from cwide.ui.widgets.layouts import column, fill_splitter, holding, row
from cwide.ui.widgets.table import Table
from cwide.ui.widgets.table_model import Column

_EMPTY = "Each version that you benchmark is kept here, with its source."


class HistoryView(QSplitter):
    compare_requested = Signal(object)
    """This carries a `Source`."""

    def __init__(self, context: ArenaContext, choice: WarriorChoice) -> None:
        super().__init__()
        self._choice, self._editor = choice, context.editor
        self._reader = BackgroundWorker(self, "arena")
        self.versions: list[BenchmarkedVersion] = []
        self.table = Table(context.theme, _EMPTY, code=False)
        self.table.set_columns(Column("When", 18), Column("Score", 10, True), Column("Against", 9))
        self.change = DifferenceView(
            context.theme, "Choose a version to see what has changed since."
        )
        self.compare = QPushButton("Benchmark Against This")
        self.restore = QPushButton("Go Back to This")
        self.restore.setToolTip("Put this version in the editor. One Undo takes it back.")
        left = holding(column(self.table, row(self.compare, self.restore, None)))
        fill_splitter(self, {left: 500, self.change: 500})
        self.table.selectionModel().selectionChanged.connect(self._show_change)
        self.compare.clicked.connect(self._compare)
        self.restore.clicked.connect(self._restore)
        choice.changed.connect(self.reload)

    def reload(self) -> None:
        if not self._choice.document:
            self._list([])
        elif self.isVisible():
            history = History(self._choice.document.source, self._choice.tab)
            self._reader.submit(lambda _: history.versions, self._list)

    def shut_down(self) -> None:
        self._reader.shut_down()

    def showEvent(self, event: QShowEvent) -> None:
        self.reload()

    @property
    def _chosen(self) -> BenchmarkedVersion | None:
        return None if self.table.chosen_row is None else self.versions[self.table.chosen_row]

    def _list(self, versions: list[BenchmarkedVersion]) -> None:
        if versions != self.versions:
            self.table.clearSelection()
            self.versions = versions
            self.table.show_texts(
                [
                    (run.when, f"{Estimate(run.score, run.margin)}", run.conditions)
                    for run in versions
                ]
            )
            self.table.selectRow(0)
        self._show_change()

    def _show_change(self) -> None:
        version, document = self._chosen, self._choice.document
        if version and document:
            self.change.show_change(version.text, document.source.whole_text)
        else:
            self.change.show_change("", "")
        for button in (self.compare, self.restore):
            button.setEnabled(version is not None)

    def _compare(self) -> None:
        if version := self._chosen:
            self.compare_requested.emit(version.source)

    def _restore(self) -> None:
        if (version := self._chosen) and (document := self._choice.document):
            document.replace_text(document.source.with_include_lines(version.text))
            self._editor.turn_to(document)
