"""The versions of a warrior that have been benchmarked, to compare with or go back to."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSplitter

from cwide.arena.benchmark.history import BenchmarkedVersion, History
from cwide.arena.estimate import Estimate
from cwide.ui.arena.context import ArenaContext
from cwide.ui.arena.difference import DifferenceView
from cwide.ui.arena.fields import button
from cwide.ui.arena.item_table import ItemTable
from cwide.ui.arena.warrior_choice import WarriorChoice
from cwide.ui.background import BackgroundWorker
from cwide.ui.widgets.layouts import column, fill_splitter, holding, row
from cwide.ui.widgets.table_model import Column

_EMPTY = "Each version that you benchmark is kept here, with its source."


class HistoryView(QSplitter):
    compare_requested = Signal(object)
    """This carries a `Source`."""

    def __init__(self, context: ArenaContext, choice: WarriorChoice) -> None:
        super().__init__()
        self._choice, self._editor = choice, context.editor
        self._reader = BackgroundWorker(self, "arena")
        columns = Column("When", 18), Column("Score", 10, True), Column("Against", 9)
        self.table = ItemTable[BenchmarkedVersion](context.theme, _EMPTY, *columns)
        self.change = DifferenceView(
            context.theme, "Choose a version to see what has changed since."
        )
        self.compare = button("Benchmark Against This", self._compare)
        tip = "Put this version in the editor. One Undo takes it back."
        self.restore = button("Go Back to This", self._restore, tip)
        left = holding(column(self.table, row(self.compare, self.restore, None)))
        fill_splitter(self, {left: 500, self.change: 500})
        self.table.choice_changed.connect(self._show_change)
        choice.changed.connect(self.reload)

    def reload(self) -> None:
        if not self._choice.document:
            self._list([])
        elif self.isVisible():
            history = History(self._choice.document.source, self._choice.tab)
            self._reader.submit(lambda _: history.versions, self._list)

    def showEvent(self, event: QShowEvent) -> None:
        self.reload()

    def _list(self, versions: list[BenchmarkedVersion]) -> None:
        if versions != list(self.table.items):
            self.table.clearSelection()
            self.table.show_items(versions, _cells)
            self.table.selectRow(0)
        self._show_change()

    def _show_change(self) -> None:
        version, document = self.table.chosen, self._choice.document
        if version and document:
            self.change.show_change(version.text, document.source.whole_text)
        else:
            self.change.show_change("", "")
        self.compare.setEnabled(version is not None)
        self.restore.setEnabled(version is not None)

    def _compare(self) -> None:
        if version := self.table.chosen:
            self.compare_requested.emit(version.source)

    def _restore(self) -> None:
        if (version := self.table.chosen) and (document := self._choice.document):
            document.replace_text(document.source.with_include_lines(version.text))
            self._editor.turn_to(document)


def _cells(run: BenchmarkedVersion) -> tuple[str, ...]:
    return run.when, f"{Estimate(run.score, run.margin)}", run.conditions
