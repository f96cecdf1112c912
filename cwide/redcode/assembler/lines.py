"""Cut a text into lines of tokens, dropping comments and joining continued lines."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cwide.redcode import limits
from cwide.redcode.assembler.diagnostics import LimitError, Span
from cwide.redcode.assembler.tokens import Token, tokenise
from cwide.redcode.dialects import GRAMMARS
from cwide.redcode.header import extent
from cwide.redcode.includes import INCLUDE
from cwide.redcode.target import Dialect

DIRECTIVE_COMMENT = re.compile(
    r"\s*;\s*(?:(assert)\b|(break|trace|debug)(?:\s+(off|static))?\s*(?:;|$))", re.IGNORECASE
)
_UNQUOTED_INCLUDE = re.compile(r"\s*;include\s+(['<“]?[^\s\"]{1,200}\.(?:inc|red|rc)['>”]?)\s*")
_SLASH_OR_BRACKET = re.compile(r"[()]|(?<!\S)/")


class TokenLine(NamedTuple):
    tokens: list[Token]
    directive: str = ""
    """The directive in a comment, such as `assert` or `trace off`. It is `signature` for `-- `."""


def comment_start(text: str, dialect: Dialect) -> int:
    """Return the index at which the comment begins, or the line's length if it has none."""
    end = len(text.partition(";")[0].partition("\0")[0])
    if GRAMMARS[dialect].slash_comments:
        depth = 0
        for found in _SLASH_OR_BRACKET.finditer(text, 0, end):
            if found[0] == "/" and depth <= 0:
                return found.start()
            depth += (found[0] == "(") - (found[0] == ")")
    return end


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Return the warrior's lines, with their numbers in the whole text."""
    start, end = extent(text)
    return enumerate(text[start:end].split("\n"), text.count("\n", 0, start) + 1)


def split_lines(text: str, dialect: Dialect) -> list[TokenLine]:
    lines: list[TokenLine] = []
    continued, total = False, 0
    for number, written in numbered_lines(text):
        if not written and not continued:
            continue
        line, continues = _read(written, number, dialect)
        if continued and not line.directive:
            lines[-1].tokens.extend(line.tokens)
        elif line.tokens:
            lines.append(line)
        continued = continues and (continued or bool(line.tokens))
        for token in line.tokens if len(written) > limits.WORD else ():
            token.check_length()
        total += len(line.tokens)
        if total > limits.EXPANSION:
            message = f"the code has over {limits.EXPANSION:,} words and signs"
            raise LimitError(message, Span(number))
    return lines


def _read(text: str, number: int, dialect: Dialect) -> tuple[TokenLine, bool]:
    """Return the line's tokens, and whether a backslash continues it."""
    if found := DIRECTIVE_COMMENT.match(text):
        before, _, comment = text.partition(";")
        tokens = tokenise(f"{before} {comment.partition(';')[0]}", number)
        return TokenLine(tokens, " ".join(filter(None, found.groups())).lower()), False
    if INCLUDE.match(text):
        written = text.strip()
        return TokenLine(
            [Token(written, number, text.index(";") + 1, len(written))], "include"
        ), False
    if found := _UNQUOTED_INCLUDE.fullmatch(text):
        path = Token(found[1], number, found.start(1) + 1, len(found[1]))
        return TokenLine([path], "unquoted include"), False
    if text.rstrip() == "--":
        return TokenLine(tokenise(text, number), "signature"), False
    code = text[: comment_start(text, dialect)]
    continues = code == text and code.rstrip().endswith("\\")
    return TokenLine(tokenise(code.rstrip()[:-1] if continues else code, number)), continues
