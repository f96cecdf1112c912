"""The rounds of one match, by the opponent's position and as a list. A click opens one."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QWidget

from cwide.arena.estimate import Points
from cwide.arena.played_match import POINTS, PlayedMatch
from cwide.arena.tally import WIN, Outcome
from cwide.ui.arena.context import ArenaContext
from cwide.ui.arena.item_table import ItemTable
from cwide.ui.arena.plot import COLOURS, Plot
from cwide.ui.battle.opened_round import OpenedRound
from cwide.ui.widgets.basic import dot
from cwide.ui.widgets.layouts import ROOMY, column, splitter
from cwide.ui.widgets.plain_text import placeholder, plain_label
from cwide.ui.widgets.table_model import Column, TableCell

_HINT = "Click a round to debug it."
_ACROSS = "Opponent's position"
_LEGEND = (
    "Each dot is a round. In the upper row of each pair, this warrior moves first. "
    "The line is the mean score."
)
_COLUMNS = (
    Column("Round", 5, numeric=True),
    Column("Position", 6, numeric=True),
    Column("Outcome", 7),
    Column("Moves", 6),
)
_SECOND_ROW = 30
_ROUNDS_A_STEP, _MOST_STEPS = 25, 80
_MOST_DOTS = 20_000


class RoundsView(QWidget):
    def __init__(self, context: ArenaContext, direction: Qt.Orientation) -> None:
        super().__init__()
        self._context = context
        self.played: PlayedMatch | None = None
        self._opened = -1
        self._positions = self._first = np.zeros(0, np.int32)
        self._outcomes, self._heights = np.zeros(0, np.uint8), np.zeros(0)
        self.title = plain_label(wrap=True)
        self.title.setMargin(4)
        self.title.setMinimumWidth(1)
        self.plot = Plot(context.theme, _ACROSS)
        self.plot.setToolTip(_LEGEND)
        self.no_plot = placeholder("The rounds of a match are plotted here, by position.")
        self.plot.view.setLayout(column(self.no_plot, margins=ROOMY))
        self._dots = {outcome: self.plot.dots(COLOURS[outcome], 7) for outcome in Outcome}
        self._mean = self.plot.line()
        ticks = [(int(POINTS[end]), f"{end.name.title()} {POINTS[end]}") for end in Outcome]
        self.plot.item.getAxis("left").setTicks([ticks])
        self.plot.item.setYRange(-_SECOND_ROW, WIN + _SECOND_ROW, padding=0)
        self.plot.item.setMouseEnabled(x=True, y=False)
        self.table = ItemTable[int](context.theme, "Choose a match to see its rounds.", *_COLUMNS)
        self.table.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        split = self._split = splitter({self.plot: 600, self.table: 400}, direction)
        self.setLayout(column(self.title, split, grows=split))
        self.table.picked.connect(self._open)
        self.plot.view.scene().sigMouseClicked.connect(self._open_dot)
        self.plot.view.scene().sigMouseMoved.connect(self._hover)
        self.show_match(None)

    def set_direction(self, direction: Qt.Orientation) -> None:
        self._split.setOrientation(direction)
        self._split.setSizes([600, 400])

    def show_match(self, played: PlayedMatch | None, title: str = "") -> None:
        """Without a `title`, the match is titled with its warriors' names."""
        if played:
            title = title or f"{played.warrior.name} against {played.opponent.name}"
        self.title.setText(f"{title}. {_HINT}" if played else "")
        if played and played is self.played:
            return
        self.played, self._opened = played, -1
        self.table.clearSelection()
        self.table.scrollToTop()
        if played:
            self._positions, self._first = played.placements()
            self._outcomes = played.outcomes
            self._heights = played.points + _SECOND_ROW * ((self._first == played.subject) - 0.5)
            size = played.match.rules.core_size
            self.plot.item.setLimits(xMin=0, xMax=size, minXRange=min(20, size))
            self.plot.item.setXRange(0, size, padding=0)
            self._mean.setData(*_mean_by_position(self._positions, played.points))
        count = len(self._outcomes) if played else 0
        self.plot.item.setVisible(bool(played))
        self.no_plot.setVisible(not played)
        self.table.show_items(range(count), self._cells)
        for outcome, dots in self._dots.items():
            shown = np.flatnonzero(self._outcomes[: min(count, _MOST_DOTS)] == outcome)
            dots.setData(self._positions[shown], self._heights[shown])
            dots.setSize(7 if count < 2000 else 3)

    def open_next(self, outcome: Outcome) -> None:
        """Open a round that ended this way. Asking again goes on to the next."""
        if self.played and (found := np.flatnonzero(self._outcomes == outcome)).size:
            later = found[found > self._opened]
            self._open(int(later[0] if later.size else found[0]))

    def _open(self, index: int) -> None:
        if played := self.played:
            self._opened = index
            self.table.selectRow(index)
            self.table.bring_into_view(index)
            self._context.open_round(OpenedRound(played.with_sources(), self._number(index)))

    def _number(self, index: int) -> int:
        chosen = self.played.chosen if self.played else None
        return index if chosen is None else int(chosen[index])

    def _cells(self, index: int) -> list[object]:
        outcome = Outcome(self._outcomes[index])
        moves_first = self.played and self._first[index] == self.played.subject
        return [
            f"{self._number(index) + 1:,}",
            self._positions[index],
            TableCell(outcome.name.title(), icon=dot(COLOURS[outcome].name())),
            "first" if moves_first else "second",
        ]

    def _under(self, scene: QPointF) -> int | None:
        shown = slice(_MOST_DOTS if self.played else 0)
        return self.plot.nearest(scene, self._positions[shown], self._heights[shown])

    def _open_dot(self, click: Any) -> None:
        index = self._under(click.scenePos())
        if click.button() == Qt.MouseButton.LeftButton and index is not None:
            self._open(index)

    def _hover(self, scene: QPointF) -> None:
        index, viewport = self._under(scene), self.plot.view.viewport()
        if index is None:
            viewport.unsetCursor()
            self.plot.setToolTip(_LEGEND)
        else:
            viewport.setCursor(Qt.CursorShape.PointingHandCursor)
            self.plot.setToolTip(f"Round {self._number(index) + 1:,}, at {self._positions[index]}")


def _mean_by_position(positions: NDArray[np.int32], points: Points) -> tuple[list[float], ...]:
    """Return the corners of a staircase line, each stair of which has about as many rounds."""
    steps = min(max(len(points) // _ROUNDS_A_STEP, 1), _MOST_STEPS)
    parts = np.array_split(np.argsort(positions, kind="stable"), steps)
    xs = [float(positions[part[end]]) for part in parts for end in (0, -1)]
    return xs, [float(points[part].mean()) for part in parts for _ in range(2)]
