"""The best candidates of a search, and the scores against each constant's value."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QLabel, QSplitter

from cwide.arena.constants.marks import Constant
from cwide.arena.search.heats import Trial, ranked
from cwide.arena.tally import Outcome
from cwide.ui.arena.fields import button
from cwide.ui.arena.item_table import ItemTable
from cwide.ui.arena.plot import COLOURS, Plot
from cwide.ui.theme import Theme
from cwide.ui.widgets.layouts import column, fill_splitter, holding, row
from cwide.ui.widgets.table_model import Column

_MOST_LISTED = 200
_EMPTY = "The best candidates are listed here as they are found."


class RunnersUpView(QSplitter):
    apply_requested = Signal(object)
    """This carries a candidate's values."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.trials: list[Trial] = []
        self._constants: Sequence[Constant] = ()
        self.table = ItemTable[Trial](theme, _EMPTY)
        self.apply = button("Apply These Values", lambda: self.apply_requested.emit(self._values))
        self.apply.setEnabled(False)
        self.constant = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.plot = Plot(
            theme,
            "The constant's value. Grey dots are candidates that were dropped early.",
            "Score",
        )
        self.plot.span_all_scores()
        self._early = self.plot.dots(COLOURS[Outcome.TIE], 5)
        self._late = self.plot.dots(COLOURS[Outcome.WIN], 9)
        left = holding(column(self.table, row(self.apply, None)))
        right = holding(column(row(QLabel("Score against"), self.constant, None), self.plot))
        fill_splitter(self, {left: 420, right: 580})
        self.constant.currentIndexChanged.connect(self._plot)
        self.table.choice_changed.connect(self._enable)

    def begin(self, constants: Sequence[Constant]) -> None:
        self._constants, names = constants, [constant.name for constant in constants]
        self.show_trials(())
        self.constant.clear()
        self.constant.addItems(names)
        self.table.set_columns(
            *(Column(name, max(len(name), 6), True) for name in ("Score", "Rounds", *names))
        )

    def show_trials(self, trials: Iterable[Trial]) -> None:
        self.trials, written = ranked(trials), [constant.written for constant in self._constants]
        self.table.show_items(
            self.trials[:_MOST_LISTED],
            lambda trial: (f"{trial.score:.1f}", f"{trial.rounds:,}", *(trial.values or written)),
        )
        self._plot()
        self._enable()

    @property
    def _values(self) -> tuple[int, ...] | None:
        return self.table.chosen.values if self.table.chosen else None

    def _enable(self) -> None:
        self.apply.setEnabled(self._values is not None)

    def _plot(self) -> None:
        at = self.constant.currentIndex()
        for dots, late in ((self._early, False), (self._late, True)):
            shown = [trial for trial in self.trials if (trial.heat > 1) == late]
            points = [(trial.values[at], trial.score) for trial in shown if trial.values]
            dots.setData([x for x, _ in points], [y for _, y in points])
