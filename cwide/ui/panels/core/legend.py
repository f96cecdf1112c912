"""What the map's colours mean."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cwide.debug.reports.colours import LegendEntry

_SWATCH, _SPACE, _WIDEST_LABEL, _MOST_LINES = 10, 12, 170, 3


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.entries: tuple[LegendEntry, ...] = ()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_entries(self, entries: tuple[LegendEntry, ...]) -> None:
        if entries != self.entries:
            self.entries = entries
            self._fit(self.minimumHeight())  # Otherwise each scheme would lay the map out anew.
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit(0)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange:
            self._fit(0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for entry, label, box in self._placed():
                x, y = box.left(), box.center().y() - _SWATCH // 2 + 1
                for colour in entry.colours:
                    painter.fillRect(x, y, _SWATCH, _SWATCH, QColor(*colour))
                    x += _SWATCH
                painter.setPen(self.palette().placeholderText().color())
                painter.drawRect(box.left(), y, x - box.left(), _SWATCH)
                painter.setPen(self.palette().windowText().color())
                box.setLeft(x + 4)
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, label)

    def _fit(self, least: int) -> None:
        line = self.fontMetrics().height()
        bottom = max([line, *(box.bottom() for _, _, box in self._placed())])
        self.setFixedHeight(max(least, min(bottom, _MOST_LINES * line) + 3))

    def _placed(self) -> Iterator[tuple[LegendEntry, str, QRect]]:
        metrics, x, y = self.fontMetrics(), 4, 1
        for entry in self.entries:
            label = metrics.elidedText(entry.label, Qt.TextElideMode.ElideRight, _WIDEST_LABEL)
            width = len(entry.colours) * _SWATCH + 6 + metrics.horizontalAdvance(label)
            if x + width > self.width() and x > 4:
                x, y = 4, y + metrics.height()
            yield entry, label, QRect(x, y, width, metrics.height())
            x += width + _SPACE
