"""A benchmark as JSON or CSV."""

import json
from dataclasses import asdict
from typing import Any

from cwide.arena.benchmark.scoring import Benchmark, ScoreRow
from cwide.arena.roster import Roster
from cwide.arena.tournament.export import settings_data, skipped_data
from cwide.spreadsheet import csv_text, inert

VERSION = 1

_HEADINGS = ("File", "Name", "Wins", "Losses", "Ties", "Score", "Margin", "Change", "Its margin")


def benchmark_data(benchmark: Benchmark) -> dict[str, Any]:
    data = _line_data(benchmark.total) | {
        "opponents": [
            {"file": line.label, "name": line.matches[0].opponent.name} | _line_data(line)
            for line in benchmark.opponents
        ],
        "folders": [{"folder": line.label} | _line_data(line) for line in benchmark.folders],
    }
    if benchmark.earlier:
        data["earlier"] = _line_data(benchmark.earlier.total)
    return data


def _line_data(line: ScoreRow) -> dict[str, Any]:
    data: dict[str, Any] = {"score": line.score.value, "margin": line.score.margin}
    data |= {"wins": line.wins, "losses": line.losses, "ties": line.ties}
    if change := line.difference:
        data["difference"] = asdict(change) | {"beyond_noise": change.beyond_noise}
    return data


def to_json(benchmark: Benchmark, roster: Roster) -> str:
    head = {"version": VERSION, "name": benchmark.warrior.name, **settings_data(benchmark.settings)}
    return json.dumps(head | benchmark_data(benchmark) | {"skipped": skipped_data(roster)}) + "\n"


def to_csv(benchmark: Benchmark, roster: Roster) -> str:
    """A row for each opponent, then each folder, then the total."""
    rows = [
        *(_row(line, line.label, line.matches[0].opponent.name) for line in benchmark.opponents),
        *(_row(line, f"{line.label}/") for line in benchmark.folders),
        _row(benchmark.total, benchmark.total.label),
    ]
    return csv_text(_HEADINGS, rows, "\n")


def _row(line: ScoreRow, file: str, name: str = "") -> list[object]:
    figures = [
        None if number is None else round(number, 2)
        for figure in (line.score, line.difference)
        for number in ((figure.value, figure.margin) if figure else (None, None))
    ]
    return [inert(file), inert(name), line.wins, line.losses, line.ties, *figures]


FORMATS = {"csv": to_csv, "json": to_json}
