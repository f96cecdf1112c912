"""A search as it goes: each candidate's latest score, larger the more heats it has survived."""

import heapq
from collections.abc import Sequence

import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor

from cwide.arena.search.heats import Trial
from cwide.arena.tally import WIN, Outcome
from cwide.arena.tuning.tuner import HEATS
from cwide.ui.arena.plot import COLOURS, Plot
from cwide.ui.theme import Theme

_ACROSS = "Each dot is a candidate. Larger dots played more rounds."
_MOST_DOTS = 2000
"""Beyond this many dots, the oldest candidates that dropped out early are no longer drawn."""


class SearchPlot(Plot):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, _ACROSS, "Score in the search")
        self.trials: dict[int, Trial] = {}
        """The latest trial of each candidate."""
        self._names: Sequence[str] = ()
        self._heats = []
        for heat in range(HEATS):
            colour = QColor(COLOURS[Outcome.WIN if heat > 1 else Outcome.TIE])
            colour.setAlpha(140 if heat == 0 else 255)
            self._heats.append(self.dots(colour, 5 + 2 * heat))
        pen = pg.mkPen(COLOURS[Outcome.LOSS], width=2, style=Qt.PenStyle.DashLine)
        caption = {"position": 0.95, "color": COLOURS[Outcome.LOSS], "anchors": [(0.5, 1)] * 2}
        self._original = pg.InfiniteLine(angle=0, pen=pen, label="original", labelOpts=caption)
        self.item.addItem(self._original)
        self.view.scene().sigMouseMoved.connect(self._hover)

    def begin(self, candidates: int, names: Sequence[str]) -> None:
        """Begin a plot of a search for the constants in `names`."""
        self._names = names
        self.item.setXRange(0, candidates + 1)
        self.show_trials(())

    def show_trials(self, trials: Sequence[Trial]) -> None:
        shown = heapq.nlargest(
            _MOST_DOTS, trials, lambda one: (not one.number, one.heat, one.number)
        )
        self.trials = {trial.number: trial for trial in shown}
        for heat, dots in enumerate(self._heats):
            numbers = [at for at, trial in self.trials.items() if at and trial.heat == heat]
            dots.setData(numbers, [self.trials[number].score for number in numbers])
        self._original.setVisible(0 in self.trials)
        if original := self.trials.get(0):
            self._original.setValue(original.score)
        scores = [trial.score for trial in self.trials.values()] or [0, WIN]
        self.item.setYRange(min(scores) - 2, max(scores) + 2)

    def _hover(self, scene: QPointF) -> None:
        trials = list(self.trials.values())
        at = self.nearest(scene, list(self.trials), [trial.score for trial in trials])
        self.setToolTip("" if at is None else self._describe(trials[at]))

    def _describe(self, trial: Trial) -> str:
        values = zip(self._names, trial.values or (), strict=False)
        lines = [f"{name} = {value}" for name, value in values]
        return "\n".join([*lines, f"{trial.score:.1f} in {trial.rounds:,} rounds"])
