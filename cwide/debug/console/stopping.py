"""Commands that set and manage breakpoints and watchpoints."""

import re
from dataclasses import replace
from functools import partial

from cwide.debug.breakpoints import WATCHES, Breakpoint, BreakpointKind
from cwide.debug.console.command import (
    Command,
    UsageError,
    after_keyword,
    copies_note,
    first_word,
    no_arguments,
    whole_number,
)
from cwide.debug.debugger import Debugger
from cwide.debug.names import parse_warrior
from cwide.redcode.source import SourceLine

_CLAUSE = re.compile(r"\s(if|by|hit)(?:\s|$)", re.IGNORECASE)


def _break(debugger: Debugger, text: str) -> str:
    place, clauses = _split(text)
    word, rest = first_word(place.lower())
    if line := _line(debugger, place):
        point = Breakpoint(BreakpointKind.LINE, line=line)
    elif word == "death" and not rest:
        point = Breakpoint(BreakpointKind.DEATH)
    elif word == "processes" and rest:
        point = Breakpoint(BreakpointKind.PROCESSES, count=whole_number(rest, 1))
    else:
        point = Breakpoint(BreakpointKind.EXECUTE, place)
    return _add(debugger, point, clauses) + copies_note(debugger.session, point.cells, "break")


def _watch(debugger: Debugger, text: str) -> str:
    place, clauses = _split(text)
    if cells := after_keyword("pspace", place):
        return _add(debugger, Breakpoint(BreakpointKind.PSPACE, cells), clauses)
    (word, rest), kind = first_word(place), BreakpointKind.WRITE
    if word.lower() in [kind.value for kind in WATCHES]:
        kind, place = BreakpointKind(word.lower()), rest
    line = _line(debugger, place)
    added = _add(debugger, Breakpoint(kind, "" if line else place, line), clauses)
    return added + copies_note(debugger.session, place, f"watch {kind.value}")


def _line(debugger: Debugger, place: str) -> SourceLine | None:
    file, _, number = place.rpartition(":")
    sources = debugger.session.match.sources
    source = next((s for s in sources if file in (s.file, s.file_name)), None)
    return SourceLine(source, whole_number(number, 1)) if source else None


def _split(text: str) -> tuple[str, dict[str, str]]:
    place, *rest = (part.strip() for part in _CLAUSE.split(text))
    clauses = dict(zip(map(str.lower, rest[::2]), rest[1::2], strict=True))
    for word, value in clauses.items():
        if not value:
            raise UsageError(f"something must follow '{word}'")
    return place, clauses


def _add(debugger: Debugger, point: Breakpoint, clauses: dict[str, str]) -> str:
    point = replace(
        point,
        condition=clauses.get("if", ""),
        warrior=parse_warrior(clauses["by"], debugger.session.match) if "by" in clauses else None,
        from_hit=whole_number(clauses.get("hit", "1"), 1),
    )
    return _describe(debugger, debugger.put_breakpoint(point))


def _describe(debugger: Debugger, point: Breakpoint) -> str:
    fault = debugger.session.breakpoint_traps().faults.get(point.number)
    notes = [point.qualifiers(debugger.session.match.names), f"({fault})" if fault else ""]
    notes += ["" if point.enabled else "(disabled)", f"(hits: {point.hits})" if point.hits else ""]
    return " ".join(filter(None, [f"{point.title}: {point.place}", *notes]))


def _list(debugger: Debugger) -> str:
    lines = [_describe(debugger, point) for point in debugger.breakpoints]
    return "\n".join(lines) or "No breakpoints."


def _chosen(debugger: Debugger, text: str) -> list[Breakpoint]:
    points = debugger.breakpoints
    return list(points) if text.lower() == "all" else [points[whole_number(text, 1)]]


def _delete(debugger: Debugger, text: str) -> str:
    for point in _chosen(debugger, text):
        debugger.breakpoints.remove(point.number)
    return _list(debugger)


def _enable(enabled: bool, debugger: Debugger, text: str) -> str:
    for point in _chosen(debugger, text):
        debugger.breakpoints.enable(point.number, enabled)
    return _list(debugger)


COMMANDS = (
    Command(
        "break RANGE | FILE:LINE | death | processes N [by W] [hit N] [if CONDITION]",
        "Stop before a process executes there or any copy of the line, or when a warrior dies or "
        "comes to have N processes. `by` names the warrior; `hit` skips the hits before the Nth.",
        _break,
    ),
    Command(
        "watch [read | write | change] RANGE | FILE:LINE | pspace INDEX "
        "[by W] [hit N] [if CONDITION]",
        "Stop after an instruction reads, writes (the default) or changes a cell or any copy of "
        "the line, or stores to the p-cell.",
        _watch,
    ),
    Command("breaks", "List the breakpoints and watchpoints.", no_arguments(_list)),
    Command("delete N | all", "Remove a breakpoint.", _delete),
    Command(
        "disable N | all", "Keep a breakpoint, but do not stop at it.", partial(_enable, False)
    ),
    Command("enable N | all", "Stop at it again.", partial(_enable, True)),
)
