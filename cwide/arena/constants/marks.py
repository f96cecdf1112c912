"""The EQU constants that a source marks for tuning, as in `step equ 3044 ;tune 4..7996 by 4`."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from cwide.errors import CwideError
from cwide.mars.rules import Rules, require_range
from cwide.redcode.assembler.expressions import evaluate
from cwide.redcode.dialects import predefined
from cwide.redcode.steps import best_steps

EXAMPLE = "step equ 3044 ;tune 1..7999"

EQU = re.compile(r"\s*(?P<name>[a-z_]\w*)(?:\s*:\s*|\s+)equ\s+(?P<value>\S(?:.*\S)?)", re.I)
_MARK = re.compile(r";tune\b([^;]*)", re.I)
_RANGE = re.compile(r"(.+?)\.\.(.+?)(?:\bby\b(.+))?", re.I)
_BEST = re.compile(r"(?:best\s+(\d{1,6})\s+)?mod\s+(.+)", re.I)
_USUAL_BEST, _MOST_LISTED, _LARGEST = 20, 100_000, 10**9

Choices = range | tuple[int, ...]


@dataclass(frozen=True)
class Constant:
    name: str
    line: int
    """The line counts from 1."""
    column: int
    """The column at which `written` starts, from 0."""
    written: str
    choices: Choices = ()
    formula: str = ""
    """The expression of a `;tune = …`. Such a constant follows the others, and has no choices."""
    core_size: int = 1

    def nearest(self, value: int) -> int:
        """Return the value if it is a choice, as -30 is of 1..7999, or else the nearest choice."""
        choices = self.choices
        if value in choices or (value < 0 and value + self.core_size in choices):
            return value
        if isinstance(choices, range):
            at = round((value - choices.start) / choices.step)
            return choices[min(max(at, 0), len(choices) - 1)]
        return min(choices, key=lambda choice: abs(choice - value))


def find_constants(text: str, rules: Rules) -> tuple[Constant, ...]:
    """Return the constants whose values can be chosen."""
    return tuple(constant for constant in find_marks(text, rules) if not constant.formula)


def find_marks(text: str, rules: Rules) -> tuple[Constant, ...]:
    """Return every marked constant, those that follow others too."""
    constants = []
    for number, line in enumerate(text.split("\n"), 1):
        if not (mark := _MARK.search(line)):
            continue
        code = line.partition(";")[0]
        if equ := EQU.match(code):
            place, order = (equ["name"], number, equ.start("value"), equ["value"]), mark[1].strip()
            if order.startswith("="):
                constants.append(Constant(*place, formula=order[1:].strip() or "?"))
            else:
                constants.append(
                    Constant(*place, _choices(order, rules, number), core_size=rules.core_size)
                )
        elif mark.start() == len(code):  # further on in a comment, it is prose
            raise CwideError(f"line {number}: ;tune must follow an EQU, as in `{EXAMPLE}`")
    return tuple(constants)


def require_constants(
    label: str, text: str, rules: Rules, only: Sequence[str] = ()
) -> tuple[Constant, ...]:
    """Return the constants to vary: those named in `only`, or else all."""
    if not (constants := find_constants(text, rules)):
        raise CwideError(f"{label} marks no constant; mark one like this:  {EXAMPLE}")
    names = [constant.name for constant in constants]
    for name in only:
        if name not in names:
            raise CwideError(
                f"'{name}' cannot be varied in {label}; choose from {', '.join(names)}"
            )
    return tuple(constant for constant in constants if constant.name in only or not only)


def parse_names(text: str) -> tuple[str, ...]:
    return tuple(text.replace(",", " ").split())


def named(constants: Sequence[Constant], values: Sequence[int]) -> dict[str, int]:
    return {constant.name: value for constant, value in zip(constants, values, strict=True)}


def combinations(constants: Sequence[Constant]) -> int:
    return math.prod(len(constant.choices) for constant in constants)


def _choices(text: str, rules: Rules, line: int) -> Choices:
    if not text:
        return range(1, rules.core_size)
    try:
        parts = [_part(part.strip(), rules) for part in text.split(",")]
    except CwideError as error:
        raise CwideError(
            f"line {line}: {text[:40]!r} is not a range such as 4..7996 by 4, "
            f"a list such as 3044,2936, or step sizes such as best 20 mod 4: {error}"
        ) from error
    if not all(parts):
        raise CwideError(f"line {line}: the range {text} has no values")
    if len(parts) > 1 and sum(map(len, parts)) > _MOST_LISTED:
        raise CwideError(f"line {line}: a list may have at most {_MOST_LISTED:,} values")
    choices = parts[0] if len(parts) == 1 else tuple(dict.fromkeys(chain(*parts)))
    if isinstance(choices, tuple) and len(choices) == 1 and not _BEST.fullmatch(text):
        raise CwideError(
            f"line {line}: {text[:40]!r} is not a range such as 4..7996 by 4, or a list"
        )
    return choices


def _part(text: str, rules: Rules) -> Choices:
    def number(expression: str) -> int:
        value = evaluate(expression, predefined(rules.target(2)))
        require_range("a value", value, -_LARGEST, _LARGEST)
        return value

    size = rules.core_size
    if best := _BEST.fullmatch(text):
        steps = best_steps(size, number(best[2]))[: int(best[1] or _USUAL_BEST)]
        return tuple(dict.fromkeys(way for step in steps for way in (step, size - step)))
    if found := _RANGE.fullmatch(text):
        stride = number(found[3] or "1")
        return range(number(found[1]), number(found[2]) + 1, stride) if stride > 0 else ()
    return (number(text),)


def describe(constant: Constant) -> str:
    if constant.formula:
        return f"= {constant.formula}"
    choices = constant.choices
    if isinstance(choices, tuple):
        more = f" and {len(choices) - 3:,} more" if choices[4:] else ""
        return ",".join(map(str, choices[: 3 if more else 4])) + more
    return f"{choices[0]}..{choices[-1]}" + (f" by {choices.step}" if choices.step > 1 else "")


def substitute(text: str, constants: Sequence[Constant], values: Sequence[int]) -> str:
    """Write values into `text`, which must be the text that `constants` were found in."""
    lines = text.split("\n")
    for constant, value in zip(constants, values, strict=True):
        line, start = lines[constant.line - 1], constant.column
        tail = line[start + len(constant.written) :]
        comment = tail.lstrip(" ")
        # A comment that was lined up with spaces stays in its column.
        width = len(line) - len(comment) - start - 1
        new = f"{value:<{width}} " if comment != tail else str(value)
        lines[constant.line - 1] = line[:start] + new + comment
    return "\n".join(lines)


def toggle_mark(text: str, line: int, core_size: int) -> str:
    """Mark the EQU on this line for tuning over the whole core, or take its mark away."""
    lines = text.split("\n")
    old = lines[line - 1]
    if not EQU.match(old.partition(";")[0]):
        raise CwideError(f"only an EQU can be tuned, as in `{EXAMPLE}`")
    if _MARK.search(old):
        lines[line - 1] = _MARK.sub("", old).rstrip()
    else:
        lines[line - 1] = f"{old.rstrip()} ;tune 1..{core_size - 1}"
    return "\n".join(lines)
