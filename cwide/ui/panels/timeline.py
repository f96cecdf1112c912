"""The round from start to end, with a cursor to drag."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from cwide.debug.frame import Frame
from cwide.debug.reports.timeline import Timeline
from cwide.ui.services import Services
from cwide.wording import counted

_Align = Qt.AlignmentFlag


class TimelinePanel(QWidget):
    dragged = Signal(object)
    """With a step, which may be too large for a C int."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._debugger, self._theme = services.debugger, services.theme
        self._plotted: tuple[Timeline, QSize, bool, QPixmap] | None = None
        self.setAccessibleName("Timeline")
        self.setToolTip("Drag to go to any step. A cross marks a death.")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setMinimumHeight(2 * self.fontMetrics().height() + 18)
        self._debugger.frame_ready.connect(self._on_frame)

    def x_of(self, step: float) -> float:
        area = self._area()
        return area.left() + area.width() * min(1, step / self._last_step())

    def paintEvent(self, event: QPaintEvent) -> None:
        frame, area = self._debugger.frame, self._area()
        with QPainter(self) as painter:
            painter.fillRect(area, self.palette().base())
            painter.setPen(self._theme.colour("muted"))
            for lane, title in zip(self._lanes(), ("processes", "territory"), strict=True):
                label = QRectF(0, lane.top(), area.left() - 6, lane.height())
                painter.drawText(label, _Align.AlignRight | _Align.AlignVCenter, title)
            if not (frame.timeline and frame.snapshot):
                text = "The course of the round is plotted here, unless it runs flat out."
                painter.drawText(area, _Align.AlignCenter, text)
                return
            end = QRectF(area.right() + 10, 0, self.width() - area.right(), self.height())
            painter.drawText(
                end, _Align.AlignVCenter, counted(self._last_step(), "step").replace(" ", "\n")
            )
            painter.drawPixmap(0, 0, self._plot(frame.timeline))
            x, veil = self.x_of(frame.snapshot.step), self.palette().base().color()
            veil.setAlpha(140)
            painter.fillRect(QRectF(QPointF(x, area.top()), area.bottomRight()), veil)
            painter.fillRect(QRectF(x - 1, 0, 2, self.height()), self.palette().accent())
            painter.fillRect(QRectF(x - 4, area.center().y() - 7, 8, 14), self.palette().accent())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._debugger.frame.timeline:
            area = self._area()
            self._go((event.position().x() - area.left()) / area.width() * self._last_step())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        snapshot, last = self._debugger.snapshot, self._last_step()
        stride = max(1, last // 100)
        moves = {Qt.Key.Key_Left: -stride, Qt.Key.Key_Right: stride}
        moves |= {Qt.Key.Key_Home: -last, Qt.Key.Key_End: last}
        if snapshot and event.key() in moves:
            self._go(snapshot.step + moves[Qt.Key(event.key())])
        else:
            super().keyPressEvent(event)

    def _go(self, step: float) -> None:
        self.dragged.emit(max(0, min(self._last_step(), round(step))))

    def _last_step(self) -> int:
        timeline = self._debugger.frame.timeline
        return max(1, int(timeline.steps[-1])) if timeline else 1

    def _area(self) -> QRectF:
        metrics = self.fontMetrics()
        left, right = (metrics.horizontalAdvance(text) + 12 for text in ("processes", "1,000,000"))
        return QRectF(self.rect()).adjusted(left, 2, -right, -2)

    def _lanes(self) -> tuple[QRectF, QRectF]:
        area = self._area()
        half = area.height() / 2
        return area.adjusted(0, 2, 0, -half - 2), area.adjusted(0, half + 2, 0, -2)

    def _plot(self, timeline: Timeline) -> QPixmap:
        kept, dark = self._plotted, self._theme.dark
        if kept is None or kept[0] is not timeline or kept[1:3] != (self.size(), dark):
            pixmap = QPixmap(self.size() * self.devicePixelRatioF())
            pixmap.setDevicePixelRatio(self.devicePixelRatioF())
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._draw(painter, timeline)
            kept = self._plotted = timeline, self.size(), dark, pixmap
        return kept[3]

    def _draw(self, painter: QPainter, timeline: Timeline) -> None:
        area, lanes = self._area(), self._lanes()
        xs = area.left() + area.width() * timeline.steps / self._last_step()
        # A stone's few processes and a paper's thousands both show on a logarithmic scale.
        series: tuple[NDArray[np.number], ...] = (np.log1p(timeline.processes), timeline.territory)
        painter.setPen(self.palette().window().color())
        painter.drawLine(
            QPointF(area.left(), area.center().y()), QPointF(area.right(), area.center().y())
        )
        for lane, values in zip(lanes, series, strict=True):
            for warrior, ys in enumerate(
                (lane.bottom() - lane.height() * values / max(values.max(), 1)).T
            ):
                painter.setPen(QPen(self._theme.warrior(warrior), 1.6))
                painter.drawPolyline(QPolygonF(list(map(QPointF, xs.tolist(), ys.tolist()))))
        for warrior, step in timeline.deaths:
            x, y = self.x_of(step), lanes[0].center().y()
            painter.setPen(QPen(self._theme.warrior_text(warrior), 2.5))
            painter.drawLine(QPointF(x - 5, y - 5), QPointF(x + 5, y + 5))
            painter.drawLine(QPointF(x - 5, y + 5), QPointF(x + 5, y - 5))

    def _on_frame(self, frame: Frame) -> None:
        if frame.timeline or self._plotted:
            self._plotted = self._plotted if frame.timeline else None
            self.update()
