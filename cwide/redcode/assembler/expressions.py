"""Integer expressions, with the operators of pMARS."""

import operator
import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from cwide.errors import CwideError
from cwide.redcode import limits
from cwide.redcode.assembler.diagnostics import StatementError
from cwide.redcode.assembler.tokens import TOKEN, WORD, Token, Tokens, quoted, tokenise


def _divide(left: int, right: int) -> int:
    quotient = abs(left) // abs(right)
    return quotient if (left < 0) == (right < 0) else -quotient


def _remainder(left: int, right: int) -> int:
    return left % abs(right) if left >= 0 else -(-left % abs(right))


BINARY: dict[str, tuple[int, Callable[[int, int], int]]] = {
    "*": (6, operator.mul),
    "/": (6, _divide),
    "%": (6, _remainder),
    "+": (5, operator.add),
    "-": (5, operator.sub),
    "==": (4, operator.eq),
    "!=": (4, operator.ne),
    "<": (4, operator.lt),
    ">": (4, operator.gt),
    "<=": (4, operator.le),
    ">=": (4, operator.ge),
    "&&": (3, lambda left, right: bool(left and right)),
    "||": (2, lambda left, right: bool(left or right)),
}
UNARY: dict[str, Callable[[int], int]] = {"-": operator.neg, "+": operator.pos, "!": operator.not_}
BRACKET, ASSIGNMENT, PREFIX, NUMBER, NAME = 0, 1, 7, 8, 9
"""The kinds of step. A binary operator's kind is its precedence, which lies between 1 and 7."""
_WITH_DOTS = re.compile(rf"{WORD}(?:\.{WORD})+|{TOKEN.pattern}")
_DASHES = "\u2212\u2010\u2011\u2012\u2013\u2014\u00ad"

Steps = list[tuple[int, Token]]


def is_binary(text: str) -> bool:
    return text in BINARY


def is_register(token: Token) -> bool:
    return len(token.text) == 1 and token.text.isalpha() and token.is_word


def stray(token: Token, where: str) -> StatementError:
    """Name a token that cannot stand where it does, even if it is invisible or a look-alike."""
    if token.text.isascii() and token.text.isprintable():
        return token.error(f"{quoted(token)} cannot stand {where}")
    character = next((one for one in token.text if not one.isascii()), token.text[0])
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    if len(token.text) > 1:
        return token.error(f"{quoted(token)} has the character {name}, which is not Redcode")
    if token.text in _DASHES:
        return token.error(f"'{token.text}' is a typographic minus ({name}): type '-'", "-")
    return token.error(f"the character {name} is not Redcode")


def parse(tokens: Tokens) -> Steps:
    """Put an expression into postfix order."""
    steps: Steps = []
    waiting: Steps = []
    wants_value, depth = True, 0
    for index, token in enumerate(tokens):
        text = token.text
        if wants_value:
            if token.is_number or token.is_word:
                steps.append((NAME if token.is_word else NUMBER, token))
                wants_value = False
            elif text in UNARY or text == "(":
                waiting.append((BRACKET if text == "(" else PREFIX, token))
                depth += text == "("
                if depth > limits.NESTING:
                    raise tokens[0].error(f"brackets nest more than {limits.NESTING} deep")
            else:
                raise stray(token, "where a number or a label should be")
        elif text in BINARY:
            level = BINARY[text][0]
            while waiting and waiting[-1][0] >= level:
                steps.append(waiting.pop())
            waiting.append((level, token))
            wants_value = True
        elif text == ")" and depth:
            while (step := waiting.pop())[0] != BRACKET:
                steps.append(step)
            depth -= 1
        elif text == "=" and is_register(tokens[index - 1]):
            waiting.append((ASSIGNMENT, steps.pop()[1]))
            wants_value = True
        elif text == "=":
            raise token.error("only a one-letter register can be assigned; '==' compares", "==")
        elif token.is_word or token.is_number or text == "(":
            raise token.error(f"an operator or a comma is missing before {quoted(token)}")
        else:
            raise token.error("')' has no '('") if text == ")" else stray(token, "after a value")
    if wants_value:
        raise tokens[-1].error(f"a value is missing after {quoted(tokens[-1])}")
    if depth:
        raise next(token for kind, token in waiting if kind == BRACKET).error("'(' has no ')'")
    return steps + waiting[::-1]


def run(steps: Steps, look_up: Callable[[Token], int], registers: dict[str, int]) -> int:
    stack: list[int] = []
    for kind, token in steps:
        if kind == NUMBER:
            digits = token.text.lstrip("0")
            value = int(digits or "0") if len(digits) < 20 else limits.NUMBER + 1
        elif kind == NAME:
            value = look_up(token)
        elif kind == PREFIX:
            value = int(UNARY[token.text](stack.pop()))
        elif kind == ASSIGNMENT:
            value = registers[token.text.lower()] = stack.pop()
        else:
            right = stack.pop()
            if not right and token.text in "/%":
                raise token.error("division by zero")
            value = int(BINARY[token.text][1](stack.pop(), right))
        stack.append(check_range(value, token))
    return stack[0]


def check_range(value: int, token: Token) -> int:
    if abs(value) > limits.NUMBER:
        raise token.error("the number is too large: the limit is 2**63 - 1")
    return value


@dataclass(frozen=True)
class Expression:
    """An address, condition or score formula. Its names may have dots in them."""

    steps: Steps

    @property
    def names(self) -> set[str]:
        assigned = {token.text for kind, token in self.steps if kind == ASSIGNMENT}
        return {token.text for kind, token in self.steps if kind == NAME} - assigned

    def evaluate(self, names: Mapping[str, int]) -> int:
        registers: dict[str, int] = {}

        def look_up(token: Token) -> int:
            if token.text.lower() in registers:
                return registers[token.text.lower()]
            if token.text not in names:
                raise token.error(f"{quoted(token)} is not a known name")
            return names[token.text]

        try:
            return run(self.steps, look_up, registers)
        except StatementError as error:
            raise CwideError(error.message) from None


def compile_expression(text: str) -> Expression:
    if not text.strip():
        raise CwideError("the expression is empty")
    try:
        return Expression(parse(tokenise(text, pattern=_WITH_DOTS)))
    except StatementError as error:
        raise CwideError(error.message) from None


def evaluate(text: str, names: Mapping[str, int]) -> int:
    return compile_expression(text).evaluate(names)
