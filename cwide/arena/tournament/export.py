"""A tournament as CSV, JSON or a web page."""

import json

from cwide.arena import pages
from cwide.arena.exports import settings_data, skipped_data, tags_data
from cwide.arena.strategies import tag_text
from cwide.arena.tournament.result import Rank, TournamentResult, shade
from cwide.colour import css
from cwide.spreadsheet import csv_text, inert

VERSION = 1

_HEADINGS = ("Place", "Name", "Author", "File", "Score", "Wins", "Losses", "Ties")


def _row(rank: Rank) -> list[str]:
    entrant = rank.entrant
    names = entrant.name, entrant.program.author, entrant.label
    counts = map(str, rank.tally)
    return [str(rank.place), *names, f"{rank.score:.2f}", *counts]


def _cross_row(result: TournamentResult, rank: Rank) -> list[float | None]:
    scores = result.scores_of(rank.index).round(2).tolist()
    return [None if other is rank else scores[other.index] for other in result.ranking]


def to_csv(result: TournamentResult) -> str:
    """Return the ranking, and to its right the score against each file and each strategy."""
    ranking, scores = result.ranking, result.by_strategy
    headings = [*_HEADINGS, *(inert(rank.entrant.label) for rank in ranking), "Strategies"]
    headings += (f"Against {name}" for name in scores.names)
    rows = (
        [
            *map(inert, _row(rank)),
            *_cross_row(result, rank),
            tag_text(rank.entrant.strategies),
            *scores.texts(row, digits=2),
        ]
        for rank, row in zip(ranking, scores.rows, strict=True)
    )
    return csv_text(headings, rows)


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
                "score": rank.score,
                **rank.tally._asdict(),
                **tags_data(rank.entrant.strategies),
                "against": row.scores,
            }
            for rank, row in zip(result.ranking, result.by_strategy.rows, strict=True)
        ],
        "skipped": skipped_data(result.roster),
    }
    # The counts are written row by row, since a million small lists would take most of the memory.
    rows = ",\n".join(json.dumps(result.counts[index, order].tolist()) for index in order)
    return f'{json.dumps(head)[:-1]}, "table": [\n{rows}]}}\n'


def to_html(result: TournamentResult) -> str:
    ranking = result.ranking
    rows = ([*_row(rank), tag_text(rank.entrant.strategies)] for rank in ranking)
    lines = [
        pages.html_table((*_HEADINGS, "Strategies"), rows, words=(1, 2, 3, 8)),
        *pages.strategy_table(result.by_strategy, (rank.place for rank in ranking)),
        "<h2>The score of each row against each column</h2>",
        "<p>A cell is blue where the row wins more often, and orange where the column does.",
        "<table><thead><tr><th>",
        *(
            f'<th title="{pages.escaped(rank.entrant.name)}">{n}'
            for n, rank in enumerate(ranking, 1)
        ),
        "<tbody>",
    ]
    for number, rank in enumerate(ranking, 1):
        cells = ["<tr>", pages.element("th", f"{number}. {rank.entrant.name}")]
        for other, score in zip(ranking, _cross_row(result, rank), strict=True):
            colour = css(shade(result, rank.index, other.index, (255, 255, 255)))
            cells.append(
                "<td>" if score is None else f'<td style="background:{colour}">{score:.0f}'
            )
        lines.append("".join(cells))
    return pages.html_page(result.title, *lines, "</table>", *pages.skipped_html(result.roster))


FORMATS = {"csv": to_csv, "json": to_json, "html": to_html}
