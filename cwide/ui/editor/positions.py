"""Qt counts UTF-16 units from 0; the assembler counts lines and characters from 1."""

import re
from os.path import commonprefix

from PySide6.QtGui import QTextCursor, QTextDocument


def units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def index_at(text: str, position: int) -> int:
    """Return the number of characters in the first `position` units."""
    before = text.encode("utf-16-le", "surrogatepass")[: 2 * position]
    return len(before.decode("utf-16-le", "surrogatepass"))


def place_of(cursor: QTextCursor) -> tuple[int, int]:
    """Return the cursor's line and column."""
    return cursor.blockNumber() + 1, index_at(cursor.block().text(), cursor.positionInBlock()) + 1


def cursor_at(buffer: QTextDocument, line: int, column: int = 1, length: int = 0) -> QTextCursor:
    """Select `length` characters. A place beyond the text gives the nearest within it."""
    block = buffer.findBlockByNumber(max(1, min(line, buffer.blockCount())) - 1)
    text, start = block.text(), max(0, column - 1)
    cursor = QTextCursor(block)
    cursor.setPosition(block.position() + units(text[:start]))
    end = block.position() + units(text[: start + length])
    cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
    return cursor


def replace_stretch(cursor: QTextCursor, old: str, new: str) -> None:
    """Replace `old`, which starts at the cursor, leaving alone what `new` shares at its ends."""
    head = len(commonprefix([old, new]))
    tail = len(commonprefix([old[head:][::-1], new[head:][::-1]]))
    start = cursor.position()
    cursor.setPosition(start + units(old[:head]))
    cursor.setPosition(start + units(old[: len(old) - tail]), QTextCursor.MoveMode.KeepAnchor)
    cursor.insertText(new[head : len(new) - tail])


def word_at(cursor: QTextCursor) -> str:
    """Return the name that the character after the cursor belongs to, or nothing."""
    index = place_of(cursor)[1] - 1
    words = re.finditer(r"\w+", cursor.block().text())
    return next((word[0] for word in words if word.start() <= index <= word.end()), "")
