"""The arena's results as text for a terminal."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from cwide.arena.benchmark.scoring import Benchmark, ScoreRow
from cwide.arena.estimate import verdict
from cwide.arena.tournament.result import TournamentResult
from cwide.arena.tuning.constants import describe
from cwide.arena.tuning.search import TuningResult

_BAR = 20
_MOST_CROSSED = 24
_WIDEST_NAME = 44


def _show(*lines: str | Text) -> None:
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    console.print(*lines, sep="\n")


def _aligned(rows: Sequence[Sequence[str]], left: Sequence[int]) -> list[str]:
    cells = [[cell.replace("\t", " ") for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]

    def padded(column: int, cell: str) -> str:
        gap = " " * (widths[column] - cell_len(cell))
        return cell + gap if column in left else gap + cell

    return ["  ".join(padded(*cell) for cell in enumerate(row)).rstrip() for row in cells]


def _bar(line: ScoreRow) -> Text:
    rounds = line.wins + line.losses + line.ties
    won, unbeaten = (round(_BAR * n / rounds) for n in (line.wins, line.wins + line.ties))
    parts = ("#" * won, "blue"), ("=" * (unbeaten - won), "dim"), ("." * (_BAR - unbeaten), "red")
    return Text.assemble(*parts)


def show_benchmark(benchmark: Benchmark) -> None:
    lines = [*benchmark.opponents, *benchmark.folders, benchmark.total]
    rows = [["Opponent", "Wins", "Losses", "Ties", "Score", "Change" if benchmark.earlier else ""]]
    for number, line in enumerate(lines):
        is_folder = len(benchmark.opponents) <= number < len(lines) - 1
        change = line.difference
        rows.append(
            [
                f"{line.label}/" if is_folder else line.label,
                *map(str, (line.wins, line.losses, line.ties)),
                f"{line.score}",
                f"{change:+} {'*' if change.beyond_noise else ' '}" if change else "",
            ]
        )
    head, *body = _aligned(rows, left=[0])
    width = max(map(cell_len, [head, *body])) + 2
    shown: list[str | Text] = [head + " " * (width - len(head)) + "# win = tie . loss"]
    for number, (text, line) in enumerate(zip(body, lines, strict=True)):
        if number in (len(benchmark.opponents), len(lines) - 1):
            shown.append("")
        shown.append(Text.assemble(text, " " * (width - cell_len(text)), _bar(line)))
    total = benchmark.total
    interval = "; ± is the 95% interval" if total.score.margin else ""
    name = benchmark.warrior.name
    shown += ["", f"{name} scores {total.score} ({benchmark.settings}{interval})."]
    if benchmark.earlier and total.difference:
        shown.append(
            f"The earlier version scores {benchmark.earlier.total.score.value:.1f}. "
            f"The change is {total.difference:+}: {verdict(total.difference)}."
        )
        shown.append("A * marks each change that is beyond its interval.")
    _show(*shown)


def show_tournament(result: TournamentResult) -> None:
    ranking = result.ranking
    rows = [["#", "Name", "File", "Score", "Wins", "Losses", "Ties"]]
    for rank in ranking:
        names = rank.entrant.name[:_WIDEST_NAME], rank.entrant.label
        counts = map(str, (rank.wins, rank.losses, rank.ties))
        rows.append([str(rank.place), *names, f"{rank.score:.1f}", *counts])
    _show(result.title, "", *_aligned(rows, left=[1, 2]))
    if len(ranking) <= _MOST_CROSSED:
        rows = [["", "Row against column", *map(str, range(1, len(ranking) + 1))]]
        for number, rank in enumerate(ranking, 1):
            scores = result.scores_of(rank.index)
            cells = ("-" if other is rank else f"{scores[other.index]:.0f}" for other in ranking)
            rows.append([str(number), rank.entrant.name[:_WIDEST_NAME], *cells])
        _show("", *_aligned(rows, left=[1]))


def show_tuning(tuning: TuningResult) -> None:
    rows = [["Constant", "Range", "Was", "Best"]]
    for at, constant in enumerate(tuning.constants):
        best = str(tuning.values[at]) if tuning.values else constant.written
        rows.append([constant.name, describe(constant.choices), constant.written, best])
    _show(*_aligned(rows, left=[0, 1]), "", tuning.effort, tuning.conclusion)
