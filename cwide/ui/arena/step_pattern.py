"""A picture of where the bombs of a step size fall, which fills in over time."""

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QSlider, QWidget

from cwide.debug.reports.colours import EMPTY, warrior_colour
from cwide.redcode.steps import modulus
from cwide.ui.panels.core.drawing import BACKGROUND, blocks_of, draw_blocks
from cwide.ui.panels.core.grid import whole_core
from cwide.ui.theme import Theme
from cwide.ui.widgets.basic import IconButton, PlainLabel
from cwide.ui.widgets.layouts import column, row
from cwide.wording import counted

_FRAME_MS, _FRAMES = 30, 240
_NEWEST = 0xFFFFFFFF


class _PatternPicture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.size_of_core, self.bombs = 1, np.zeros(0, np.int64)
        self.setMinimumSize(160, 100)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        grid = whole_core(self.size_of_core, int(self.width() * ratio), int(self.height() * ratio))
        cells = np.full(grid.size, QColor(*EMPTY).rgb(), np.uint32)
        cells[self.bombs], cells[self.bombs[-1:]] = QColor(*warrior_colour(0)).rgb(), _NEWEST
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), BACKGROUND)
            painter.scale(1 / ratio, 1 / ratio)
            draw_blocks(painter, grid, blocks_of(cells, grid), 0)


class StepPatternView(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._bombs = np.zeros(0, np.int64)
        self.picture, self.caption = _PatternPicture(), PlainLabel()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName("Bombs thrown")
        self._timer = QTimer(self, interval=_FRAME_MS)
        replay = IconButton(theme, "replay", "Throw the bombs again", self._replay)
        self.setLayout(column(self.picture, row(replay, self.slider), row(self.caption)))
        self._timer.timeout.connect(self._advance)
        self.slider.valueChanged.connect(self._show)
        self.slider.actionTriggered.connect(self._timer.stop)

    def show_step(self, step: int, size: int) -> None:
        self.picture.size_of_core = size
        self._bombs = np.arange(size // modulus(step, size)) * (step % size) % size
        self.slider.setRange(1, len(self._bombs))
        self._replay()

    def _replay(self) -> None:
        self.slider.setValue(1)
        self._show()
        self._timer.start()

    def _advance(self) -> None:
        """Drop more bombs, slowly at first, when step sizes differ most."""
        thrown, most = self.slider.value(), self.slider.maximum()
        self.slider.setValue(thrown + 1 + min(thrown // 30, most // _FRAMES))
        if thrown == most or not self.isVisible():
            self._timer.stop()

    def _show(self) -> None:
        bombs = self.picture.bombs = self._bombs[: self.slider.value()]
        if len(bombs):
            gap = int(np.diff(np.sort(bombs), append=self.picture.size_of_core).max()) - 1
            thrown = counted(len(bombs), "bomb")
            self.caption.setText(f"After {thrown}, the widest gap is {counted(gap, 'cell')}.")
        self.picture.update()
