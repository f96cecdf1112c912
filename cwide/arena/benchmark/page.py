"""A benchmark as a web page."""

from collections.abc import Sequence

from cwide.arena import pages
from cwide.arena.scoring import Benchmark, ScoreRow
from cwide.arena.strategies import tag_text
from cwide.wording import counted


def to_html(benchmark: Benchmark) -> str:
    total, opponents = benchmark.total, counted(len(benchmark.opponents), "opponent")
    interval = " ± is the 95% interval." if total.score.margin else ""
    headline = {"score, out of 300": f"{total.score}"}
    if total.difference:
        headline["change"] = f"{total.difference:+}"
    sentences = benchmark.strategy_sentence, benchmark.comparison
    return pages.html_page(
        f"Benchmark of {benchmark.warrior.name}",
        pages.note(f"{opponents} by the {benchmark.settings}.{interval}"),
        pages.figures(total.tally, headline),
        *(pages.element("p", sentence) for sentence in sentences if sentence),
        *_groups("Strategy", benchmark.strategies),
        *_groups("Folder", benchmark.folders),
        pages.element("h2", "By opponent"),
        _opponents(benchmark),
        *pages.skipped_html(benchmark.roster),
    )


def _headings(row: ScoreRow) -> list[str]:
    change = ["Change"] if row.difference else []
    return ["Wins", "Losses", "Ties", "Score", *change, pages.legend()]


def _cells(row: ScoreRow) -> list[str]:
    """Return a row's cells. A change that is beyond its interval is bold."""
    cells = [*(f"{count:,}" for count in row.tally), f"{row.score}"]
    if change := row.difference:
        cells.append(pages.element("b" if change.beyond_noise else "span", f"{change:+}"))
    return [*cells, pages.bar(row.tally)]


def _hardest_first(rows: Sequence[ScoreRow]) -> list[ScoreRow]:
    return sorted(rows, key=lambda row: row.score.value)


def _groups(title: str, groups: Sequence[ScoreRow]) -> list[str]:
    if not groups:
        return []
    rows = ([row.label, len(row.matches), *_cells(row)] for row in _hardest_first(groups))
    table = pages.html_table([title, "Opponents", *_headings(groups[0])], rows, words=[0])
    return [pages.element("h2", f"By {title.lower()}"), table]


def _opponents(benchmark: Benchmark) -> str:
    rows = []
    for row in _hardest_first(benchmark.opponents):
        opponent = row.matches[0].opponent
        rows.append([opponent.name, *_cells(row), tag_text(opponent.strategies), row.label])
    tags = "Strategies" if benchmark.strategies else ""
    headings = ["Opponent", *_headings(benchmark.total), tags, "File"]
    return pages.html_table(headings, rows, words=[0, len(headings) - 2, len(headings) - 1])
