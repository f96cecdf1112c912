"""A Pygments lexer over the assembler's own tokens and vocabulary."""

from collections.abc import Iterator
from typing import Any, ClassVar

from pygments.lexer import Lexer
from pygments.token import (
    Comment,
    Error,
    Keyword,
    Name,
    Number,
    Operator,
    Punctuation,
    Whitespace,
    _TokenType,
    is_token_subtype,
)

from cwide.redcode.assembler.lines import DIRECTIVE_COMMENT, comment_start
from cwide.redcode.assembler.tokens import Token, tokenise
from cwide.redcode.dialects import GRAMMARS, predefined
from cwide.redcode.includes import INCLUDE
from cwide.redcode.program import MODE_SIGNS, Modifier
from cwide.redcode.target import Dialect, Target

_CONSTANTS = {*predefined(Target()), "CURLINE"}
_HEADER_WORDS = (";redcode", ";name", ";author", ";strategy")


class RedcodeLexer(Lexer):
    name = "Redcode (cwide)"
    aliases: ClassVar[list[str]] = ["cwide", "redcode94"]
    filenames: ClassVar[list[str]] = ["*.red"]

    def __init__(self, dialect: Dialect | str = Dialect.ICWS94, **options: Any) -> None:
        super().__init__(**options)
        self._dialect = Dialect(dialect)
        self._grammar = GRAMMARS[self._dialect]
        self._opcodes = {opcode.name for opcode in self._grammar.opcodes}

    def get_tokens_unprocessed(self, text: str) -> Iterator[tuple[int, _TokenType, str]]:
        position = 0
        for line in text.splitlines(keepends=True):
            for kind, value in self._line(line):
                if value:
                    yield position, kind, value
                    position += len(value)

    def _line(self, line: str) -> Iterator[tuple[_TokenType, str]]:
        end, done, previous, head = comment_start(line, self._dialect), 0, "", True
        for token in tokenise(line[:end]):
            kind = self._kind(token, previous, head)
            yield Whitespace, line[done : token.column - 1]
            yield kind, token.text
            is_keyword = is_token_subtype(kind, Keyword)
            done, head = token.column - 1 + token.length, head and not is_keyword
            ends_verb = token.text != "." and (is_keyword or kind is Name.Attribute)
            previous = "," if ends_verb else token.text
        yield Whitespace, line[done:end]
        directive = DIRECTIVE_COMMENT.match(line) or INCLUDE.match(line)
        special = directive or line.lower().startswith(_HEADER_WORDS)
        yield Comment.Preproc if special else Comment.Single, line[end:]

    def _kind(self, token: Token, previous: str, head: bool) -> _TokenType:
        text, capitals = token.text, token.text.upper()
        if token.is_number:
            return Number.Integer
        if (previous == "." and capitals in Modifier.__members__) or text == ".":
            return Name.Attribute if self._dialect is Dialect.ICWS94 else Error
        if capitals in self._opcodes:
            return Keyword
        if capitals in self._grammar.directives:
            return Keyword.Pseudo
        if token.is_word:
            return Name.Constant if text in _CONSTANTS else Name.Label if head else Name
        if text in MODE_SIGNS and (previous == "," or text not in "<>*"):
            return Name.Decorator
        return Punctuation if text in ",():\\" else Operator if text.isascii() else Error
