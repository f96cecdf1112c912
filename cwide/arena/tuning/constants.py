"""The EQU constants that a source marks for tuning, as in `step equ 3044 ;tune 4..7996 by 4`."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from cwide.errors import CwideError

EXAMPLE = "step equ 3044 ;tune 1..7999"

_EQU = re.compile(r"\s*(?P<name>[a-z_]\w*)(?:\s*:\s*|\s+)equ\s+(?P<value>\S(?:.*\S)?)", re.I)
_MARK = re.compile(r";tune\b([^;]*)", re.I)
_RANGE = re.compile(r"(-?\d{1,9})\s*\.\.\s*(-?\d{1,9})(?:\s+by\s+(\d{1,9}))?", re.I)


@dataclass(frozen=True)
class Constant:
    name: str
    line: int
    """From 1."""
    column: int
    """Where `written` starts, from 0."""
    written: str
    choices: range


def find_constants(text: str, core_size: int) -> tuple[Constant, ...]:
    constants = []
    for number, line in enumerate(text.split("\n"), 1):
        if not (mark := _MARK.search(line)):
            continue
        code = line.partition(";")[0]
        if equ := _EQU.match(code):
            choices = _choices(mark[1].strip(), core_size, number)
            constants.append(
                Constant(equ["name"], number, equ.start("value"), equ["value"], choices)
            )
        elif mark.start() == len(code):  # further on in a comment, it is prose
            raise CwideError(f"line {number}: ;tune must follow an EQU, as in `{EXAMPLE}`")
    return tuple(constants)


def require_constants(label: str, text: str, core_size: int) -> tuple[Constant, ...]:
    if not (constants := find_constants(text, core_size)):
        raise CwideError(f"{label} marks no constant; mark one like this:  {EXAMPLE}")
    return constants


def combinations(constants: Sequence[Constant]) -> int:
    return math.prod(len(constant.choices) for constant in constants)


def _choices(text: str, core_size: int, line: int) -> range:
    if not text:
        return range(1, core_size)
    if not (found := _RANGE.fullmatch(text)):
        raise CwideError(f"line {line}: {text[:40]!r} is not a range such as 4..7996 by 4")
    first, last, stride = int(found[1]), int(found[2]), int(found[3] or 1)
    if first > last or not stride:
        raise CwideError(f"line {line}: the range {text} has no values")
    return range(first, last + 1, stride)


def describe(choices: range) -> str:
    return f"{choices[0]}..{choices[-1]}" + (f" by {choices.step}" if choices.step > 1 else "")


def substitute(text: str, constants: Sequence[Constant], values: Sequence[int]) -> str:
    """`constants` must have been found in this very text."""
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
    if not _EQU.match(old.partition(";")[0]):
        raise CwideError(f"only an EQU can be tuned, as in `{EXAMPLE}`")
    if _MARK.search(old):
        lines[line - 1] = _MARK.sub("", old).rstrip()
    else:
        lines[line - 1] = f"{old.rstrip()} ;tune {describe(range(1, core_size))}"
    return "\n".join(lines)
