"""Help at the cursor and under the pointer: completion and hover."""

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt
from PySide6.QtGui import QHelpEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QToolTip

from cwide.redcode.language.completion import Completion, complete
from cwide.redcode.language.hover import explain
from cwide.ui.editor.anatomy_tips import line_tip
from cwide.ui.editor.positions import place_of, word_at
from cwide.ui.editor.source_view import SourceView
from cwide.ui.widgets.keys import ENTER
from cwide.ui.widgets.plain_text import PairList, plain_tip

_MOST_ROWS = 8
_LONGEST_LINE = 2000
"""No help is given on a longer line, since it would slow the typing."""


class CodeAssistant(QObject):
    """The list of completions never takes the focus, so that typing and shortcuts go on."""

    def __init__(self, view: SourceView) -> None:
        super().__init__(view)
        self._view = view
        self._offer = Completion("", [])
        self.offers_unasked = True
        self._wanted = False
        """The user has asked for the list or moved in it. Until then, Tab and Enter type."""
        self.list = PairList(view.theme)
        self.list.setParent(view)
        self.list.hide()
        self.list.itemClicked.connect(self._accept)
        view.installEventFilter(self)
        view.viewport().installEventFilter(self)
        view.typed.connect(self._follow)
        view.verticalScrollBar().valueChanged.connect(self._dismiss)

    def complete(self) -> None:
        self._wanted = True
        self._show()
        if len(self._offer.choices) == 1:
            self._accept()

    def explain_cursor(self) -> None:
        view = self._view
        if not self._explain(view.textCursor(), view.cursorRect().bottomLeft()):
            view.message.emit("Put the cursor on an opcode, a mode, a name or an expression.")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QHelpEvent) and kind == QEvent.Type.ToolTip:
            return watched is self._view.viewport() and self._hover(event.pos())
        if kind in (QEvent.Type.FocusOut, QEvent.Type.MouseButtonPress):
            self._dismiss()
        elif isinstance(event, QKeyEvent) and kind == QEvent.Type.KeyPress:
            return self.list.isVisible() and self._take(event)
        return False

    def _take(self, event: QKeyEvent) -> bool:
        key = event.key()
        if self._wanted and key in (*ENTER, Qt.Key.Key_Tab):
            self._accept()
        elif key == Qt.Key.Key_Escape:
            self._dismiss()
        elif key == Qt.Key.Key_Down and not self._wanted:
            self._wanted = True
            self.list.select(0)
        else:
            return self._wanted and self.list.move_by(event)
        return True

    def _follow(self, text: str) -> None:
        """Update the completions after each key that the editor has handled."""
        in_word = text.isalnum() or text == "_" or (text == "\b" and self.list.isVisible())
        self._wanted &= in_word
        self._show() if in_word or text == "." else self._dismiss()

    def _show(self) -> None:
        view, cursor = self._view, self._view.textCursor()
        document, self._offer = view.source, Completion("", [])
        if document.assembly and cursor.block().length() < _LONGEST_LINE:
            line, column = cursor.block().text(), place_of(cursor)[1]
            if self._wanted or not line[column - 1 : column].isalnum():
                self._offer = complete(line[: column - 1], document.assembly, document.target)
        if not self._offer.choices or not (
            self._wanted or (self._offer.unasked and self.offers_unasked)
        ):
            self._dismiss()
            return
        self.list.fill(self._offer.choices)
        self.list.select(0 if self._wanted else -1)
        rows = min(len(self._offer.choices), _MOST_ROWS)
        height = rows * self.list.sizeHintForRow(0) + 2 * self.list.frameWidth()
        wanted = self.list.sizeHintForColumn(0) + self.list.sizeHintForColumn(1) + 30
        width = min(wanted, view.width() - 20)
        box = view.cursorRect().translated(view.viewport().pos())
        left = box.left() - view.fontMetrics().horizontalAdvance(self._offer.typed) - 3
        top = box.bottom() + 2 if box.bottom() + height < view.height() else box.top() - height
        self.list.setGeometry(max(0, min(left, view.width() - width - 20)), top, width, height)
        self.list.show()
        self.list.raise_()

    def _accept(self) -> None:
        cursor, typed = self._view.textCursor(), self._offer.typed
        cursor.setPosition(cursor.position() - len(typed), QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText(self._offer.choices[self.list.currentIndex().row()].text)
        self._dismiss()

    def _dismiss(self) -> None:
        self._wanted = False
        self.list.hide()

    def _hover(self, point: QPoint) -> bool:
        view = self._view
        if note := view.notes.note_at(QPointF(point)):
            QToolTip.showText(view.viewport().mapToGlobal(point), plain_tip(note.description), view)
            return True
        width = view.fontMetrics().horizontalAdvance(" ")
        cursor = view.cursorForPosition(point - QPoint(width // 2, 0))
        near = view.cursorRect(cursor).adjusted(-width, 0, 2 * width, 0).contains(point)
        if not (near and self._explain(cursor, point)):
            QToolTip.hideText()
        return True

    def _explain(self, cursor: QTextCursor, point: QPoint) -> bool:
        document, viewport = self._view.source, self._view.viewport()
        if not document.assembly or cursor.block().length() > _LONGEST_LINE:
            return False
        text = explain(cursor.block().text(), *place_of(cursor), document.assembly, document.target)
        if text and (cell := self._view.marks.describe_label(word_at(cursor))):
            text = f"{cell}\n{text}"
        text = "\n\n".join(filter(None, (text, self._anatomy_at(cursor))))
        if text:
            QToolTip.showText(viewport.mapToGlobal(point), plain_tip(text), viewport)
        return bool(text)

    def _anatomy_at(self, cursor: QTextCursor) -> str:
        document, line = self._view.source, place_of(cursor)[0]
        if not (document.anatomy_marks and document.assembles):
            return ""
        warnings = [one.message for one in document.anatomy_warnings if one.span.line == line]
        return "\n".join([line_tip(document.anatomy_marks, line), *warnings]).strip()
