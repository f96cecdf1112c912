"""Cut a statement's operands apart, and each into its mode and its expression."""

from typing import NamedTuple

from cwide.redcode.assembler.diagnostics import StatementError
from cwide.redcode.assembler.expressions import is_binary
from cwide.redcode.assembler.symbols import NEW_LINE, insertion
from cwide.redcode.assembler.tokens import Token, Tokens
from cwide.redcode.program import MODE_SIGNS

_SIGNS = frozenset(MODE_SIGNS)


class Operand(NamedTuple):
    mode: Token | None
    expression: Tokens

    @property
    def first(self) -> Token:
        return self.mode or self.expression[0]


def split_operands(tokens: Tokens, blanks_separate: bool) -> list[Operand]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.text == NEW_LINE:
            use = token.outermost
            raise use.error(f"'{use.text}' has several lines, so it must be defined above its use")
        if token.text != ",":
            parts[-1].append(token)
        elif not parts[-1] or token is tokens[-1]:
            raise token.error(f"an operand is missing {'after' if parts[-1] else 'before'} ','")
        else:
            parts.append([])
    if len(parts) == 1 and blanks_separate:
        parts = split_at_blanks(tokens)
    return [
        Operand(part[0], part[1:]) if part[0].text in _SIGNS else Operand(None, part)
        for part in parts
        if part
    ]


def split_at_blanks(tokens: Tokens) -> list[list[Token]]:
    """Split operands at the line's own blanks, and not at those within an EQU's text."""
    parts: list[list[Token]] = [[]]
    depth, previous = 0, None
    for token in tokens:
        place = token.outermost
        lone_sign = len(parts[-1]) == 1 and parts[-1][0].text in _SIGNS
        if parts[-1] and not depth and not lone_sign and _blank_between(previous, token, place):
            parts.append([])
        parts[-1].append(token)
        depth += (token.text == "(") - (token.text == ")")
        previous = token
    return parts


def _blank_between(previous: Token | None, token: Token, place: Token) -> bool:
    if previous is None or previous.outermost is not place:
        return place.spaced
    # Both tokens come from one EQU, which may hold two operands or a whole instruction.
    signed = token.text in ("+", "-") or not is_binary(token.text) or token.text in _SIGNS
    return token.spaced and signed and not is_binary(previous.text)


def missing_comma(tokens: Tokens) -> StatementError | None:
    """Return an error if the 1984 and 1988 standards would read these tokens as two operands."""
    parts = split_at_blanks(tokens)
    if len(parts) != 2 or is_binary(parts[0][-1].text):
        return None
    error = parts[1][0].error("a comma is missing between the operands")
    error.fix = insertion(parts[0][-1], ",")
    return error
