"""Labels, lists, tips and message boxes that never read a user's text as HTML."""

import html
from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPalette
from PySide6.QtWidgets import QLabel, QMessageBox, QTreeWidget, QTreeWidgetItem, QWidget

from cwide.ui.theme import Theme

_MOVES = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_PageUp: -8, Qt.Key.Key_PageDown: 8}


class PairList(QTreeWidget):
    """Names, each with a fainter remark. The keys that move in it are typed elsewhere."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(columnCount=2)
        self._theme = theme
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def fill(self, pairs: Iterable[tuple[str, str]]) -> None:
        self.clear()
        self.setFont(self._theme.code_font())
        for name, remark in pairs:
            row = QTreeWidgetItem(self, [name[:60], remark[:200]])
            row.setForeground(1, self._theme.colour("muted"))
        self.setColumnWidth(0, self.sizeHintForColumn(0) + 12)
        self.select(0)

    def select(self, row: int) -> None:
        self.setCurrentIndex(self.model().index(row, 0))

    def move_by(self, event: QKeyEvent) -> bool:
        """Move in the list if the key is one that does so, and return whether it was."""
        if step := _MOVES.get(Qt.Key(event.key()), 0):
            self.select(max(0, min(self.currentIndex().row() + step, self.topLevelItemCount() - 1)))
        return bool(step)


def plain_label(text: str = "", wrap: bool = False) -> QLabel:
    return QLabel(text, wordWrap=wrap, textFormat=Qt.TextFormat.PlainText)


def set_tone(label: QLabel, tone: str) -> None:
    """Colour a label's text as the style sheet says: error, warning, good or muted."""
    if label.property("tone") != tone:
        label.setProperty("tone", tone)
        label.style().polish(label)


def remark(tone: str, text: str = "") -> QLabel:
    """Make a wrapping label in a tone of `set_tone`. One without text starts hidden."""
    label = plain_label(text, wrap=True)
    set_tone(label, tone)
    if not text:
        label.hide()
    return label


def placeholder(text: str) -> QLabel:
    """Make a label to stand where there is nothing to show yet."""
    label = plain_label(text, wrap=True)
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return label


def plain_tip(text: str) -> str:
    """Tooltips guess whether they are HTML, so make them HTML that shows the text as it is."""
    wrap = "pre-wrap" if max(map(len, text.split("\n"))) > 80 else "pre"
    return f"<p style='white-space:{wrap}'>{html.escape(text)}</p>"


def message_box(parent: QWidget, text: str, detail: str = "", title: str = "cwide") -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.Warning, title, "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{text}\n\n{detail}".strip())
    return box


def show_refusal(parent: QWidget, title: str, error: Exception) -> None:
    """Show an error without an event loop of its own, which is safe in a request's answer."""
    box = message_box(parent, str(error), title=title)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def show_error(parent: QWidget, text: str, detail: str = "") -> None:
    box = message_box(parent, text, detail)
    box.exec()
    box.deleteLater()


def ask(parent: QWidget, text: str, detail: str, accept: str, discard: str = "") -> str | None:
    """Ask a question, and return the text of the chosen button, or None for Cancel."""
    box = message_box(parent, text, detail)
    box.setDefaultButton(box.addButton(accept, QMessageBox.ButtonRole.AcceptRole))
    if discard:
        box.addButton(discard, QMessageBox.ButtonRole.DestructiveRole)
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.exec()
    box.deleteLater()
    chosen = box.clickedButton().text() if box.clickedButton() else None
    return chosen if chosen in (accept, discard) else None
