"""The text of one document, with its gutter, underlined problems and the debugger's marks."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
    QResizeEvent,
    QTextCharFormat,
    QTextCursor,
    QWheelEvent,
)
from PySide6.QtWidgets import QTextEdit

from cwide.redcode.dialects import keywords
from cwide.redcode.limits import SOURCE_BYTES
from cwide.ui.editor import typing_aids
from cwide.ui.editor.code_view import CodeView
from cwide.ui.editor.document import Document
from cwide.ui.editor.gutter import Gutter
from cwide.ui.editor.line_notes import LineNotes
from cwide.ui.editor.marks import SourceMarks
from cwide.ui.editor.part_margin import PartMargin
from cwide.ui.editor.positions import cursor_at
from cwide.ui.theme import Theme
from cwide.ui.widgets.keys import ENTER, is_command_key

_MOST_UNDERLINES = 200
_PASSING_FOCUS = (
    Qt.FocusReason.PopupFocusReason,
    Qt.FocusReason.MenuBarFocusReason,
    Qt.FocusReason.ActiveWindowFocusReason,
)


class SourceView(CodeView):
    focus_changed = Signal()
    line_entered = Signal(object, int)
    message = Signal(str)
    typed = Signal(str)
    """This carries a key's text, after the key has had its effect."""

    def __init__(self, source: Document, theme: Theme) -> None:
        super().__init__(theme, source.buffer)
        self.source = source
        self.gutter = Gutter(self)
        self.parts = PartMargin(self, source)
        self.notes = LineNotes(self)
        self.in_use = False
        """The view has the focus, or has only lent it to a menu."""
        self._last_line = 1
        self._underlines: list[QTextEdit.ExtraSelection] = []
        self._highlights: list[QTextEdit.ExtraSelection] = []
        self.setAccessibleName("Redcode source")
        self.setPlaceholderText("Write Redcode here. F1 opens the reference.")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.blockCountChanged.connect(self._fit_gutter)
        self.verticalScrollBar().valueChanged.connect(self._redraw_gutter)
        self.cursorPositionChanged.connect(self._notice_move)
        theme.changed.connect(self._fit_gutter)
        theme.changed.connect(self._show_assembly)
        source.problems_changed.connect(self._fit_gutter)
        source.problems_changed.connect(self._show_assembly)
        self._fit_gutter()

    @property
    def marks(self) -> SourceMarks:
        return self.gutter.marks

    def set_marks(self, marks: SourceMarks) -> None:
        old, self.gutter.marks = self.marks, marks
        if old != marks:
            self._fit_gutter()
        if replace(old, breakpoints=marks.breakpoints, counts=marks.counts) != marks:
            self.viewport().update()

    def go_to(self, cursor: QTextCursor) -> None:
        """Move the cursor, and centre it if it was out of view."""
        seen = self.viewport().rect().contains(0, self.cursorRect(cursor).bottom())
        self.setTextCursor(cursor)
        if not seen:
            self.centerCursor()

    def highlight(self, cursors: list[QTextCursor]) -> None:
        """Mark what a search found."""
        look = QTextCharFormat()
        look.setBackground(self.theme.colour("found"))
        self._highlights = [_selection(cursor, look) for cursor in cursors]
        self.setExtraSelections(self._highlights + self._underlines)

    def bands(self) -> dict[int, QColor]:
        bands = {self.line: self.theme.colour("cursor_line")}
        for line, note in self.marks.cells.items():
            if note.overwritten:
                bands[line] = self.theme.colour("removed_line")
        if self.marks.selected:
            bands[self.marks.selected] = self.theme.colour("selected_line")
        if self.marks.running:
            bands[self.marks.running[0]] = self.theme.colour("running_line")
        return bands

    def event(self, event: QEvent) -> bool:
        # Qt's own editing keys would hide commands: Ctrl+D on X11, and Shift+Alt+Down on macOS.
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and is_command_key(self, event)
        ):
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cursor, key = self.textCursor(), event.key()
        if key in ENTER:
            typing_aids.new_line(cursor, self._is_label)
            self.setTextCursor(cursor)
        elif key == Qt.Key.Key_Tab:
            typing_aids.tab(cursor, self._is_label)
        elif key == Qt.Key.Key_Backtab:
            typing_aids.back_tab(cursor)
        elif not (key == Qt.Key.Key_Backspace and typing_aids.delete_indent(cursor)):
            super().keyPressEvent(event)
        if key != Qt.Key.Key_Shift:
            self.typed.emit(event.text())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The context menu acts on the cursor, so a right click moves it there."""
        clicked, cursor = self.cursorForPosition(event.position().toPoint()), self.textCursor()
        inside = cursor.selectionStart() <= clicked.position() <= cursor.selectionEnd()
        if event.button() == Qt.MouseButton.RightButton and not inside:
            self.setTextCursor(clicked)
        super().mousePressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn = event.angleDelta().y()
        if turn and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.theme.set_font_size(self.theme.font_size + (1 if turn > 0 else -1))
        else:
            super().wheelEvent(event)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        """Refuse dropped files, so that they go on to the tabs, which open them."""
        return source.hasText() and not any(url.isLocalFile() for url in source.urls())

    def insertFromMimeData(self, source: QMimeData) -> None:
        kept = len(self.source.text) - len(self.textCursor().selectedText())
        if kept + source.data("text/plain").size() > SOURCE_BYTES:
            self.message.emit(f"Not pasted: a source is at most {SOURCE_BYTES >> 20} MiB.")
        else:
            super().insertFromMimeData(source)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.in_use = True
        self.focus_changed.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.in_use = event.reason() in _PASSING_FOCUS
        self.focus_changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep the cursor in view, so that a pane which opens below does not hide its line."""
        covered = event.size().height() < self.cursorRect().bottom() <= event.oldSize().height()
        super().resizeEvent(event)
        self._fit_gutter()
        if covered:
            self.centerCursor()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self.notes.paint(self.marks, self.source.target.dialect)

    def _is_label(self, word: str) -> bool:
        assembly = self.source.assembly
        is_macro = assembly is not None and word in assembly.symbols.equates
        return not is_macro and word.upper() not in keywords(self.source.target.dialect)

    def _notice_move(self) -> None:
        if self.line != self._last_line:
            self._last_line = self.line
            self.gutter.update()
            self.line_entered.emit(self.source, self.line)

    def _redraw_gutter(self) -> None:
        self.gutter.update()

    def _fit_gutter(self) -> None:
        width, beside = self.gutter.wanted_width(), self.parts.wanted_width()
        if width + beside != self.viewportMargins().left():
            self.setViewportMargins(width + beside, 0, 0, 0)
        self.parts.setGeometry(width, 0, beside, self.viewport().height())
        self.gutter.setGeometry(0, 0, width, self.viewport().height())
        self.gutter.update()

    def _show_assembly(self) -> None:
        if not (assembly := self.source.assembly):
            return
        self.highlighter.dialect = self.source.target.dialect
        self.highlighter.code_lines = assembly.lines
        self._underlines, self.gutter.problems = [], {}
        for problem in self.source.problems[:_MOST_UNDERLINES]:
            span, colour = problem.span, problem.severity.name.lower()
            cursor = cursor_at(self.document(), span.line, span.column, max(1, span.length))
            if not cursor.hasSelection() and not cursor.atBlockStart():
                cursor.movePosition(QTextCursor.MoveOperation.Left, QTextCursor.MoveMode.KeepAnchor)
            look = QTextCharFormat()
            look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
            look.setUnderlineColor(self.theme.colour(colour))
            self._underlines.append(_selection(cursor, look))
            if self.gutter.problems.get(span.line) != "error":
                self.gutter.problems[span.line] = colour
        self.setExtraSelections(self._highlights + self._underlines)
        self.viewport().update()
        self.gutter.update()


def _selection(cursor: QTextCursor, look: QTextCharFormat) -> QTextEdit.ExtraSelection:
    selection = QTextEdit.ExtraSelection()
    selection.cursor, selection.format = cursor, look
    return selection
