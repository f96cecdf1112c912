"""A stretch of a round as two lanes of lines, with their scales."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QWidget

from cwide.debug.reports.timeline import Timeline
from cwide.ui.theme import Theme
from cwide.ui.widgets.basic import round_stride

_Align = Qt.AlignmentFlag
_TICK_SPACE = 110
"""The least distance between ticks, in pixels."""


class TimelinePlot:
    def __init__(self, widget: QWidget, theme: Theme, first: int, last: int) -> None:
        self._widget, self._theme, self._first, self._last = widget, theme, first, last
        self._small = widget.font()
        if widget.height() < 5 * widget.fontMetrics().height():
            self._small.setPointSizeF(self._small.pointSizeF() * 0.8)
        metrics, foot = widget.fontMetrics(), QFontMetrics(self._small).height()
        left, right = (metrics.horizontalAdvance(text) + 12 for text in ("processes", "max 88,888"))
        area = self.area = QRectF(widget.rect()).adjusted(left, 2, -right, -foot)
        half = area.height() / 2
        self._lanes = area.adjusted(0, 2, 0, -half - 2), area.adjusted(0, half + 2, 0, -2)

    def x_of(self, step: float) -> float:
        return self.area.left() + self.area.width() * (step - self._first) / (
            self._last - self._first
        )

    def step_at(self, x: float) -> float:
        share = min(max((x - self.area.left()) / self.area.width(), 0), 1)
        return self._first + share * (self._last - self._first)

    def picture(self, timeline: Timeline | None) -> QPixmap:
        widget, area = self._widget, self.area
        pixmap = QPixmap(widget.size() * widget.devicePixelRatioF())
        pixmap.setDevicePixelRatio(widget.devicePixelRatioF())
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.fillRect(area, widget.palette().base())
            painter.setPen(self._theme.colour("muted"))
            painter.setFont(widget.font())
            for lane, title in zip(self._lanes, ("processes", "territory"), strict=True):
                label = QRectF(0, lane.top() - 3, area.left() - 6, lane.height() + 6)
                painter.drawText(label, _Align.AlignRight | _Align.AlignVCenter, title)
            if timeline:
                painter.setFont(self._small)
                self._draw_scales(painter, timeline)
                self._draw_lines(painter, timeline)
            else:
                text = "The course of the round is plotted here, except at the highest speed."
                painter.drawText(area, _Align.AlignCenter, text)
        return pixmap

    def _draw_scales(self, painter: QPainter, timeline: Timeline) -> None:
        area, grid = self.area, self._theme.colour("line")
        painter.fillRect(QRectF(area.left(), area.center().y(), area.width(), 1), grid)
        for lane, values in zip(self._lanes, (timeline.processes, timeline.territory), strict=True):
            label = QRectF(area.right() + 8, lane.top() - 4, 200, lane.height() + 4)
            painter.drawText(label, _Align.AlignTop, f"max {values.max():,}")
        least = (self._last - self._first) * _TICK_SPACE * self._theme.scale / max(area.width(), 1)
        stride = round_stride(least)
        for step in range(-(-self._first // stride) * stride, self._last + 1, stride):
            x = round(self.x_of(step))
            painter.fillRect(QRectF(x, area.top(), 1, area.height()), grid)
            painter.drawText(
                QRectF(x - 60, area.bottom(), 120, 60), _Align.AlignHCenter, f"{step:,}"
            )

    def _draw_lines(self, painter: QPainter, timeline: Timeline) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipRect(self.area.adjusted(-6, 0, 6, 0))
        xs = list(map(self.x_of, timeline.steps.tolist()))
        # A stone's few processes and a paper's thousands both show on a logarithmic scale.
        series: tuple[NDArray[np.number], ...] = (np.log1p(timeline.processes), timeline.territory)
        for lane, values in zip(self._lanes, series, strict=True):
            heights = lane.bottom() - lane.height() * values / max(values.max(), 1)
            for warrior, ys in enumerate(heights.T):
                painter.setPen(QPen(self._theme.warrior(warrior), 1.6))
                painter.drawPolyline(QPolygonF(list(map(QPointF, xs, ys.tolist()))))
        for warrior, step in timeline.deaths:
            x, y = self.x_of(step), self._lanes[0].center().y()
            painter.setPen(QPen(self._theme.warrior_text(warrior), 2.5))
            painter.drawLine(QPointF(x - 5, y - 5), QPointF(x + 5, y + 5))
            painter.drawLine(QPointF(x - 5, y + 5), QPointF(x + 5, y - 5))
