"""A hill's table: as rows of text, a web page, JSON or CSV."""

import json
from typing import Any

from cwide.arena.exports import settings_data, tags_data
from cwide.arena.hill.hill import Hill, Record
from cwide.arena.pages import element, escaped, html_page, html_table, strategy_table
from cwide.arena.strategies import tag_text
from cwide.spreadsheet import csv_text, inert
from cwide.wording import counted, printable

VERSION = 1
_RECENT = 30
_WIDE, _ROW = 640, 18
HEADINGS = ("#", "%W", "%L", "%T", "Name", "Author", "Score", "Age", "Strategies")


def table(hill: Hill) -> list[list[str]]:
    return [
        [
            str(place),
            *(f"{percentage:.0f}" for percentage in rank.percentages),
            *(printable(rank.member.name), printable(rank.member.author)),
            *(f"{rank.score:.1f}", str(rank.member.age)),
            tag_text(hill.tags_of(rank.member)),
        ]
        for place, rank in enumerate(hill.ranking, 1)
    ]


def describe(hill: Hill) -> str:
    taken = f"{len(hill.members)} of {counted(hill.places, 'place')} taken"
    return f"{hill.settings}; {taken} after {counted(len(hill.history), 'challenge')}"


def hill_data(hill: Hill) -> dict[str, Any]:
    members = [
        {
            "name": rank.member.name,
            "author": rank.member.author,
            "score": rank.score,
            "age": rank.member.age,
            **rank.percentages._asdict(),
            "ranks": hill.ranks_over_time[rank.member.number],
            **tags_data(row.tags),
            "against": row.scores,
        }
        for rank, row in zip(hill.ranking, hill.by_strategy.rows, strict=True)
    ]
    head = {"version": VERSION, **settings_data(hill.settings), "places": hill.places}
    return head | {"challenges": len(hill.history), "members": members}


def record_data(record: Record) -> dict[str, Any]:
    matches = [
        {"name": meeting.opponent.name, **meeting.tally._asdict(), **tags_data(meeting.tags)}
        for meeting in record.meetings
    ]
    against = {name: float(tally.score) for name, tally in record.by_strategy.items()}
    return {"matches": matches, "against": against}


def to_json(hill: Hill) -> str:
    return json.dumps(hill_data(hill)) + "\n"


def to_csv(hill: Hill) -> str:
    scores = hill.by_strategy
    headings = [*HEADINGS, *(f"Against {name}" for name in scores.names)]
    pairs = zip(table(hill), scores.rows, strict=True)
    return csv_text(headings, ([*map(inert, cells), *scores.texts(row, 1)] for cells, row in pairs))


def to_html(hill: Hill, title: str) -> str:
    recent = (
        f"<li value={challenge.number}>{challenge.time:%Y-%m-%d}: {escaped(challenge)}"
        for challenge in hill.history[: -_RECENT - 1 : -1]
    )
    return html_page(
        title,
        element("p", f"{describe(hill)}."),
        html_table(HEADINGS, table(hill), words=(4, 5, 8)),
        *strategy_table(hill.by_strategy, range(1, len(hill.members) + 1)),
        f"<h2>Rank after each challenge</h2>{_chart(hill)}",
        "<h2>The latest challenges</h2><ol>",
        *recent,
        "</ol>",
    )


def _chart(hill: Hill) -> str:
    across = _WIDE / max(len(hill.history), 1)
    wide, high = _WIDE + 240, _ROW * (len(hill.members) + 1)
    parts = [f'<svg role="img" width="{wide}" viewBox="0 0 {wide} {high}">']
    for place, rank in enumerate(hill.ranking, 1):
        colour = f"hsl({rank.member.number * 137 % 360} 65% 35%)"
        points = " ".join(
            f"{across * at:.1f},{_ROW * held}"
            for at, held in hill.ranks_over_time[rank.member.number]
        )
        label = escaped(f"{place}. {rank.member.name[:30]}")
        parts.append(f'<polyline stroke="{colour}" points="{points}"/>')
        parts.append(f'<text fill="{colour}" x="{_WIDE + 6}" y="{_ROW * place + 4}">{label}</text>')
    return "".join(parts) + "</svg>"
