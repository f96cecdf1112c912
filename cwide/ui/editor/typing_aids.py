"""Edits that keep Redcode in its columns."""

import re
from collections.abc import Callable

from PySide6.QtGui import QTextCursor, QTextDocument

from cwide.ui.editor.code_view import TAB_WIDTH
from cwide.ui.editor.positions import cursor_at, place_of, replace_stretch

_LINE_END = "\N{PARAGRAPH SEPARATOR}"


def new_line(cursor: QTextCursor, labels: Callable[[str], bool]) -> None:
    """Start the next line under this one's opcode. `labels` tells whether a word is a label."""
    cursor.beginEditBlock()
    cursor.removeSelectedText()
    before = _before(cursor)
    indent = before[: len(before) - len(before.lstrip())]
    if (start := re.match(r"(\w+):?\s+(?=[A-Za-z])", before)) and labels(start[1]):
        indent = re.sub(r"\S", " ", start[0])
    if before.isspace():
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
    cursor.insertText("\n" + indent)
    cursor.endEditBlock()


def tab(cursor: QTextCursor, labels: Callable[[str], bool]) -> None:
    """Handle Tab. A label that was typed in the opcodes' column goes back to the margin."""
    if cursor.hasSelection():
        change_lines(cursor, lambda lines: [line and " " * TAB_WIDTH + line for line in lines])
        return
    cursor.beginEditBlock()
    column = 0
    if (alone := re.fullmatch(r"(\s+)([A-Za-z_]\w*):?", _before(cursor))) and labels(alone[2]):
        column = len(alone[1].expandtabs())
        change_lines(cursor, lambda lines: [lines[0].lstrip()])
    width = len(_before(cursor).expandtabs())
    cursor.insertText(" " * max(TAB_WIDTH - width % TAB_WIDTH, column - width))
    cursor.endEditBlock()


def back_tab(cursor: QTextCursor) -> None:
    indent = re.compile(rf"^( {{0,{TAB_WIDTH - 1}}}\t| {{1,{TAB_WIDTH}}})")
    change_lines(cursor, lambda lines: [indent.sub("", line) for line in lines])


def delete_indent(cursor: QTextCursor) -> bool:
    """Make Backspace in an indent go back a whole stop, to where a label is written."""
    before = _before(cursor)
    if cursor.hasSelection() or not before or before.strip(" "):
        return False
    stop = (len(before) - 1) // TAB_WIDTH * TAB_WIDTH
    cursor.setPosition(cursor.block().position() + stop, QTextCursor.MoveMode.KeepAnchor)
    cursor.removeSelectedText()
    return True


def selected_lines(cursor: QTextCursor) -> range:
    buffer = cursor.document()
    first = buffer.findBlock(cursor.selectionStart())
    last = buffer.findBlock(cursor.selectionEnd() - cursor.hasSelection())
    return range(first.blockNumber() + 1, last.blockNumber() + 2)


def change_lines(cursor: QTextCursor, change: Callable[[list[str]], list[str]]) -> None:
    """Rewrite each selected line, as one undoable edit."""
    buffer, numbers = cursor.document(), selected_lines(cursor)
    lines = [buffer.findBlockByNumber(number - 1).text() for number in numbers]
    cursor.beginEditBlock()
    for number, old, new in zip(numbers, lines, change(lines), strict=True):
        replace_stretch(cursor_at(buffer, number), old, new)
    cursor.endEditBlock()


def move_lines(cursor: QTextCursor, by: int) -> QTextCursor:
    """Swap the selected lines with the one above or below, and return the moved cursor."""
    buffer, lines = cursor.document(), selected_lines(cursor)
    other = lines.start - 1 if by < 0 else lines.stop
    if not 1 <= other <= buffer.blockCount():
        return cursor
    ends, shift = (
        (cursor.anchor(), cursor.position()),
        by * cursor_at(buffer, other).block().length(),
    )
    both = _whole(buffer, range(min(lines.start, other), max(lines.stop, other + 1)))
    texts = both.selectedText().split(_LINE_END)
    both.insertText("\n".join(texts[-by:] + texts[:-by]))
    both.setPosition(min(ends[0] + shift, buffer.characterCount() - 1))
    both.setPosition(
        min(ends[1] + shift, buffer.characterCount() - 1), QTextCursor.MoveMode.KeepAnchor
    )
    return both


def duplicate_lines(cursor: QTextCursor) -> None:
    lines = _whole(cursor.document(), selected_lines(cursor))
    text = lines.selectedText()
    lines.setPosition(lines.selectionStart())
    lines.insertText(text + _LINE_END)


def delete_lines(cursor: QTextCursor) -> None:
    lines = _whole(cursor.document(), selected_lines(cursor))
    lines.beginEditBlock()
    lines.removeSelectedText()
    lines.deletePreviousChar() if lines.atEnd() else lines.deleteChar()
    lines.endEditBlock()


def _whole(buffer: QTextDocument, lines: range) -> QTextCursor:
    """Select whole lines, without the last one's line end."""
    cursor, last = cursor_at(buffer, lines.start), cursor_at(buffer, lines[-1]).block()
    cursor.setPosition(last.position() + last.length() - 1, QTextCursor.MoveMode.KeepAnchor)
    return cursor


def _before(cursor: QTextCursor) -> str:
    return cursor.block().text()[: place_of(cursor)[1] - 1]
