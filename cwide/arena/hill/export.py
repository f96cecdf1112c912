"""A hill's table: as the public hills print it, as a web page, as JSON and as CSV."""

import html
import json
from collections.abc import Iterable
from typing import Any

from cwide.arena.hill.hill import Hill
from cwide.arena.tournament.export import settings_data
from cwide.spreadsheet import csv_text, inert
from cwide.wording import counted, printable

VERSION = 1
_RECENT = 30
_WIDE, _ROW = 640, 18
_STYLE = """
body { font: 15px sans-serif; color: #1d2129; background: #fff; margin: 2em auto; max-width: 60em }
table { border-collapse: collapse }
th, td { padding: 4px 10px; border-bottom: 1px solid #e3e5e9; text-align: right }
:is(th, td):is(:nth-child(5), :nth-child(6)) { text-align: left }
svg { max-width: 100% } polyline { fill: none; stroke-width: 2 } text { font-size: 12px }
"""
HEADINGS = ("#", "%W", "%L", "%T", "Name", "Author", "Score", "Age")


def table(hill: Hill) -> list[list[str]]:
    return [
        [
            str(place),
            *(f"{float(100 * share):.0f}" for share in rank.shares),
            *(printable(rank.member.name), printable(rank.member.author)),
            *(f"{float(rank.score):.1f}", str(rank.member.age)),
        ]
        for place, rank in enumerate(hill.ranking, 1)
    ]


def describe(hill: Hill) -> str:
    taken = f"{len(hill.members)} of {counted(hill.places, 'place')} taken"
    return f"{hill.settings}; {taken} after {counted(len(hill.history), 'challenge')}"


def to_text(hill: Hill) -> str:
    lines = [f"{'#':>3}  %W/ %L/ %T  {'Name':>30}  {'Author':>22}  {'Score':>6}  {'Age':>4}"]
    for place, wins, losses, ties, name, author, score, age in table(hill):
        shares = f"{wins:>3}/{losses:>3}/{ties:>3}"
        lines.append(
            f"{place:>3} {shares}  {name[:30]:>30}  {author[:22]:>22}  {score:>6}  {age:>4}"
        )
    return "\n".join(lines)


def hill_data(hill: Hill) -> dict[str, Any]:
    members = [
        {
            "name": it.member.name,
            "author": it.member.author,
            "score": float(it.score),
            "age": it.member.age,
        }
        | {
            key: float(100 * share)
            for key, share in zip(("wins", "losses", "ties"), it.shares, strict=True)
        }
        | {"ranks": hill.ranks_of(it.member)}
        for it in hill.ranking
    ]
    head = {"version": VERSION, **settings_data(hill.settings), "places": hill.places}
    return head | {"challenges": len(hill.history), "members": members}


def to_json(hill: Hill, title: str = "") -> str:
    return json.dumps(hill_data(hill)) + "\n"


def to_csv(hill: Hill, title: str = "") -> str:
    return csv_text(HEADINGS, (map(inert, row) for row in table(hill)), "\n")


def to_html(hill: Hill, title: str) -> str:
    def cells(tag: str, row: Iterable[str]) -> str:
        return "<tr>" + "".join(f"<{tag}>{html.escape(cell)}" for cell in row)

    name = html.escape(printable(title))
    recent = (
        f"<li value={it.number}>{it.time:%Y-%m-%d}: {html.escape(str(it))}"
        for it in hill.history[: -_RECENT - 1 : -1]
    )
    return "\n".join(
        [
            '<!DOCTYPE html>\n<html lang="en"><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width">',
            f"<title>{name}</title><style>{_STYLE}</style><h1>{name}</h1><p>{html.escape(describe(hill))}.",
            f"<table>{cells('th', HEADINGS)}",
            *(cells("td", row) for row in table(hill)),
            f"</table><h2>Rank after each challenge</h2>{_chart(hill)}",
            "<h2>The latest challenges</h2><ol>",
            *recent,
            "</ol></html>\n",
        ]
    )


def _chart(hill: Hill) -> str:
    across = _WIDE / max(len(hill.history), 1)
    wide, high = _WIDE + 240, _ROW * (len(hill.members) + 1)
    parts = [f'<svg role="img" width="{wide}" viewBox="0 0 {wide} {high}">']
    for place, rank in enumerate(hill.ranking, 1):
        colour = f"hsl({rank.member.number * 137 % 360} 65% 35%)"
        points = " ".join(
            f"{across * at:.1f},{_ROW * held}" for at, held in hill.ranks_of(rank.member)
        )
        label = html.escape(f"{place}. {rank.member.name[:30]}")
        parts.append(f'<polyline stroke="{colour}" points="{points}"/>')
        parts.append(f'<text fill="{colour}" x="{_WIDE + 6}" y="{_ROW * place + 4}">{label}</text>')
    return "".join(parts) + "</svg>"


FORMATS = {"html": to_html, "csv": to_csv, "json": to_json}
