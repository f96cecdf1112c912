"""Where names are defined and used, and how to change one."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from cwide.errors import CwideError
from cwide.redcode.assembler.diagnostics import Diagnostic, Severity, Span
from cwide.redcode.assembler.tokens import WORD, Token, quoted, spell
from cwide.redcode.dialects import keywords
from cwide.redcode.language.parsed import ParsedSource


class NamedPlace(NamedTuple):
    title: str
    detail: str
    span: Span


def name_at(source: ParsedSource, line: int, column: int) -> Token:
    names = (name for row in source.rows if row.number == line for name in row.names)
    name = next((name for name in names if name.span.holds(line, column)), None)
    if name is None or name.text.upper() in keywords(source.target.dialect):
        raise CwideError("Put the cursor on a label or on the name of an EQU.")
    return name


def definition(source: ParsedSource, line: int, column: int) -> Span:
    name, symbols = name_at(source, line, column), source.assembly.symbols
    if name.text in symbols.labels or name.text in symbols.equates:
        return symbols.definitions[name.text].span
    if name.text in symbols.constants or name.text == "CURLINE":
        raise CwideError(f"{quoted(name)} is predefined.")
    # A counter, or the stem of `name&counter`: each loop may define it anew.
    places = [label.span for row in source.rows for label in row.labels if label.text == name.text]
    if not places:
        raise CwideError(f"{quoted(name)} is not defined.")
    loops = {row.number for row in source.rows if row.keyword == "FOR"}
    above = [place for place in places if place.line <= line and place.line in loops]
    return above[-1] if above else places[0]


def uses(source: ParsedSource, line: int, column: int) -> list[NamedPlace]:
    """The definition is among them."""
    wanted = name_at(source, line, column).text
    return [
        NamedPlace(str(row.number), " ".join(row.text.split()), name.span)
        for row in source.rows
        for name in row.names
        if name.text == wanted
    ]


def outline(source: ParsedSource) -> list[NamedPlace]:
    """Every label and EQU, in the order of the text."""
    return [
        NamedPlace(name.text, spell([*row.verb, *row.operands]), name.span)
        for row in source.rows
        if row.verb or not row.operands
        for name, before in zip(row.labels, (None, *row.labels), strict=False)
        if name.is_word and not (before and before.text == "&")
    ]


def rename(source: ParsedSource, line: int, column: int, new: str) -> str:
    """The text with that name changed wherever it is code. Comments stay as they are."""
    definition(source, line, column)
    old, symbols = name_at(source, line, column), source.assembly.symbols
    if not re.fullmatch(WORD, new):
        raise CwideError("A name is made of letters, digits and '_', and starts with no digit.")
    if new.upper() in keywords(source.target.dialect) or new in (*symbols.constants, "CURLINE"):
        raise CwideError(f"'{new}' is a word of Redcode itself.")
    if new != old.text and new in symbols.definitions:
        raise CwideError(f"'{new}' is already defined, in line {symbols.definitions[new].line}.")
    lines = source.text.split("\n")
    for place in reversed(uses(source, line, column)):
        lines[place.span.line - 1] = _put(lines[place.span.line - 1], place.span, new)
    text = "\n".join(lines)
    if not source.means_the_same(text):
        raise CwideError(
            f"Renaming {quoted(old)} would change the code: "
            f"'&' builds one of the names, or '{new}' is in use."
        )
    return text


def by_urgency(problems: Iterable[Diagnostic], line: int, column: int) -> list[Diagnostic]:
    """Those on this line, then errors, then warnings; each from the nearest on."""

    def distance(problem: Diagnostic) -> tuple[bool, bool, int, int]:
        lines = abs(problem.span.line - line)
        return (
            lines > 0,
            problem.severity is Severity.WARNING,
            lines,
            abs(problem.span.column - column),
        )

    return sorted(problems, key=distance)


def apply_fix(source: ParsedSource, line: int, column: int) -> tuple[str, str]:
    """The text with the most urgent fix made, and what was done."""
    nearest = by_urgency(source.assembly.diagnostics, line, column)
    if not (fix := next((problem.fix for problem in nearest if problem.fix), None)):
        raise CwideError("No problem has a suggested fix.")
    lines, at = source.text.split("\n"), fix.span
    old = lines[at.line - 1][at.column - 1 :][: at.length]
    lines[at.line - 1] = _put(lines[at.line - 1], at, fix.text)
    done = f"changed '{old}' to" if old else "added"
    return "\n".join(lines), f"Line {at.line}: {done} '{fix.text.strip()}'"


def _put(line: str, span: Span, new: str) -> str:
    return line[: span.column - 1] + new + line[span.column - 1 + span.length :]
