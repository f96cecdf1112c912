"""A plot in the window's colours, and the colours of wins, ties and losses."""

import numpy as np
import pyqtgraph as pg
import PySide6  # noqa: F401  pyqtgraph takes whichever Qt is loaded
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QWidget

from cwide.arena.tally import LOST, WIN, WON, Outcome
from cwide.ui.theme import Theme
from cwide.ui.widgets.layouts import column

COLOURS = {
    Outcome.WIN: QColor(*WON),
    Outcome.TIE: QColor(150, 156, 168),
    Outcome.LOSS: QColor(*LOST),
}


class Plot(QWidget):
    def __init__(self, theme: Theme, across: str, up: str = "") -> None:
        super().__init__(minimumHeight=130)
        self._theme, self._titles = theme, {"bottom": across, "left": up}
        self.view = pg.PlotWidget(enableMenu=False)
        self.item = self.view.getPlotItem()
        self.item.hideButtons()
        self.item.setMouseEnabled(x=False, y=False)
        self.item.setContentsMargins(4, 6, 10, 2)
        self._lines: list[pg.PlotCurveItem] = []
        self.setLayout(column(self.view))
        theme.changed.connect(self._restyle)
        self._restyle()

    def span_all_scores(self) -> None:
        """Show the whole range of scores, until there are points to fit."""
        self.item.setRange(xRange=(0, 100), yRange=(0, WIN), disableAutoRange=False)

    def dots(self, colour: QColor, size: int) -> pg.ScatterPlotItem:
        dots = pg.ScatterPlotItem(pen=None, brush=colour, size=size)
        self.item.addItem(dots)
        return dots

    def line(self, colour: QColor | None = None) -> pg.PlotCurveItem:
        """Add a line, which by default has the colour of text."""
        self.item.addItem(line := pg.PlotCurveItem())
        if colour:
            line.setPen(colour, width=2 * self.devicePixelRatioF())
        else:
            self._lines.append(line)
            self._restyle()
        return line

    def nearest(self, scene: QPointF, xs: ArrayLike, ys: ArrayLike, reach: int = 12) -> int | None:
        """Return the index of the point within `reach` pixels of a place on the screen, if any."""
        at, (wide, high) = self.item.vb.mapSceneToView(scene), self.item.vb.viewPixelSize()
        gaps = np.hypot((np.asarray(xs) - at.x()) / wide, (np.asarray(ys) - at.y()) / high)
        return int(gaps.argmin()) if gaps.size and gaps.min() <= reach else None

    def _restyle(self) -> None:
        palette = QApplication.palette()
        self.view.setBackground(palette.base().color())
        for line in self._lines:
            line.setPen(palette.text().color(), width=1.5 * self.devicePixelRatioF())
        for side, title in self._titles.items():
            axis = self.item.getAxis(side)
            axis.enableAutoSIPrefix(False)
            axis.setPen(self._theme.colour("greyed"))
            axis.setTextPen(palette.text().color())
            if title:
                axis.setLabel(title, color=self._theme.colour("muted").name())
