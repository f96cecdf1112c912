"""A benchmark as JSON or CSV."""

import json
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from cwide.arena.benchmark.scoring import Benchmark, Line
from cwide.arena.roster import Field
from cwide.arena.tournament.export import skipped_data, terms_data
from cwide.spreadsheet import csv_text, inert

VERSION = 1

_HEADINGS = ("File", "Name", "Wins", "Losses", "Ties", "Score", "Margin", "Change", "Its margin")


def benchmark_data(benchmark: Benchmark) -> dict[str, Any]:
    data = _line_data(benchmark.total) | {
        "opponents": [
            {"file": line.label, "name": line.bouts[0].opponent.name} | _line_data(line)
            for line in benchmark.opponents
        ],
        "folders": [{"folder": line.label} | _line_data(line) for line in benchmark.folders],
    }
    if benchmark.earlier:
        data["earlier"] = _line_data(benchmark.earlier.total)
    return data


def _line_data(line: Line) -> dict[str, Any]:
    data: dict[str, Any] = {"score": line.score.value, "margin": line.score.margin}
    data |= {"wins": line.wins, "losses": line.losses, "ties": line.ties}
    if change := line.difference:
        data["difference"] = asdict(change) | {"beyond_noise": change.beyond_noise}
    return data


def to_json(benchmark: Benchmark, field: Field) -> str:
    head = {"version": VERSION, "name": benchmark.warrior.name, **terms_data(benchmark.terms)}
    return json.dumps(head | benchmark_data(benchmark) | {"skipped": skipped_data(field)}) + "\n"


def to_csv(benchmark: Benchmark, field: Field) -> str:
    """A row for each opponent, then each folder, then the total."""
    rows = [
        *(_row(it, it.label, it.bouts[0].opponent.name) for it in benchmark.opponents),
        *(_row(it, f"{it.label}/") for it in benchmark.folders),
        _row(benchmark.total, benchmark.total.label),
    ]
    return csv_text(_HEADINGS, rows, "\n")


def _row(line: Line, file: str, name: str = "") -> list[object]:
    figures = [
        None if number is None else round(number, 2)
        for it in (line.score, line.difference)
        for number in ((it.value, it.margin) if it else (None, None))
    ]
    return [inert(file), inert(name), line.wins, line.losses, line.ties, *figures]


FORMATS: dict[str, Callable[[Benchmark, Field], str]] = {"csv": to_csv, "json": to_json}
