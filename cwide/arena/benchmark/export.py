"""A benchmark as JSON or CSV."""

import json

from cwide.arena.exports import benchmark_data, settings_data, skipped_data
from cwide.arena.scoring import Benchmark, ScoreRow
from cwide.spreadsheet import csv_text, inert

VERSION = 1

_HEADINGS = ("File", "Name", "Wins", "Losses", "Ties", "Score", "Margin", "Change", "Its margin")


def to_json(benchmark: Benchmark) -> str:
    head = {"version": VERSION, "name": benchmark.warrior.name, **settings_data(benchmark.settings)}
    return (
        json.dumps(head | benchmark_data(benchmark) | {"skipped": skipped_data(benchmark.roster)})
        + "\n"
    )


def to_csv(benchmark: Benchmark) -> str:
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
    return [inert(file), inert(name), *line.tally, *figures]


FORMATS = {"csv": to_csv, "json": to_json}
