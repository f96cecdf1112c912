"""A search as it goes: each candidate's latest score, larger the more heats it has survived."""

from collections.abc import Sequence

import pyqtgraph as pg
from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QColor

from cwide.arena.bout import Outcome
from cwide.arena.course import HEATS
from cwide.arena.tune import Trial
from cwide.ui.arena.plot import COLOURS, Plot
from cwide.ui.theme import Theme

_ACROSS = "Candidate. Grey was dropped early, larger played on, the line is the original"
_MOST_DOTS = 5000


class SearchPlot(Plot):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, _ACROSS, "Score in the search")
        self.scores: dict[int, tuple[int, float]] = {}
        """The last heat and the score of each candidate."""
        self._heats = []
        for heat in range(HEATS):
            colour = QColor(COLOURS[Outcome.WIN if heat > 1 else Outcome.TIE])
            colour.setAlpha(140 if heat == 0 else 255)
            self._heats.append(self.dots(colour, 5 + 2 * heat))
        pen = pg.mkPen(COLOURS[Outcome.LOSS], width=2, style=Qt.PenStyle.DashLine)
        self._original = pg.InfiniteLine(angle=0, pen=pen)
        self.item.addItem(self._original)
        self.begin(1)

    def begin(self, candidates: int) -> None:
        self.scores = {}
        self.item.setXRange(0, candidates + 1)
        self.add(())

    @Slot(object)
    def add(self, trials: Sequence[Trial]) -> None:
        self.scores |= {it.candidate.number: (it.heat, it.score) for it in trials}
        for heat, dots in enumerate(self._heats):
            shown = [it for it, (last, _) in self.scores.items() if it and last == heat][
                -_MOST_DOTS:
            ]
            dots.setData(shown, [self.scores[it][1] for it in shown])
        self._original.setVisible(0 in self.scores)
        self._original.setValue(self.scores.get(0, (0, 0))[1])
        scores = [score for _, score in self.scores.values()] or [0, 300]
        self.item.setYRange(min(scores) - 2, max(scores) + 2)
