"""The first round as a picture of address against time, with the parts' shares beside it."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from cwide.anatomy.colours import BACKGROUND
from cwide.anatomy.export import Examined
from cwide.ui.anatomy.run_drawing import RunDrawing, TimeScale, draw_run
from cwide.ui.background import BackgroundWorker
from cwide.ui.theme import Theme
from cwide.ui.widgets.basic import round_stride
from cwide.ui.widgets.keys import ENTER

_DOT = 2
"""The side of one mark, in pixels."""
_BORDER = 4
"""The warrior is loaded at the very edge of the picture, and this keeps it in sight."""
_MOVES = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_PageUp: -100, Qt.Key.Key_PageDown: 100}
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class RunPicture(QWidget):
    sighting_chosen = Signal(object)
    pointed = Signal(str)
    """This carries a sentence on the step under the pointer, or nothing once that has left."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(minimumHeight=120, minimumWidth=260, mouseTracking=True)
        self._theme = theme
        self._worker = BackgroundWorker(self, "picture")
        self._examined: Examined | None = None
        self._scale = TimeScale(log=True)
        self._marked: int | None = None
        self.drawing: RunDrawing | None = None
        self.setAccessibleName("The run, as address against time")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_anatomy(self, examined: Examined) -> None:
        self._examined = examined
        self._redraw()

    def set_scale(self, scale: TimeScale) -> None:
        self._scale = scale
        self._redraw()

    def shut_down(self) -> None:
        self._worker.shut_down()

    def point_of(self, step: int) -> QPointF:
        """Return where a step's mark is drawn."""
        assert self.drawing
        box, size = self._run_box, self.drawing.examined.anatomy.rules.core_size
        across, down = (self.drawing.cell_of(step) + 0.5) / size, self.drawing.depth_of(step + 0.5)
        return QPointF(box.left() + across * box.width(), box.top() + down * box.height())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._redraw()
        elif event.type() == QEvent.Type.Leave:
            self._mark(None)
        return super().event(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        step = self._step_at(event.position())
        self._mark(step, event.position().x() > self._run_box.right() + _BORDER)
        self.setCursor(Qt.CursorShape.PointingHandCursor if step else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        step = self._step_at(event.position())
        if self.drawing and step and event.button() == Qt.MouseButton.LeftButton:
            self.sighting_chosen.emit(self.drawing.sighting(step))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.drawing and (move := _MOVES.get(Qt.Key(event.key()))):
            self._mark(max(1, min((self._marked or 0) + move, self.drawing.last_step)))
        elif self.drawing and self._marked and event.key() in ENTER:
            self.sighting_chosen.emit(self.drawing.sighting(self._marked))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (drawing := self.drawing):
            return
        run, shares = self._run_box, self._shares_box
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            for box, pixels in ((run, drawing.run_pixels), (shares, drawing.share_pixels)):
                painter.fillRect(_bordered(box), QColor(*BACKGROUND))
                painter.drawImage(box, _image(pixels))
            painter.setPen(self._theme.colour("muted"))
            self._draw_addresses(painter, drawing.examined.anatomy.rules.core_size)
            self._draw_steps(painter, drawing)
            if self._marked:
                point = self.point_of(self._marked)
                painter.setPen(QColor(255, 255, 255, 90))
                painter.drawLine(QPointF(run.left(), point.y()), QPointF(shares.right(), point.y()))
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(Qt.GlobalColor.white, 1.5))
                painter.drawEllipse(point, 5, 5)

    @property
    def _shares_box(self) -> QRectF:
        metrics = self.fontMetrics()
        width, top = metrics.horizontalAdvance("Processes") + 16, metrics.height() + 2 * _BORDER
        return QRectF(self.width() - width - _BORDER, top, width, self.height() - top - _BORDER)

    @property
    def _run_box(self) -> QRectF:
        left, shares = self.fontMetrics().horizontalAdvance("000,000") + 12, self._shares_box
        width = shares.left() - 4 * _BORDER - left
        return QRectF(left, shares.top(), width // _DOT * _DOT, shares.height())

    def _redraw(self) -> None:
        if examined := self._examined:
            box, scale = self._run_box, self._scale
            rows, columns = (max(int(side) // _DOT, 1) for side in (box.height(), box.width()))
            self._worker.submit(lambda _: draw_run(examined, scale, rows, columns), self._take)

    def _take(self, drawing: RunDrawing) -> None:
        self.drawing = drawing
        self._mark(None)

    def _step_at(self, point: QPointF) -> int | None:
        box = self._run_box
        if not (self.drawing and _bordered(box.united(self._shares_box)).contains(point)):
            return None
        across = max(point.x() - box.left(), 0) / box.width()
        return self.drawing.step_at(across, max(point.y() - box.top(), 0) / box.height())

    def _mark(self, step: int | None, in_shares: bool = False) -> None:
        self._marked = step
        self.update()
        if not (self.drawing and step):
            self.pointed.emit("")
        elif in_shares:
            self.pointed.emit(self.drawing.shares_sentence(step))
        else:
            self.pointed.emit(self.drawing.step_sentence(step))

    def _draw_addresses(self, painter: QPainter, size: int) -> None:
        box, metrics = self._run_box, self.fontMetrics()
        baseline = box.top() - _BORDER - metrics.descent() - 2
        room = metrics.horizontalAdvance(f"Cell {size}  ")
        painter.drawText(QPointF(self._shares_box.left(), baseline), "Processes")
        for address in range(0, size, round_stride(size * room / box.width())):
            x, text = box.left() + box.width() * address / size, str(address or "Cell 0")
            if x + metrics.horizontalAdvance(text) < box.right():
                painter.drawLine(QPointF(x, baseline - 6), QPointF(x, box.top() - _BORDER - 1))
                painter.drawText(QPointF(x + 3, baseline), text)

    def _draw_steps(self, painter: QPainter, drawing: RunDrawing) -> None:
        box, height, last = self._run_box, self.fontMetrics().height(), drawing.last_step
        if drawing.scale.log:
            steps = [10**power for power in range(1, len(str(last)))]
        else:
            stride = round_stride(last * 2.5 * height / box.height())
            steps = list(range(stride, last + 1, stride))
        edge, free_from = box.left() - _BORDER, 0.0
        for step in (1, *steps):
            y = box.top() + box.height() * drawing.depth_of(step)
            top = min(y - height / 2, self.height() - height)
            if top >= free_from:
                text = "Step 1" if step == 1 else f"{step:,}"
                painter.drawLine(QPointF(edge - 3, y), QPointF(edge - 1, y))
                painter.drawText(QRectF(0, top, edge - 5, height), _RIGHT, text)
                free_from = top + height


def _bordered(box: QRectF) -> QRectF:
    return box.adjusted(-_BORDER, -_BORDER, _BORDER, _BORDER)


def _image(pixels: NDArray[np.uint8]) -> QImage:
    rows, columns, _ = pixels.shape
    return QImage(pixels.tobytes(), columns, rows, 3 * columns, QImage.Format.Format_RGB888).copy()
