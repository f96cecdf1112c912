"""A question above a document, which does not interrupt typing."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from cwide.ui.theme import Theme
from cwide.ui.widgets.plain_text import plain_label


class InfoBar(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.label = plain_label(wrap=True)
        self.buttons: list[QPushButton] = []
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(8, 4, 4, 4)
        self._row.addWidget(self.label, 1)
        self.hide()

    def offer(self, text: str, answers: Mapping[str, Callable[[], object]]) -> None:
        for button in self.buttons:
            button.hide()
            button.deleteLater()
        self.label.setText(text)
        self.buttons = [QPushButton(answer) for answer in answers]
        for button, run in zip(self.buttons, answers.values(), strict=True):
            button.clicked.connect(partial(self._answer, run))
            self._row.addWidget(button)
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self._theme.colour("notice"))

    def _answer(self, run: Callable[[], object]) -> None:
        self.hide()
        if page := self.parentWidget():
            page.setFocus()
        run()
