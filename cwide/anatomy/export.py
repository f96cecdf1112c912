"""Anatomies as JSON and as plain text. `page.py` makes the HTML."""

import json
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from cwide.anatomy.description import detail_sentences, lines_text, outcome, part_name
from cwide.anatomy.model import Anatomy, Kind, Moment, Part, SelfHit
from cwide.redcode.program import Program, name_or
from cwide.redcode.source import Source
from cwide.wording import printable

VERSION = 1
_WIDTH = 100

PART_HEADINGS = ("Part", "Lines", "Starts", "Share", "Boot", "Step size", "Speed", "Self-hit")


class Examined(NamedTuple):
    source: Source
    anatomy: Anatomy

    @property
    def name(self) -> str:
        return name_or(self.anatomy.program, self.source.file_name)


def _moment(moment: Moment | None) -> dict[str, Any] | None:
    if moment is None:
        return None
    return {"step": moment.step, "planted": moment.planted, "pspace": moment.pspace}


def _hit(hit: SelfHit | None) -> dict[str, Any] | None:
    if hit is None:
        return None
    offsets = {"offset": hit.offset, "by_offset": hit.by_offset}
    return {"at": _moment(hit.moment), **offsets, "becomes": hit.becomes}


def _part(anatomy: Anatomy, part: Part) -> dict[str, Any]:
    return {
        "kind": part.kind,
        "strategies": part.strategies,
        "offsets": part.offsets,
        "lines": sorted({anatomy.line(offset) for offset in part.offsets}),
        "start": _moment(part.start),
        "boot": part.boot,
        "step_size": part.step_size,
        "speed": part.speed,
        "processes": part.processes,
        "points": part.points,
        "one_shot": part.one_shot,
        "self_hit": _hit(part.self_hit),
        "friendly_hit": _hit(part.friendly_hit),
        "share": round(part.share, 4),
        "shares": [round(share, 4) for share in part.shares],
    }


def _warrior(examined: Examined) -> dict[str, Any]:
    anatomy, coverage = examined.anatomy, examined.anatomy.coverage
    return {
        "file": examined.source.file,
        "name": anatomy.program.name,
        "rules": anatomy.rules.name,
        "description": anatomy.description,
        "strategies": anatomy.strategies,
        "dies": anatomy.dies,
        "lines": [
            {"offset": offset, "line": anatomy.line(offset), "runs": runs}
            for offset, runs in enumerate(anatomy.runs)
        ],
        "probes": [
            {"cell": probe.cell, "offset": probe.offset, "miss": probe.miss, "step": probe.step}
            for probe in anatomy.probes
        ],
        "coverage": coverage
        and {
            "share": round(coverage.share, 4),
            "best_share": round(coverage.best_share, 4),
            "overlaps": coverage.overlaps,
        },
        "spans": anatomy.spans,
        "parts": [_part(anatomy, part) for part in anatomy.parts],
        "reactions": [
            {"result": reaction.result, "times": reaction.times, "parts": reaction.parts}
            for reaction in anatomy.reactions
        ],
        "warnings": [
            {
                "kind": fault.kind,
                "offset": fault.offset,
                "line": anatomy.line(fault.offset),
                "message": fault.message,
                "at": _moment(fault.moment),
            }
            for fault in anatomy.warnings
        ],
    }


def to_json(warriors: Iterable[Examined]) -> str:
    return json.dumps({"version": VERSION, "warriors": list(map(_warrior, warriors))}) + "\n"


class Tagged(NamedTuple):
    """A warrior of which only the strategies are known."""

    source: Source
    program: Program
    strategies: tuple[Kind, ...]


def tags_to_json(warriors: Iterable[Tagged]) -> str:
    rows = [
        {"file": source.file, "name": program.name, "strategies": strategies}
        for source, program, strategies in warriors
    ]
    return json.dumps({"version": VERSION, "warriors": rows}) + "\n"


def tags_to_text(warriors: Iterable[Tagged]) -> str:
    return "".join(
        f"{printable(source.file)}: {strategies_text(strategies)}\n"
        for source, _, strategies in warriors
    )


def strategies_text(strategies: Sequence[Kind]) -> str:
    return ", ".join(strategies) or "no known strategy"


def start_text(part: Part) -> str:
    """Say when a part starts: at a step of the first round, or only after something happens."""
    if part.start is None:
        return "never"
    if part.start.planted is not None:
        return "after a find"
    return "in a later round" if part.start.pspace else f"step {part.start.step:,}"


def part_row(anatomy: Anatomy, part: Part) -> tuple[str, ...]:
    """Return the cells of a table of parts, in the order of `PART_HEADINGS`."""
    hit = part.self_hit
    return (
        part_name(part),
        lines_text(anatomy, part),
        start_text(part),
        "<1%" if 0 < part.share < 0.01 else f"{part.share:.0%}",
        f"{part.boot:,}" if part.boot else "",
        str(part.step_size or ""),
        f"{part.speed:.2g} c" if part.speed else "",
        f"step {hit.moment.step:,}, {anatomy.line_name(hit.offset)}: {outcome(part, hit)}"
        if hit
        else "",
    )


def debug_options(moment: Moment) -> str:
    """Return the options with which `cwide debug` shows a moment."""
    return "--at 0 " + " ".join(f'-x "{command}"' for command in moment.commands)


def _table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    columns = [column for column in zip(*rows, strict=True) if any(column[1:])]
    padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in columns]
    return ("  ".join(row).rstrip() for row in zip(*padded, strict=True))


def _text(examined: Examined) -> Iterator[str]:
    anatomy = examined.anatomy
    yield f"{examined.name}: {strategies_text(anatomy.strategies)}"
    yield textwrap.fill(anatomy.description, _WIDTH)
    if anatomy.parts:
        yield ""
        yield from _table([PART_HEADINGS, *(part_row(anatomy, part) for part in anatomy.parts)])
    if details := detail_sentences(anatomy):
        yield ""
        yield from (textwrap.fill(sentence, _WIDTH) for sentence in details)
    if anatomy.warnings:
        yield ""
    for fault in anatomy.warnings:
        line = examined.source.line_of(anatomy.program, fault.offset)
        yield f"{printable(line.source.file)}:{line.number}: warning: {fault.message}"
        yield f"  To see it: cwide debug FILE {debug_options(fault.moment)}"


def to_text(warriors: Iterable[Examined]) -> str:
    return "\n\n".join("\n".join(_text(examined)) for examined in warriors) + "\n"
