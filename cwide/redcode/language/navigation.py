"""Where names are defined and used, and how to change one."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from cwide.errors import CwideError
from cwide.redcode.assembler.diagnostics import Diagnostic, RelatedPlace, Severity, Span
from cwide.redcode.assembler.tokens import WORD, Token, quoted, spell
from cwide.redcode.dialects import keywords
from cwide.redcode.includes import INCLUDE, path_named
from cwide.redcode.language.fixes import fixed, put
from cwide.redcode.language.parsed import ParsedSource
from cwide.wording import file_name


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
    # The name is a counter or the stem of `name&counter`, so each loop may define it anew.
    places = [label.span for row in source.rows for label in row.labels if label.text == name.text]
    if not places:
        raise CwideError(f"{quoted(name)} is not defined.")
    loops = {row.number for row in source.rows if row.keyword == "FOR"}
    above = [place for place in places if place.line <= line and place.line in loops]
    return above[-1] if above else places[0]


def destination(source: ParsedSource, line: int, column: int) -> RelatedPlace:
    """Return the place that Go to Definition leads to, which may be in another file."""
    text = source.text.split("\n")[line - 1]
    if INCLUDE.match(text):
        return _included_by(source, line, text)
    name = name_at(source, line, column).text
    symbols, elsewhere = source.assembly.symbols, source.assembly.included_names
    if name in elsewhere and (name in symbols.labels or name in symbols.equates):
        return elsewhere[name]
    return RelatedPlace(name, definition(source, line, column))


def _included_by(source: ParsedSource, line: int, text: str) -> RelatedPlace:
    """Return the first problem that the `;include` line brings, or else the top of its file."""
    for problem in by_urgency(source.assembly.diagnostics, line, 1):
        if problem.span.line == line and problem.included:
            return problem.included
    includes = (source.including_warrior or source.source).includes
    own = (included.path for included in includes if included.file == source.source.file)
    path = path_named(text, next(own, ""))
    for included in includes:
        if included.path == path and not included.problem:
            return RelatedPlace(included.path, Span(1), included.file)
    raise CwideError("This file cannot be included.")


def uses(source: ParsedSource, line: int, column: int) -> list[NamedPlace]:
    """Return every place where the name at the cursor stands, including its definition."""
    wanted = name_at(source, line, column).text
    return [
        NamedPlace(str(row.number), " ".join(row.text.split()), name.span)
        for row in source.rows
        for name in row.names
        if name.text == wanted
    ]


def outline(source: ParsedSource) -> list[NamedPlace]:
    """Return every label and EQU, in the order of the text."""
    return [
        NamedPlace(name.text, spell([*row.verb, *row.operands]), name.span)
        for row in source.rows
        if row.verb or not row.operands
        for name, before in zip(row.labels, (None, *row.labels), strict=False)
        if name.is_word and not (before and before.text == "&")
    ]


def rename(source: ParsedSource, line: int, column: int, new: str) -> str:
    """Return the text with the name at the cursor changed in the code, but not in comments."""
    definition(source, line, column)
    old, symbols = name_at(source, line, column), source.assembly.symbols
    if place := source.assembly.included_names.get(old.text):
        raise CwideError(f"{quoted(old)} is defined in {file_name(place.file)}.")
    if not re.fullmatch(WORD, new):
        raise CwideError("A name is made of letters, digits and '_', and starts with no digit.")
    if new.upper() in keywords(source.target.dialect) or new in (*symbols.constants, "CURLINE"):
        raise CwideError(f"'{new}' is a word of Redcode itself.")
    if new != old.text and new in symbols.definitions:
        place = source.assembly.included_names.get(new)
        where = file_name(place.file) if place else f"line {symbols.definitions[new].line}"
        raise CwideError(f"'{new}' is already defined, in {where}.")
    lines = source.text.split("\n")
    for use in reversed(uses(source, line, column)):
        lines[use.span.line - 1] = put(lines[use.span.line - 1], use.span, new)
    text = "\n".join(lines)
    if not source.means_the_same(text):
        if source.including_warrior or source.source.includes:
            raise CwideError(f"Renaming {quoted(old)} would change the code: another file uses it.")
        raise CwideError(
            f"Renaming {quoted(old)} would change the code: "
            f"'&' builds one of the names, or '{new}' is in use."
        )
    return text


def by_urgency(problems: Iterable[Diagnostic], line: int, column: int) -> list[Diagnostic]:
    """Put this line's problems first, then errors, then warnings, each from the nearest on."""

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
    """Make the most urgent fix, and return the new text with a description of the change."""
    nearest = by_urgency(source.checked_assembly.diagnostics, line, column)
    if not (fix := next((problem.fix for problem in nearest if problem.fix), None)):
        raise CwideError("No problem has a suggested fix.")
    at = fix.span
    old = source.text.split("\n")[at.line - 1][at.column - 1 :][: at.length]
    done = f"changed '{old}' to" if old else "added"
    return fixed(source.text, fix), f"Line {at.line}: {done} '{fix.text.strip()}'"
