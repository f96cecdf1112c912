"""A few lines of another source, under the one being edited."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from cwide.redcode.source import SourceLine
from cwide.ui.editor.code_view import CodeView
from cwide.ui.editor.positions import cursor_at
from cwide.ui.theme import Theme
from cwide.ui.widgets.basic import IconButton, PlainLabel
from cwide.ui.widgets.layouts import column, row

_LINES = 3


class _PeekView(CodeView):
    def bands(self) -> dict[int, QColor]:
        return {self.line: self.theme.colour("removed_line")}


class PeekPane(QWidget):
    chosen = Signal(object)
    """This carries the `SourceLine` to go to."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.line: SourceLine | None = None
        self.caption, self.view = PlainLabel(), _PeekView(theme)
        self.view.setReadOnly(True)
        self.view.setAccessibleName("The other source")
        self.view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.go = IconButton(theme, "open-in-app", "Go there", lambda: self.chosen.emit(self.line))
        close = IconButton(theme, "close", "Close", self.hide)
        self.setLayout(column(row(self.caption, self.go, close), self.view))
        self.hide()

    def show_line(self, line: SourceLine, caption: str) -> None:
        self.line, view = line, self.view
        self.caption.setText(caption)
        view.setFixedHeight(_LINES * view.fontMetrics().lineSpacing() + 10)
        self.show()
        view.setPlainText(line.source.text)
        view.setTextCursor(cursor_at(view.document(), line.number))
        view.verticalScrollBar().setValue(line.number - 1 - _LINES // 2)
