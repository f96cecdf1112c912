"""Constants that follow others, as in `back equ 1 ;tune = inverse(step-1)`."""

import re
from collections.abc import Mapping, Sequence

from cwide.arena.constants.marks import EQU, Constant, find_marks, substitute
from cwide.errors import CwideError
from cwide.mars.rules import Rules
from cwide.redcode.assembler.expressions import evaluate
from cwide.redcode.dialects import predefined
from cwide.redcode.steps import inverse

_NAME = re.compile(r"\b[a-z_]\w*\b", re.I)
_INVERSE = re.compile(r"\binverse\s*\(", re.I)
_LONGEST_FORMULA, _DEEPEST = 10_000, 50


class NoInverseError(CwideError):
    """A formula has no value for these constants, so they are not tried."""


def with_values(
    text: str, values: Mapping[str, int], rules: Rules, labels: Mapping[str, int] | None = None
) -> str:
    """Write these values into a source, and then those of the constants that follow them.

    The source may have been edited since the values were found. A label in a formula counts from
    the warrior's first instruction.
    """
    marked = find_marks(text, rules)
    chosen = [constant for constant in marked if constant.name in values and not constant.formula]
    if {constant.name for constant in chosen} != set(values):
        raise CwideError("the source no longer marks the constants that were tuned")
    followers = [constant for constant in marked if constant.formula]
    numbers = [values[constant.name] for constant in chosen]
    if followers:
        formulas = _Formulas(substitute(text, chosen, numbers), followers, rules, labels or {})
        numbers += map(formulas.value_of, followers)
    return substitute(text, [*chosen, *followers], numbers)


class _Formulas:
    def __init__(
        self, text: str, followers: Sequence[Constant], rules: Rules, labels: Mapping[str, int]
    ) -> None:
        equs = (EQU.match(line.partition(";")[0]) for line in text.split("\n"))
        self._texts = {equ["name"]: equ["value"] for equ in equs if equ}
        self._followers = {follower.name: follower for follower in followers}
        self._numbers, self._size = {**labels, **predefined(rules.target(2))}, rules.core_size
        self._values: dict[str, int] = {}

    def value_of(self, follower: Constant) -> int:
        try:
            return self._value(follower, ())
        except NoInverseError:
            raise
        except CwideError as error:
            raise CwideError(
                f"line {follower.line}: ;tune = {follower.formula}: {error}"
            ) from error

    def _value(self, follower: Constant, within: tuple[str, ...]) -> int:
        if follower.name not in self._values:
            formula = self._expanded(follower.formula, (*within, follower.name))
            self._values[follower.name] = self._evaluate(formula)
        return self._values[follower.name]

    def _expanded(self, formula: str, within: tuple[str, ...]) -> str:
        """As in the assembler, an EQU stands for its text."""

        def replacement(found: re.Match[str]) -> str:
            if (name := found[0]) in within or len(within) > _DEEPEST:
                raise CwideError(f"'{name}' depends on itself")
            if name in self._followers:
                return f"({self._value(self._followers[name], within)})"
            return (
                self._expanded(self._texts[name], (*within, name)) if name in self._texts else name
            )

        if len(expanded := _NAME.sub(replacement, formula)) > _LONGEST_FORMULA:
            raise CwideError("it is too long")
        return expanded

    def _evaluate(self, formula: str) -> int:
        while calls := list(_INVERSE.finditer(formula)):
            call, depth = calls[-1], 1
            for end in range(call.end(), len(formula)):
                depth += {"(": 1, ")": -1}.get(formula[end], 0)
                if not depth:
                    break
            if depth:
                raise CwideError("a parenthesis is not closed")
            number = evaluate(formula[call.end() : end], self._numbers)
            if (result := inverse(number, self._size)) is None:
                raise NoInverseError(f"{number} has no inverse in a core of {self._size:,} cells")
            formula = f"{formula[: call.start()]}{result}{formula[end + 1 :]}"
        return evaluate(formula, self._numbers)
