"""Commands that set and manage breakpoints and watchpoints."""

import re
from dataclasses import replace
from functools import partial

from cwide.debug.breakpoints import WATCHES, Breakpoint, Kind
from cwide.debug.console.command import (
    Command,
    Context,
    UsageError,
    first_word,
    no_arguments,
    whole_number,
)
from cwide.debug.setup import SourceLine

_CLAUSE = re.compile(r"\s(if|by|hit)(?:\s|$)", re.IGNORECASE)


def _break(context: Context, text: str) -> str:
    place, clauses = _split(text)
    word, rest = first_word(place.lower())
    file, _, number = place.rpartition(":")
    source = next((s for s in context.session.setup.sources if file in (s.file, s.file_name)), None)
    if source:
        point = Breakpoint(Kind.LINE, line=SourceLine(source, whole_number(number, 1)))
    elif word == "death" and not rest:
        point = Breakpoint(Kind.DEATH)
    elif word == "processes" and rest:
        point = Breakpoint(Kind.PROCESSES, count=whole_number(rest, 1))
    else:
        point = Breakpoint(Kind.EXECUTE, place)
    return _add(context, point, clauses)


def _watch(context: Context, text: str) -> str:
    place, clauses = _split(text)
    word, rest = first_word(place)
    if word.lower() in [kind.value for kind in WATCHES]:
        return _add(context, Breakpoint(Kind(word.lower()), rest), clauses)
    return _add(context, Breakpoint(Kind.WRITE, place), clauses)


def _split(text: str) -> tuple[str, dict[str, str]]:
    place, *rest = (part.strip() for part in _CLAUSE.split(text))
    clauses = dict(zip(map(str.lower, rest[::2]), rest[1::2], strict=True))
    for word, value in clauses.items():
        if not value:
            raise UsageError(f"something must follow '{word}'")
    return place, clauses


def _add(context: Context, point: Breakpoint, clauses: dict[str, str]) -> str:
    point = replace(
        point,
        condition=clauses.get("if", ""),
        warrior=context.warrior(clauses["by"]) if "by" in clauses else None,
        from_hit=whole_number(clauses.get("hit", "1"), 1),
    )
    return _describe(context, context.session.put_breakpoint(point))


def _describe(context: Context, point: Breakpoint) -> str:
    fault = context.session.tripwires().faults.get(point.number)
    notes = [point.qualifiers(context.session.setup.names), f"({fault})" if fault else ""]
    notes += ["" if point.enabled else "(disabled)", f"(hits: {point.hits})" if point.hits else ""]
    return " ".join(filter(None, [f"{point.title}: {point.place}", *notes]))


def _list(context: Context) -> str:
    lines = [_describe(context, point) for point in context.session.breakpoints]
    return "\n".join(lines) or "No breakpoints."


def _chosen(context: Context, text: str) -> list[Breakpoint]:
    points = context.session.breakpoints
    return list(points) if text.lower() == "all" else [points[whole_number(text, 1)]]


def _delete(context: Context, text: str) -> str:
    for point in _chosen(context, text):
        context.session.breakpoints.remove(point.number)
    return _list(context)


def _enable(enabled: bool, context: Context, text: str) -> str:
    for point in _chosen(context, text):
        context.session.breakpoints.enable(point.number, enabled)
    return _list(context)


COMMANDS = (
    Command(
        "break RANGE | FILE:LINE | death | processes N [by W] [hit N] [if CONDITION]",
        "Stop before a process executes there or any copy of the line, or when a warrior dies or "
        "comes to have N processes. `by` names the warrior; `hit` skips the hits before the Nth.",
        _break,
    ),
    Command(
        "watch [read | write | change] RANGE [by W] [hit N] [if CONDITION]",
        "Stop after an instruction reads, writes (the default) or changes a cell.",
        _watch,
    ),
    Command("breaks", "List the breakpoints and watchpoints.", no_arguments(_list)),
    Command("delete N | all", "Remove a breakpoint.", _delete),
    Command(
        "disable N | all", "Keep a breakpoint, but do not stop at it.", partial(_enable, False)
    ),
    Command("enable N | all", "Stop at it again.", partial(_enable, True)),
)
