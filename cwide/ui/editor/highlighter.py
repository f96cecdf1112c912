"""Pygments colours for the lines in view, so that a long file costs no more than a short one."""

from collections.abc import Iterable
from functools import cache

from pygments.style import Style
from pygments.token import Comment, _TokenType
from PySide6.QtGui import QColor, QFont, QTextBlock, QTextCharFormat, QTextLayout

from cwide.redcode.language.lexer import RedcodeLexer
from cwide.redcode.target import Dialect
from cwide.ui.editor.positions import units

_COLOURED_COLUMNS = 400
_lexer = cache(RedcodeLexer)


class Highlighter:
    def __init__(self) -> None:
        self.dialect = Dialect.ICWS94
        self.style = Style
        self.code_lines: range | None = None
        """The lines that the assembler reads. Mail around them is shown as comment."""

    def colour(self, blocks: Iterable[QTextBlock]) -> None:
        for block in blocks:
            text = block.text()[:_COLOURED_COLUMNS]
            is_code = self.code_lines is None or block.blockNumber() + 1 in self.code_lines
            stamp = hash((text, block.revision(), is_code, self.dialect, self.style)) & 0x7FFFFFFF
            if block.userState() != stamp:
                block.setUserState(stamp)
                block.layout().setFormats(self._ranges(text, is_code))
                block.document().markContentsDirty(block.position(), block.length())

    def _ranges(self, text: str, is_code: bool) -> list[QTextLayout.FormatRange]:
        lexer = _lexer(self.dialect)
        tokens = lexer.get_tokens_unprocessed(text) if is_code else [(0, Comment, text)]
        ranges = []
        for start, kind, value in tokens:
            if value.strip():
                stretch = QTextLayout.FormatRange()
                stretch.start, stretch.length = units(text[:start]), units(value)
                stretch.format = _format(self.style, kind)
                ranges.append(stretch)
        return ranges


@cache
def _format(palette: type[Style], kind: _TokenType) -> QTextCharFormat:
    style = palette.style_for_token(kind)
    look = QTextCharFormat()
    if style["color"]:
        look.setForeground(QColor(f"#{style['color']}"))
    if style["bold"]:
        look.setFontWeight(QFont.Weight.Bold)
    look.setFontItalic(style["italic"])
    return look
