"""A benchmark as JSON, CSV or a web page."""

import json

from cwide.arena.benchmark.page import to_html
from cwide.arena.exports import benchmark_data, settings_data, skipped_data
from cwide.arena.roster import Entrant
from cwide.arena.scoring import Benchmark, ScoreRow
from cwide.arena.strategies import tag_text
from cwide.spreadsheet import csv_text, inert

VERSION = 1

_HEADINGS = (
    "File",
    "Name",
    "Wins",
    "Losses",
    "Ties",
    "Score",
    "Margin",
    "Change",
    "Its margin",
    "Strategies",
)


def to_json(benchmark: Benchmark) -> str:
    head = {"version": VERSION, "name": benchmark.warrior.name, **settings_data(benchmark.settings)}
    body = benchmark_data(benchmark) | {"skipped": skipped_data(benchmark.roster)}
    return json.dumps(head | body) + "\n"


def to_csv(benchmark: Benchmark) -> str:
    """Return a row for each opponent, then each folder and each strategy, then the total."""
    rows = [
        *(_row(line, line.label, line.matches[0].opponent) for line in benchmark.opponents),
        *(_row(line, f"{line.label}/") for line in benchmark.folders),
        *(_row(line, f"strategy: {line.label}/") for line in benchmark.listed_strategies),
        _row(benchmark.total, benchmark.total.label),
    ]
    return csv_text(_HEADINGS, rows)


def _row(line: ScoreRow, file: str, opponent: Entrant | None = None) -> list[object]:
    name, tags = (opponent.name, opponent.strategies) if opponent else ("", None)
    figures = [
        None if number is None else round(number, 2)
        for figure in (line.score, line.difference)
        for number in ((figure.value, figure.margin) if figure else (None, None))
    ]
    return [inert(file), inert(name), *line.tally, *figures, tag_text(tags)]


FORMATS = {"csv": to_csv, "json": to_json, "html": to_html}
