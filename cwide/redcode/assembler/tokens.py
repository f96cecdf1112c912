"""The words, numbers and signs of a line."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from cwide.redcode import limits
from cwide.redcode.assembler.diagnostics import Fix, LimitError, RelatedPlace, Span, StatementError

WORD = r"[A-Za-z_][A-Za-z0-9_]*"
# The first choice matches a word with non-ASCII letters, so that an error can quote it whole.
TOKEN = re.compile(rf"(?:{WORD})?[^\W\x00-\x7f]\w*|{WORD}|[0-9]+|[=!<>]=|&&|\|\||\S")
_WORD_START = frozenset("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_")
_DIGITS = frozenset("0123456789")
_MOST_NOTES = 4


class Token(NamedTuple):
    text: str
    line: int
    column: int
    length: int
    """The length in the source, which differs from the text's for a counter or a joined name."""
    spaced: bool = True
    """Blanks come before the token."""
    use: "Token | None" = None
    """The name of the EQU that put the token here."""

    @property
    def is_word(self) -> bool:
        return self.text[0] in _WORD_START and self.text.isascii()

    @property
    def is_number(self) -> bool:
        return self.text[0] in _DIGITS

    @property
    def span(self) -> Span:
        return Span(self.line, self.column, self.length)

    def uses(self) -> list["Token"]:
        """Return the EQU names that led to this token, innermost first."""
        chain, use = [], self.use
        while use:
            chain.append(use)
            use = use.use
        return chain

    @property
    def outermost(self) -> "Token":
        return self.uses()[-1] if self.use else self

    def check_length(self) -> None:
        if len(self.text) > limits.WORD:
            raise LimitError(f"a name or number has over {limits.WORD:,} characters", self.span)

    def error(self, message: str, fix: str | None = None) -> StatementError:
        uses = self.uses()
        shown = uses if len(uses) <= _MOST_NOTES else [*uses[: _MOST_NOTES - 1], uses[-1]]
        notes = tuple(RelatedPlace(f"in '{use.text}', used here", use.span) for use in shown)
        return StatementError(
            message, self.span, notes, None if fix is None else Fix(self.span, fix)
        )


Tokens = Sequence[Token]


def tokenise(
    code: str, line: int = 1, start: int = 0, pattern: re.Pattern[str] = TOKEN
) -> list[Token]:
    """Cut code into tokens. This stops past the limit, which the assembler then reports."""
    tokens, end = [], -1
    for found in islice(pattern.finditer(code, start), limits.EXPANSION + 1):
        begin = found.start()
        spaced, end = begin != end, found.end()
        tokens.append(Token(found[0], line, begin + 1, end - begin, spaced))
    return tokens


def spell(tokens: Tokens) -> str:
    return "".join(f" {token.text}" if token.spaced else token.text for token in tokens).strip()


def quoted(token: Token) -> str:
    """Quote a token for a message, shortened if it is very long."""
    return f"'{token.text}'" if len(token.text) <= 40 else f"'{token.text[:40]}…'"
