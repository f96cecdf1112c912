"""Small parts that the panels share."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Slot
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import (
    QBoxLayout,
    QFileDialog,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMessageBox,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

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
        self.setToolTip(tip)
        self.setAccessibleName(tip)
        self._theme, self._icon = theme, icon
        self.setIconSize(QSize(18, 18))
        self.clicked.connect(lambda: run())
        theme.changed.connect(self._restyle)
        self._restyle()

    @Slot()
    def _restyle(self) -> None:
        self.setIcon(self._theme.icon(self._icon))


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
    """For menus, tabs and buttons, which take an ampersand as a shortcut."""
    return text.replace("&", "&&")


def row(*parts: QWidget | QLayout | None) -> QBoxLayout:
    """None is a stretch."""
    layout = _filled(QHBoxLayout(), parts)
    layout.setContentsMargins(3, 2, 3, 2)
    layout.setSpacing(3)
    return layout


def column(*parts: QWidget | QLayout | None) -> QBoxLayout:
    layout = _filled(QVBoxLayout(), parts)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(0)
    return layout


def _filled(layout: QBoxLayout, parts: tuple[QWidget | QLayout | None, ...]) -> QBoxLayout:
    for part in parts:
        if part is None:
            layout.addStretch()
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


def warning_box(parent: QWidget, title: str, text: str) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.Warning, title, "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


def show_refusal(parent: QWidget, title: str, error: Exception) -> None:
    """It opens no event loop of its own, so it is safe in the answer to a job."""
    box = warning_box(parent, title, str(error))
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def save_dialog(parent: QWidget, title: str, place: Path, filters: str, suffix: str) -> QFileDialog:
    """Not yet shown. `suffix` is added to a name that has none."""
    dialog = QFileDialog(parent, title, str(place), filters)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    return dialog
