"""Small parts that the panels share."""

from collections.abc import Callable
from functools import cache
from itertools import count
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QIcon, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QSizePolicy, QToolButton, QWidget

from cwide.debug.reports.colours import warrior_colour
from cwide.ui.theme import Theme


class PlainLabel(QLabel):
    """One line that is never read as markup and never widens its window."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return QSize(20, self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.rect().adjusted(4, 0, 0, 0)
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, area.width())
        with QPainter(self) as painter:
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, text)


class IconButton(QToolButton):
    def __init__(self, theme: Theme, icon: str, tip: str, run: Callable[[], object]) -> None:
        super().__init__(autoRaise=True)
        self._theme = theme
        self.clicked.connect(lambda: run())
        theme.changed.connect(self._restyle)
        self.set_face(icon, tip)

    def set_face(self, icon: str, tip: str) -> None:
        self._icon = icon
        self.setToolTip(tip)
        self.setAccessibleName(tip)
        self._restyle()

    def _restyle(self) -> None:
        self.setIcon(self._theme.icon(self._icon))
        self.setIconSize(QSize(17, 17) * self._theme.scale)


def swatch(warrior: int) -> QIcon:
    return dot(QColor(*warrior_colour(warrior)).name(), radius=4)


@cache
def dot(colour: str, radius: int = 16) -> QIcon:
    pixmap = QPixmap(32, 32)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(5, 5, 22, 22, radius, radius)
    return QIcon(pixmap)


def literal(text: str) -> str:
    """Escape text for menus, tabs and buttons, which take an ampersand as a shortcut."""
    return text.replace("&", "&&")


def save_dialog(parent: QWidget, title: str, place: Path, filters: str, suffix: str) -> QFileDialog:
    """Make a dialog without showing it. `suffix` is added to a name that has none."""
    dialog = QFileDialog(parent, title, str(place), filters)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    return dialog


def text_button(text: str, tip: str = "") -> QToolButton:
    button = QToolButton()
    button.setText(text)
    button.setToolTip(tip)
    button.setProperty("framed", True)
    return button


def line_height() -> int:
    """Measure a line in the application's font, which a widget may not have been told of yet."""
    return QFontMetrics(QApplication.font()).height()


def round_stride(least: float) -> int:
    """Return the first of 1, 2, 5, 10, 20 and so on that is at least `least`, for a scale."""
    strides = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(int(stride) for stride in strides if stride >= least)
