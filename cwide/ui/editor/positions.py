"""Qt counts UTF-16 units from 0; the assembler counts lines and characters from 1."""

from PySide6.QtGui import QTextCursor, QTextDocument


def units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def place_of(cursor: QTextCursor) -> tuple[int, int]:
    """The cursor's line and column."""
    before = cursor.block().text().encode("utf-16-le", "surrogatepass")
    before = before[: 2 * cursor.positionInBlock()]
    return cursor.blockNumber() + 1, len(before.decode("utf-16-le", "surrogatepass")) + 1


def cursor_at(buffer: QTextDocument, line: int, column: int = 1, length: int = 0) -> QTextCursor:
    """Selects `length` characters. A place beyond the text gives the nearest within it."""
    block = buffer.findBlockByNumber(max(1, min(line, buffer.blockCount())) - 1)
    text, start = block.text(), max(0, column - 1)
    cursor = QTextCursor(block)
    cursor.setPosition(block.position() + units(text[:start]))
    end = block.position() + units(text[: start + length])
    cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
    return cursor
