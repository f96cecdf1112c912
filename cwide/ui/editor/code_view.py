"""Redcode on the screen: the font, the colours, and bands across lines."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QTextBlock, QTextDocument
from PySide6.QtWidgets import QFrame, QPlainTextEdit

from cwide.ui.editor.highlighter import Highlighter
from cwide.ui.theme import Theme

TAB_WIDTH = 8


class CodeView(QPlainTextEdit):
    def __init__(self, theme: Theme, buffer: QTextDocument | None = None) -> None:
        super().__init__()
        self.theme = theme
        self.highlighter = Highlighter()
        if buffer:
            self.setDocument(buffer)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self._restyle()
        theme.changed.connect(self._restyle)
        self.cursorPositionChanged.connect(self.viewport().update)

    @property
    def line(self) -> int:
        return self.textCursor().blockNumber() + 1

    def bands(self) -> dict[int, QColor]:
        """Return the background of each line that has one."""
        return {}

    def visible_lines(self) -> Iterator[tuple[int, QTextBlock, QRectF]]:
        block, width = self.firstVisibleBlock(), self.viewport().width()
        top = self.blockBoundingGeometry(block).translated(self.contentOffset()).top()
        while block.isValid() and top < self.viewport().height():
            self.blockBoundingRect(block)  # This lays the line out.
            height = block.layout().boundingRect().height()
            yield block.blockNumber() + 1, block, QRectF(0, top, width, height)
            block, top = block.next(), top + height

    def line_at(self, y: float) -> int:
        """Return the line at this height in the view, or 0 if there is none."""
        lines = self.visible_lines()
        return next((line for line, _, box in lines if box.top() <= y < box.bottom()), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        lines = list(self.visible_lines())
        self.highlighter.colour(block for _, block, _ in lines)
        bands = self.bands()
        with QPainter(self.viewport()) as painter:
            for line, _, box in lines:
                if line in bands:
                    painter.fillRect(box, bands[line])
        super().paintEvent(event)

    def _restyle(self) -> None:
        font = self.theme.code_font()
        self.setFont(font)
        self.document().setDefaultFont(font)
        self.setTabStopDistance(TAB_WIDTH * QFontMetricsF(font).horizontalAdvance(" "))
        self.highlighter.style = self.theme.pygments_style
        self.viewport().update()
