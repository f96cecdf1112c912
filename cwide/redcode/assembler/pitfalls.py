"""Other readings of an expression, to compare with the true one."""

from collections.abc import Iterator
from dataclasses import dataclass

from cwide.redcode.assembler.expressions import is_binary
from cwide.redcode.assembler.tokens import Token, Tokens


def bracketed(tokens: Tokens, first: int, last: int) -> list[Token]:
    opening, closing = (tokens[first]._replace(text=sign) for sign in "()")
    return [*tokens[:first], opening, *tokens[first : last + 1], closing, *tokens[last + 1 :]]


def loose_equates(tokens: Tokens) -> Iterator[tuple[Token, int, int]]:
    """Yield each use of an EQU whose operators could bind to what is around it. The numbers are the
    indices of its first and last tokens.
    """
    reach: dict[int, tuple[Token, int, int]] = {}
    for index, token in enumerate(tokens):
        for use in token.uses():
            reach[id(use)] = use, reach.get(id(use), (use, index))[1], index
    for use, first, last in reach.values():
        before = tokens[first - 1].text if first else "("
        after = tokens[last + 1].text if last + 1 < len(tokens) else ")"
        exposed = before not in ("(", "+") or after not in (")", "+", "-")
        if exposed and _has_bare_operator(tokens[first : last + 1]):
            yield use, first, last


def _has_bare_operator(tokens: Tokens) -> bool:
    depth = 0
    for token in tokens[:-1]:
        depth += (token.text == "(") - (token.text == ")")
        if not depth and token is not tokens[0] and is_binary(token.text):
            return True
    return False


@dataclass
class _Sum:
    """The terms so far within one pair of brackets."""

    minus: int | None = None
    """The index at which the last term begins, if that term is subtracted."""
    product: bool = False
    grouping: bool = False


def as_in_pmars_092(tokens: Tokens) -> tuple[Token, list[Token]] | None:
    """Regroup the tokens as pMARS 0.9.2 does, which reads `20-2*3-4` as `20-(2*3-4)`."""
    result: list[Token] = []
    sums, culprit, after_value = [_Sum()], None, False
    for token in (*tokens, tokens[-1]._replace(text=")")):
        text, current = token.text, sums[-1]
        if after_value and text in ("*", "/", "%"):
            current.product = True
        elif after_value:
            groups = text in ("+", "-") and current.minus is not None and current.product
            if current.grouping:
                result.append(token._replace(text=")"))
            elif groups and current.minus is not None:
                culprit = culprit or result[current.minus - 1]
                result.insert(current.minus, token._replace(text="("))
            grouping = groups and not current.grouping
            minus = len(result) + 1 if text == "-" and not grouping else None
            sums[-1] = _Sum(minus, False, grouping)
        if text == "(":
            sums.append(_Sum())
        elif text == ")":
            sums.pop()
        result.append(token)
        after_value = text == ")" or token.is_word or token.is_number
    return (culprit, result[:-1]) if culprit else None
