"""A tournament as CSV, JSON or a web page."""

import html
import json
from collections.abc import Collection
from pathlib import Path
from typing import Any

from cwide.arena.roster import Roster
from cwide.arena.tournament.result import Rank, TournamentResult, shade
from cwide.colour import css
from cwide.errors import CwideError
from cwide.mars.match import MatchSettings
from cwide.mars.rules import overrides
from cwide.spreadsheet import csv_text, inert

VERSION = 1

_HEADINGS = ("Place", "Name", "Author", "File", "Score", "Wins", "Losses", "Ties")
_STYLE = """
body { font: 14px sans-serif; color: #1d2129; background: #fff; margin: 2em }
table { border-collapse: collapse; margin-bottom: 2em }
th, td { padding: 3px 8px; border: 1px solid #e3e5e9; text-align: right; white-space: nowrap }
h1 { font-size: 1.5em }
h2 { font-size: 1.2em }
.cross tbody th { position: sticky; left: 0; background: #f2f3f5 }
thead th { z-index: 1; position: sticky; top: 0; background: #f2f3f5 }
.ranking :is(th, td):is(:nth-child(2), :nth-child(3), :nth-child(4)), .cross tbody th
  { text-align: left }
"""


def _row(rank: Rank) -> list[str]:
    entrant = rank.entrant
    names = entrant.name, entrant.program.author, entrant.label
    counts = map(str, (rank.wins, rank.losses, rank.ties))
    return [str(rank.place), *names, f"{rank.score:.2f}", *counts]


def _cross_row(result: TournamentResult, rank: Rank) -> list[float | None]:
    scores = result.scores_of(rank.index).round(2).tolist()
    return [None if other is rank else scores[other.index] for other in result.ranking]


def to_csv(result: TournamentResult) -> str:
    """The ranking, and to its right the score against each file."""
    headings = [*_HEADINGS, *(inert(rank.entrant.label) for rank in result.ranking)]
    rows = ([*map(inert, _row(rank)), *_cross_row(result, rank)] for rank in result.ranking)
    return csv_text(headings, rows, "\n")


def settings_data(settings: MatchSettings) -> dict[str, Any]:
    custom = {"overrides": changes} if (changes := overrides(settings.rules)) else {}
    return {"rules": settings.rules.name, **custom, "rounds": settings.rounds}


def to_json(result: TournamentResult) -> str:
    order = [rank.index for rank in result.ranking]
    head = {
        "version": VERSION,
        "kind": "melee" if result.melee else "round robin",
        **settings_data(result.settings),
        "warriors": [
            {
                "place": rank.place,
                "name": rank.entrant.name,
                "author": rank.entrant.program.author,
                "file": rank.entrant.label,
                **{name: getattr(rank, name) for name in ("score", "wins", "losses", "ties")},
            }
            for rank in result.ranking
        ],
        "skipped": skipped_data(result.roster),
    }
    # Row by row, since a million small lists at once would be most of the run's memory.
    rows = ",\n".join(json.dumps(result.counts[index, order].tolist()) for index in order)
    return f'{json.dumps(head)[:-1]}, "table": [\n{rows}]}}\n'


def to_html(result: TournamentResult) -> str:
    title, ranking = html.escape(result.title), result.ranking
    lines = [
        '<!DOCTYPE html>\n<html lang="en"><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width">',
        f"<title>{title}</title><style>{_STYLE}</style><h1>{title}</h1>",
        f'<table class="ranking"><thead><tr>{_cells("th", *_HEADINGS)}<tbody>',
        *(f"<tr>{_cells('td', *_row(rank))}" for rank in ranking),
        "</table><h2>The score of each row against each column</h2>",
        "<p>Blue where the row wins more often, orange where the column does.",
        '<table class="cross"><thead><tr><th>',
        *(f'<th title="{html.escape(rank.entrant.name)}">{n}' for n, rank in enumerate(ranking, 1)),
        "<tbody>",
    ]
    for number, rank in enumerate(ranking, 1):
        cells = [f"<tr>{_cells('th', f'{number}. {rank.entrant.name}')}"]
        for other, score in zip(ranking, _cross_row(result, rank), strict=True):
            colour = css(shade(result, rank.index, other.index, (255, 255, 255)))
            cells.append(
                "<td>" if score is None else f'<td style="background:{colour}">{score:.0f}'
            )
        lines.append("".join(cells))
    lines.append("</table>")
    if result.roster.skipped:
        lines += [
            "<h2>Skipped</h2>",
            *(_cells("p", skipped.reason) for skipped in result.roster.skipped),
        ]
    return "\n".join([*lines, "</html>\n"])


def _cells(tag: str, *values: object) -> str:
    return "".join(f"<{tag}>{html.escape(str(value))}</{tag}>" for value in values)


FORMATS = {
    "csv": to_csv,
    "json": to_json,
    "html": to_html,
}


def format_of(path: Path, formats: Collection[str] = FORMATS) -> str:
    if (name := path.suffix.lower().removeprefix(".")) not in formats:
        *some, last = formats
        raise CwideError(f"{path.name} must end in .{', .'.join(some)} or .{last}")
    return name


def skipped_data(roster: Roster) -> list[dict[str, str]]:
    return [{"file": skipped.label, "reason": skipped.reason} for skipped in roster.skipped]
