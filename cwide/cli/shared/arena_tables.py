"""The arena's results as text for a terminal."""

import sys
from collections.abc import Iterable, Sequence

import click
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from cwide.arena.autopsy.summary import Autopsy
from cwide.arena.benchmark.scoring import Benchmark, ScoreRow
from cwide.arena.estimate import verdict
from cwide.arena.tournament.result import TournamentResult
from cwide.arena.tuning.constants import describe
from cwide.arena.tuning.search import TuningResult
from cwide.wording import counted, printable_lines

_BAR = 20
_MOST_CROSSED, _MOST_GROUPS, _RUNNERS_UP = 24, 10, 8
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


def show_table(
    headings: Sequence[str], rows: Iterable[Sequence[object]], left: Sequence[int] = ()
) -> None:
    cells = (["-" if cell is None else str(cell) for cell in row] for row in rows)
    click.echo("\n".join(_aligned([headings, *cells], left)))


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
    leaders = [["Leaders", *(constant.name for constant in tuning.constants), "Score", "Rounds"]]
    for place, trial in enumerate(tuning.trials[:_RUNNERS_UP], 1):
        values = map(str, trial.values or (constant.written for constant in tuning.constants))
        name = str(place) if trial.number else f"{place}, the original"
        leaders.append([name, *values, f"{trial.score:.1f}", f"{trial.rounds:,}"])
    _show(*_aligned(rows, left=[0, 1]), "", *_aligned(leaders, left=[0]), "")
    _show(tuning.effort, tuning.conclusion)


def show_autopsy(autopsy: Autopsy) -> None:
    losses, ties, wins = autopsy.total.counts
    against = counted(len(autopsy.matches), "opponent")
    _show(
        f"{autopsy.warrior.name} against {against} ({autopsy.settings}): "
        f"{losses:,} lost, {ties:,} tied, {wins:,} won.",
        "",
        *autopsy.sentences(),
    )
    for title, groups in autopsy.sections.items():
        if not any(group.rounds for group in groups):
            continue
        shown, rest = groups[:_MOST_GROUPS], groups[_MOST_GROUPS:]
        most = max(sum(group.counts[:2]) for group in shown) or 1
        rows = [[title, "", "Losses", "Ties", "Wins", ""]]
        for group in shown:
            lost, tied = (round(_BAR * count / most) for count in group.counts[:2])
            counts = map(str, group.counts)
            rows.append(
                [group.label[:_WIDEST_NAME], group.code[:32], *counts, "#" * lost + "=" * tied]
            )
        _show("", *_aligned(rows, left=[0, 1, 5]), *([f"and {len(rest):,} more"] if rest else []))


def show_source(text: str) -> None:
    """Unchanged, unless it goes to a terminal."""
    click.echo(printable_lines(text) if sys.stdout.isatty() else text, nl=False, color=True)
