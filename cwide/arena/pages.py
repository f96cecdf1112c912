"""The pieces of the tools' web pages. Whatever is not `Html` is escaped, so names stay text."""

import html
from collections.abc import Collection, Iterable, Mapping, Sequence

from cwide.arena.roster import Roster
from cwide.arena.strategies import StrategyScores
from cwide.arena.tally import LOST, WON, Outcome, Tally
from cwide.colour import blend, css
from cwide.redcode.header import without_passwords
from cwide.wording import printable

_WORDS = {Outcome.WIN: "won", Outcome.TIE: "tied", Outcome.LOSS: "lost"}
_EVEN_SCORE = 135
"""A score is shaded blue above this and orange below. Equals score from 100 to 150."""
_STYLE = f"""
body {{ font: 15px/1.45 system-ui, sans-serif; color: #1d2129; background: #fff; margin: 2em }}
h1 {{ font-size: 1.6em; margin-bottom: .3em }} h2 {{ font-size: 1.2em; margin: 1.6em 0 .5em }}
p, li {{ max-width: 54em }} li {{ margin-bottom: .3em }} .note {{ color: #5b6370 }}
table {{ border-collapse: collapse; margin-bottom: 1.5em; font-variant-numeric: tabular-nums }}
th, td {{ padding: 3px 10px; border-bottom: 1px solid #e3e5e9; text-align: right }}
th, td {{ white-space: nowrap }} .words {{ text-align: left }}
thead th {{ z-index: 1; position: sticky; top: 0; background: #f2f3f5 }}
tbody th {{ position: sticky; left: 0; background: #f2f3f5; text-align: left }}
svg {{ max-width: 100% }} polyline {{ fill: none; stroke-width: 2 }} text {{ font-size: 12px }}
code, pre {{ font-size: 13px }} pre {{ overflow-x: auto }} summary {{ cursor: pointer }}
.bar {{ display: flex; width: 220px; height: 12px; border-radius: 3px; overflow: hidden }}
.bar, .key {{ background: #f2f3f5; print-color-adjust: exact }}
.key {{ display: inline-block; width: .75em; height: .75em; margin: 0 .3em 0 .9em }}
.won {{ background: {css(WON)} }} .tied {{ background: #b4b9c3 }}
.lost {{ background: {css(LOST)} }}
.tables table {{ width: 54em }} .tables td:first-child {{ width: 100% }}
.tables code {{ color: #5b6370; margin-left: .5em }}
.figures {{ display: flex; flex-wrap: wrap; gap: 12px; margin: 1.2em 0 }}
.figures div {{ background: #f2f3f5; border-radius: 8px; padding: 10px 20px; color: #5b6370 }}
.figures b {{ display: block; font-size: 1.7em; color: #1d2129 }}
"""


class Html(str):
    """Markup that is put into a page as it is."""


def legend(outcomes: Collection[Outcome] = _WORDS) -> Html:
    """Return the key to the colours of `bar`."""
    words = (word for outcome, word in _WORDS.items() if outcome in outcomes)
    return Html("".join(f'<span class="key {word}"></span>{word}' for word in words))


def escaped(value: object) -> str:
    return value if isinstance(value, Html) else html.escape(printable(str(value)))


def element(tag: str, value: object) -> Html:
    return Html(f"<{tag}>{escaped(value)}</{tag}>")


def note(text: str) -> str:
    return f"<p class=note>{escaped(text)}</p>"


def bar(tally: Tally, whole: int | None = None) -> Html:
    """Draw a bar whose full length is `whole` rounds, which by default are the tally's own."""
    counts = {"won": tally.wins, "tied": tally.ties, "lost": tally.losses}
    spans = (
        f'<span class={word} style="width:{count / (whole or tally.rounds):.1%}"></span>'
        for word, count in counts.items()
        if count
    )
    return Html(f'<div class=bar title="{tally}">{"".join(spans)}</div>')


def figures(tally: Tally, more: Mapping[str, str]) -> str:
    """Return a row of large figures: those of `more`, and the shares won, tied and lost."""
    counts = {"won": tally.wins, "tied": tally.ties, "lost": tally.losses}
    shares = {word: f"{count / tally.rounds:.0%}" for word, count in counts.items()}
    boxes = (
        f"<div>{element('b', figure)}{escaped(caption)}</div>"
        for caption, figure in {**more, **shares}.items()
    )
    return f"<div class=figures>{''.join(boxes)}</div>"


def html_table(
    headings: Sequence[str], rows: Iterable[Sequence[object]], words: Sequence[int] = ()
) -> str:
    """Return a table. The columns in `words` hold text, and the others hold numbers."""

    def line(tag: str, cells: Sequence[object]) -> str:
        openings = (f"{tag} class=words" if at in words else tag for at in range(len(cells)))
        pairs = zip(openings, cells, strict=True)
        return "<tr>" + "".join(f"<{opening}>{escaped(cell)}</{tag}>" for opening, cell in pairs)

    body = "\n".join(line("td", row) for row in rows)
    return f"<table><thead>{line('th', headings)}<tbody>\n{body}</table>"


def strategy_table(scores: StrategyScores, places: Iterable[int]) -> list[str]:
    if len(scores.names) < 2:
        return []
    headings = "".join(element("th", name) for name in scores.names)
    rows = (
        f"<tr><th>{place}. {escaped(row.name)}</th>"
        + "".join(_shaded_cell(row.scores.get(name)) for name in scores.names)
        for place, row in zip(places, scores.rows, strict=True)
    )
    title = element("h2", "The score against each strategy")
    return [title, f"<table><thead><tr><th>{headings}<tbody>", *rows, "</table>"]


def _shaded_cell(score: float | None) -> str:
    if score is None:
        return "<td>"
    lead = (score - _EVEN_SCORE) / _EVEN_SCORE
    colour = blend((255, 255, 255), WON if lead > 0 else LOST, 0.7 * abs(lead))
    return f'<td style="background:{css(colour)}">{score:.0f}'


def source_html(title: str, text: str) -> str:
    """Return a source with numbered lines, folded away under a title."""
    lines = enumerate(without_passwords(text).rstrip("\n").split("\n"), 1)
    numbered = "\n".join(f"{number:6}  {escaped(line)}" for number, line in lines)
    return f"<details>{element('summary', title)}<pre>{numbered}</pre></details>"


def html_page(title: str, *parts: str) -> str:
    """Return a whole page made of `parts`, which are HTML already."""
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
