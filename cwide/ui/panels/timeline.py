"""The round from start to end, with a cursor to drag and a wheel to zoom."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import (
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from cwide.debug.frame import Frame
from cwide.debug.reports.timeline import Timeline, sample_between
from cwide.ui.panels.timeline_plot import TimelinePlot
from cwide.ui.services import Services

_HINT = (
    "Drag to go to any step. The wheel, or + and -, zooms; a right click shows the whole round.\n"
    "A cross marks a death. Processes are on a logarithmic scale."
)
_FEWEST_STEPS, _SETTLE_MS, _WHEEL_NOTCH = 20, 80, 120


class TimelinePanel(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._debugger, self._theme = services.debugger, services.theme
        self._run_controller = services.run_controller
        self._whole: Timeline | None = None
        self.shown: Timeline | None = None
        """The whole round, or the stretch in view once that has been sampled."""
        self.span, self._step = (0, 1), 0
        self._picture: QPixmap | None = None
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self.setAccessibleName("Timeline")
        self.setToolTip(_HINT)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._settling.timeout.connect(self._sample)
        self._debugger.frame_ready.connect(self._on_frame)
        self._theme.changed.connect(self._redraw)
        self._redraw()

    def x_of(self, step: float) -> float:
        return self._plot.x_of(min(max(step, self.span[0]), self.span[1]))

    def paintEvent(self, event: QPaintEvent) -> None:
        self._picture = self._picture or self._plot.picture(self.shown)
        snapshot, area = self._debugger.snapshot, self._plot.area
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
            if snapshot and self.shown:
                x, veil = self.x_of(snapshot.step), self.palette().base().color()
                veil.setAlpha(140)
                painter.fillRect(QRectF(QPointF(x, area.top()), area.bottomRight()), veil)
                if self.span[0] <= snapshot.step <= self.span[1]:
                    accent = self.palette().accent()
                    painter.fillRect(QRectF(x - 1, 0, 2, area.bottom()), accent)
                    painter.fillRect(QRectF(x - 4, area.center().y() - 7, 8, 14), accent)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._redraw()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange:
            self._redraw()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.shown and not event.buttons() & Qt.MouseButton.RightButton:
            self._go(self._plot.step_at(event.position().x()))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._show(0, self._last_step)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._zoom(event.angleDelta().y() / _WHEEL_NOTCH, self._plot.step_at(event.position().x()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        snapshot, key = self._debugger.snapshot, Qt.Key(event.key())
        stride = max(1, (self.span[1] - self.span[0]) // 100)
        moves = {Qt.Key.Key_Left: -stride, Qt.Key.Key_Right: stride}
        moves |= {Qt.Key.Key_Home: -self._last_step, Qt.Key.Key_End: self._last_step}
        zooms = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}
        if snapshot and key in moves:
            self._go(snapshot.step + moves[key])
        elif snapshot and key in zooms:
            self._zoom(zooms[key], snapshot.step)
        else:
            super().keyPressEvent(event)

    @property
    def _last_step(self) -> int:
        return max(1, int(self._whole.steps[-1])) if self._whole else 1

    def _go(self, step: float) -> None:
        self._run_controller.go_to_step(max(0, min(self._last_step, round(step))))

    def _zoom(self, notches: float, about: float) -> None:
        first, last = self.span
        length = max((last - first) / 2**notches, _FEWEST_STEPS)
        self._show(about - (about - first) * length / (last - first), length)

    def _show(self, first: float, length: float) -> None:
        length = min(round(length), self._last_step)
        first = min(max(round(first), 0), self._last_step - length)
        self.span, self.shown = (first, first + length), self._whole
        if length < self._last_step:
            self._settling.start()
        self._redraw()

    def _sample(self) -> None:
        asked = self._whole, self.span

        def show(detail: Timeline | None) -> None:
            if detail and asked[0] is self._whole and asked[1] == self.span:
                self.shown = detail
                self._redraw()

        if self._whole:
            self._debugger.submit(
                lambda debugger: sample_between(debugger.session, *asked[1]), show
            )

    def _redraw(self) -> None:
        self._plot, self._picture = TimelinePlot(self, self._theme, *self.span), None
        self.update()

    def _on_frame(self, frame: Frame) -> None:
        """Scroll a zoomed timeline on when the battle leaves the stretch in view."""
        first, last = self.span
        if frame.timeline is not self._whole:
            self._whole = frame.timeline
            self._show(0, self._last_step)
        elif self._whole and (snapshot := frame.snapshot):
            if snapshot.step != self._step and not first <= snapshot.step <= last:
                self._show(snapshot.step - (last - first) / 4, last - first)
            self.update()
        self._step = frame.snapshot.step if frame.snapshot else 0
