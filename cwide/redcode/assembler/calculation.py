"""Expressions that are prepared once, to be evaluated many thousands of times."""

from collections.abc import Callable
from itertools import repeat

from cwide.redcode import limits
from cwide.redcode.assembler.expressions import (
    ASSIGNMENT,
    BINARY,
    NAME,
    NUMBER,
    PREFIX,
    UNARY,
    Steps,
    check_range,
    run,
)
from cwide.redcode.assembler.tokens import Token

Calculation = Callable[[], int]

MOST_STEPS = 300
"""The longest expression that is prepared, since each step may nest a call."""


def prepare(
    steps: Steps, reader: Callable[[Token], Calculation], registers: dict[str, int]
) -> Calculation:
    """Return a function that gives what `run` would, but faster. `reader` looks up the names."""
    stack: list[Calculation] = []
    for step in steps:
        kind, token = step
        if kind == NUMBER:
            stack.append(constant(run([step], lambda _: 0, {})))
        elif kind == NAME:
            stack.append(reader(token))
        elif kind == PREFIX:
            stack.append(_prefixed(UNARY[token.text], stack.pop()))
        elif kind == ASSIGNMENT:
            stack.append(_assigned(registers, token.text.lower(), stack.pop()))
        else:
            right = stack.pop()
            stack.append(_combined(token, stack.pop(), right))
    return stack[0]


def constant(value: int) -> Calculation:
    return repeat(value).__next__


def _prefixed(operation: Callable[[int], int], operand: Calculation) -> Calculation:
    return lambda: int(operation(operand()))


def _assigned(registers: dict[str, int], name: str, value: Calculation) -> Calculation:
    def assign() -> int:
        registers[name] = result = value()
        return result

    return assign


def _combined(token: Token, left: Calculation, right: Calculation) -> Calculation:
    operation, most = BINARY[token.text][1], limits.NUMBER

    def combine() -> int:
        try:
            value = operation(left(), right())
        except ZeroDivisionError:
            raise token.error("division by zero") from None
        return value if -most <= value <= most else check_range(value, token)

    return combine
