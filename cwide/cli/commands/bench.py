"""`cwide bench FILE [--against DIR]`"""

from pathlib import Path
from typing import Any

import click

from cwide.arena.benchmark.history import History
from cwide.arena.benchmark.request import BenchmarkRequest
from cwide.arena.scoring import Benchmark, ScoreRow
from cwide.arena.strategies import tag_text
from cwide.cli.shared import arena_running as arena
from cwide.cli.shared.options import PATH, file_option, placement_options, rules_options
from cwide.cli.shared.results import bar_legend, tally_bar
from cwide.cli.shared.tables import show_lines, show_source, show_table
from cwide.errors import CwideError
from cwide.mars.rules import require_range
from cwide.redcode.source import Source


@click.command("bench")
@click.argument("file", type=PATH)
@arena.against_option
@file_option("--compare", help="Compare with this version, on the same placements.")
@arena.export_option
@click.option("--history", is_flag=True, help="Only list the versions benchmarked before.")
@click.option("--recall", type=int, metavar="N", help="Only print the source of version N.")
@arena.weight_option
@arena.rounds_option
@placement_options
@rules_options
@arena.running_options
def command(
    file: Path,
    compare: Path | None,
    history: bool,
    recall: int | None,
    running: arena.Running,
    **options: Any,
) -> None:
    """Score a warrior against every warrior under a folder."""
    if history or recall is not None:
        _look_back(file, recall)
        return
    earlier = arena.read_warrior(compare) if compare else None
    request = arena.warrior_request(BenchmarkRequest, file, earlier=earlier, **options)
    if earlier:
        arena.show_diagnostics(earlier, request.settings.target())
    result = running.run(request, arena.duel_kernel(request.rules), tags_under=request.rules)
    running.report(request, result, _show)


def _look_back(file: Path, number: int | None) -> None:
    """Show a warrior's history. Its file may be gone, and then this is all that is left of it."""
    warrior = arena.read_warrior(file) if file.exists() else Source(str(file.resolve()), "")
    if not (versions := History(warrior).versions):
        raise CwideError(f"{file} has not been benchmarked")
    if number is None:
        rows = (
            (place, version.when, f"{version.score:.1f}", version.conditions)
            for place, version in enumerate(versions, 1)
        )
        show_table(("#", "Time", "Score", "Against"), rows, left=[1, 3])
    else:
        require_range("the version", number, 1, len(versions))
        show_source(versions[number - 1].text)


def _show(benchmark: Benchmark) -> None:
    total, change = benchmark.total, "Change" if benchmark.earlier else ""
    rows = [
        [*_row(row, row.label), tag_text(row.matches[0].opponent.strategies)]
        for row in benchmark.opponents
    ]
    if benchmark.folders:
        rows += [[], *(_row(row, f"{row.label}/") for row in benchmark.folders)]
    if strategies := benchmark.listed_strategies:
        rows += [[], *(_row(row, f"{row.label} ({len(row.matches):,})") for row in strategies)]
    headings = "Opponent", "Wins", "Losses", "Ties", "Score", change, bar_legend()
    tags = "Strategies" if benchmark.strategies else ""
    show_table([*headings, tags], [*rows, [], _row(total, total.label)], left=[0, 6, 7])
    interval = "; ± is the 95% interval" if total.score.margin else ""
    name = benchmark.warrior.name
    show_lines("", f"{name} scores {total.score} ({benchmark.settings}{interval}).")
    if sentence := benchmark.strategy_sentence:
        show_lines(sentence)
    if benchmark.comparison:
        show_lines(benchmark.comparison, "A * marks each change that is beyond its interval.")


def _row(row: ScoreRow, label: str) -> list[object]:
    change = row.difference
    marked = f"{change:+} {'*' if change.beyond_noise else ' '}" if change else ""
    return [label, *row.tally, f"{row.score}", marked, tally_bar(row.tally)]
