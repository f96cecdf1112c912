"""Commands that set and manage breakpoints and watchpoints."""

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

_CLAUSES = ("if", "by", "hit")
_OPERATORS = "+-*/%:=<>&|!("
_COLLISION = (
    "The source has that name too. `now.` marks the battle's own value; "
    "for the source's, put its warrior first, as in `w1.step`."
)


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
    (word, rest), kind = first_word(text), BreakpointKind.WRITE
    if word.lower() in [kind.value for kind in WATCHES] and not _is_label(debugger, word, rest):
        kind, text = BreakpointKind(word.lower()), rest
    if (cells := after_keyword("pspace", text)) and not _is_label(debugger, *first_word(text)):
        place, clauses = _split(cells)
        return _add(debugger, Breakpoint(BreakpointKind.PSPACE, place), clauses)
    place, clauses = _split(text)
    line = _line(debugger, place)
    added = _add(debugger, Breakpoint(kind, "" if line else place, line), clauses)
    return added + copies_note(debugger.session, place, f"watch {kind.value}")


def _is_label(debugger: Debugger, keyword: str, rest: str) -> bool:
    """A keyword stands for the label of that name if no place follows it."""
    labels, following = debugger.session.labels(), first_word(rest)[0]
    is_clause = following.lower() in _CLAUSES and following not in labels
    return keyword in labels and (not rest or rest[0] in "+*/%:" or is_clause)


def _line(debugger: Debugger, place: str) -> SourceLine | None:
    file, _, number = place.rpartition(":")
    ending = "/" + file.replace("\\", "/")
    warriors = debugger.session.match.sources
    included = (part for warrior in warriors for part in warrior.files[1:])
    for source in (*warriors, *included):
        if file == source.file_name or f"/{source.file}".replace("\\", "/").endswith(ending):
            return SourceLine(source, whole_number(number, 1))
    return None


def _split(text: str) -> tuple[str, dict[str, str]]:
    """Return the place and the clauses. Where a value must come next, `hit` or `by` is a label."""
    parts: dict[str, list[str]] = {"": []}
    words = parts[""]
    for word in text.replace("\t", " ").split(" "):
        before = "".join(words)
        is_name = words is parts.get("by")
        if word.lower() in _CLAUSES and before and (is_name or before[-1] not in _OPERATORS):
            words = parts[word.lower()] = []
        else:
            words.append(word)
    clauses = {clause: " ".join(words).strip() for clause, words in parts.items()}
    place = clauses.pop("")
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
    added = debugger.put_breakpoint(point)
    if added.condition == point.condition:
        return _describe(debugger, added)
    return f"{_describe(debugger, added)}\n{_COLLISION}"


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
    Command("enable N | all", "Switch a disabled breakpoint back on.", partial(_enable, True)),
)
