"""What the tools' exports have in common."""

import html
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from cwide.arena.roster import Roster
from cwide.arena.scoring import Benchmark, ScoreRow
from cwide.mars.match import MatchSettings
from cwide.mars.rules import overrides
from cwide.wording import printable

_STYLE = """
body { font: 15px sans-serif; color: #1d2129; background: #fff; margin: 2em }
h1 { font-size: 1.5em } h2 { font-size: 1.2em } p, li { max-width: 50em }
table { border-collapse: collapse; margin-bottom: 2em }
th, td { padding: 3px 10px; border-bottom: 1px solid #e3e5e9; text-align: right }
th, td { white-space: nowrap } .words { text-align: left }
thead th { z-index: 1; position: sticky; top: 0; background: #f2f3f5 }
tbody th { position: sticky; left: 0; background: #f2f3f5; text-align: left }
svg { max-width: 100% } polyline { fill: none; stroke-width: 2 } text { font-size: 12px }
"""


def settings_data(settings: MatchSettings) -> dict[str, Any]:
    custom = {"overrides": changes} if (changes := overrides(settings.rules)) else {}
    return {"rules": settings.rules.name, **custom, "rounds": settings.rounds}


def skipped_data(roster: Roster) -> list[dict[str, str]]:
    return [{"file": skipped.label, "reason": skipped.reason} for skipped in roster.skipped]


def benchmark_data(benchmark: Benchmark) -> dict[str, Any]:
    data = _row_data(benchmark.total) | {
        "opponents": [
            {"file": row.label, "name": row.matches[0].opponent.name} | _row_data(row)
            for row in benchmark.opponents
        ],
        "folders": [{"folder": row.label} | _row_data(row) for row in benchmark.folders],
    }
    if benchmark.earlier:
        data["earlier"] = _row_data(benchmark.earlier.total)
    return data


def _row_data(row: ScoreRow) -> dict[str, Any]:
    data = {"score": row.score.value, "margin": row.score.margin, **row.tally._asdict()}
    if change := row.difference:
        data["difference"] = asdict(change) | {"beyond_noise": change.beyond_noise}
    return data


def escaped(value: object) -> str:
    return html.escape(printable(str(value)))


def element(tag: str, value: object) -> str:
    return f"<{tag}>{escaped(value)}</{tag}>"


def html_table(
    headings: Sequence[str], rows: Iterable[Sequence[object]], words: Sequence[int] = ()
) -> str:
    """`words` are the columns that hold text. The others hold numbers."""

    def line(tag: str, cells: Sequence[object]) -> str:
        openings = (f"{tag} class=words" if at in words else tag for at in range(len(cells)))
        pairs = zip(openings, cells, strict=True)
        return "<tr>" + "".join(f"<{opening}>{escaped(cell)}</{tag}>" for opening, cell in pairs)

    body = "\n".join(line("td", row) for row in rows)
    return f"<table><thead>{line('th', headings)}<tbody>\n{body}</table>"


def html_page(title: str, *parts: str) -> str:
    """`parts` are HTML already."""
    return "\n".join(
        [
            '<!DOCTYPE html>\n<html lang="en"><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width">',
            f"{element('title', title)}<style>{_STYLE}</style>{element('h1', title)}",
            *parts,
            "</html>\n",
        ]
    )


def skipped_html(roster: Roster) -> list[str]:
    reasons = [element("p", skipped.reason) for skipped in roster.skipped]
    return [element("h2", "Skipped"), *reasons] if reasons else []
