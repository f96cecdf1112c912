"""`cwide hill new|challenge|show DIR`"""

import json
from pathlib import Path
from typing import Any

import click

from cwide.arena.hill import export
from cwide.arena.hill.folder import read_hill
from cwide.arena.hill.hill import MOST_PLACES, USUAL_PLACES, USUAL_ROUNDS, Hill, Record
from cwide.arena.hill.request import HillRequest, HillResult, NewHillRequest, ResetHillRequest
from cwide.arena.limits import MOST_ROUNDS
from cwide.arena.strategies import tag_text
from cwide.arena.tally import Tally
from cwide.cli.shared import arena_running as arena
from cwide.cli.shared.loading import files_argument
from cwide.cli.shared.options import (
    PATH,
    RulesChoice,
    file_option,
    placement_options,
    rules_options,
)
from cwide.cli.shared.results import bar_legend, show_strategy_scores, tally_bar
from cwide.cli.shared.tables import show_lines, show_source, show_table
from cwide.mars.rules import require_range
from cwide.redcode.source import AssemblyError

_CHALLENGE_KEYS = ("name", "score", "rank", "stays", "pushed_off", "killed")
_WIDEST_NAME, _WIDEST_AUTHOR = 30, 22
_MOST_RECORDS = 10
"""With more challengers, their tables would take far longer to print than their matches to play."""
_folder = click.argument("folder", type=PATH, metavar="DIR")


@click.group("hill")
def command() -> None:
    """Keep a hill of your own in a folder."""


@command.command("new")
@_folder
@click.option(
    "--places",
    type=click.IntRange(1, MOST_PLACES),
    default=USUAL_PLACES,
    show_default=True,
    metavar="N",
)
@click.option(
    "--rounds",
    type=click.IntRange(1, MOST_ROUNDS),
    metavar="N",
    help=f"Rounds of each match.  [default: {USUAL_ROUNDS}]",
)
@click.option("--sparring", is_flag=True, help="Begin with the warriors that come with cwide.")
@placement_options
@rules_options
def _new(folder: Path, rules: RulesChoice, **options: Any) -> None:
    """Make a hill, whose rules then never change."""
    request = NewHillRequest(folder=folder, rules=rules.resolve(""), **options)
    kernel = arena.duel_kernel(request.rules) if request.sparring else None
    result = arena.Running().run(request, kernel, request.rules if request.sparring else None)
    show_lines(f"{folder}: {export.describe(result.hill)}.")


@command.command("challenge")
@_folder
@files_argument
@click.option("--trial", is_flag=True, help="Show what would happen, and change nothing.")
@arena.running_options
def _challenge(folder: Path, files: tuple[Path, ...], trial: bool, running: arena.Running) -> None:
    """Send warriors to the hill, one after another."""
    settings = read_hill(folder).settings
    challengers, refusal = [], None
    for source in list(map(arena.read_warrior, files)):
        try:
            arena.show_diagnostics(source, settings.target())
            challengers.append(source)
        except AssemblyError as error:
            refusal = error
    request = HillRequest(folder=folder, challengers=tuple(challengers), trial=trial)
    result = running.run(request, arena.duel_kernel(settings.rules), tags_under=settings.rules)
    if running.as_json:
        challenges = [
            {key: getattr(challenge, key) for key in _CHALLENGE_KEYS} | export.record_data(record)
            for challenge, record in zip(result.challenges, result.records, strict=True)
        ]
        more = {"trial": trial, "challengers": challenges}
        click.echo(json.dumps(export.hill_data(result.hill) | more))
    elif result.challenges:
        if len(result.records) <= _MOST_RECORDS:
            for record in result.records:
                _show_record(record)
        _show_ranking(result.hill)
        show_lines("", *result.challenges)
        if trial:
            show_lines("This was a trial, and the hill is unchanged.")
    if refusal:
        raise refusal


@command.command("reset")
@_folder
@arena.running_options
def _reset(folder: Path, running: arena.Running) -> None:
    """Put the sparring set back on the hill. Its members move to the list of fallen warriors."""
    request = ResetHillRequest(folder=folder)
    running.report(request, running.run(request), _show_hill)


@command.command("show")
@_folder
@click.option("--history", is_flag=True, help="List every challenge too.")
@click.option("--fallen", is_flag=True, help="List the warriors that have left the hill.")
@click.option(
    "--source",
    "rank",
    type=int,
    metavar="RANK",
    help="Only print the source of that member or, with --fallen, of that former member.",
)
@file_option("-o", "--output", help="Export as HTML, CSV or JSON too.")
@click.option("--json", "as_json", is_flag=True, help="Print the table as JSON.")
def _show(
    folder: Path, history: bool, fallen: bool, rank: int | None, output: Path | None, as_json: bool
) -> None:
    """Print the hill's table."""

    def show(result: HillResult) -> None:
        hill = result.hill
        members = hill.fallen[::-1] if fallen else [rank.member for rank in hill.ranking]
        if rank is not None:
            require_range("the rank", rank, 1, len(members))
            show_source(members[rank - 1].text)
        elif fallen:
            rows = ((at, one.name, one.author, one.age) for at, one in enumerate(members, 1))
            show_table(("#", "Name", "Author", "Age"), rows, left=[1, 2])
        else:
            for challenge in hill.history if history else ():
                show_lines(f"{challenge.number:5}  {challenge.time:%Y-%m-%d}  {challenge}")
            _show_hill(result)

    request = HillRequest(folder=folder, export=output)
    running = arena.Running(as_json=as_json and rank is None)
    result = running.run(request, tags_under=read_hill(folder).settings.rules)
    running.report(request, result, show)


def _show_hill(result: HillResult) -> None:
    show_lines(f"{export.describe(result.hill)}.", "")
    _show_ranking(result.hill)
    show_strategy_scores(result.hill.by_strategy, _WIDEST_NAME)


def _show_record(record: Record) -> None:
    if not record.meetings:
        return
    rows = [
        [*_result_row(meeting.opponent.name[:_WIDEST_NAME], meeting.tally), tag_text(meeting.tags)]
        for meeting in record.meetings
    ]
    if groups := record.by_strategy:
        rows += [[], *(_result_row(f"all {name}", tally) for name, tally in groups.items())]
    title, tags = f"{record.member.name[:_WIDEST_NAME]} against", "Strategies" if groups else ""
    show_table((title, "Wins", "Losses", "Ties", "Score", bar_legend(), tags), rows, left=[0, 5, 6])
    show_lines("")


def _result_row(label: str, tally: Tally) -> list[object]:
    return [label, *tally, f"{tally.score:.1f}", tally_bar(tally)]


def _show_ranking(hill: Hill) -> None:
    """Print the columns that the public hills print, and then the strategies."""
    rows = []
    for place, wins, losses, ties, name, author, score, age, tags in export.table(hill):
        shares = f"{wins:>3}/{losses:>3}/{ties:>3}"
        rows.append([place, shares, name[:_WIDEST_NAME], author[:_WIDEST_AUTHOR], score, age, tags])
    last = "Strategies" if hill.by_strategy.names else ""
    show_table(("#", "%W/ %L/ %T", "Name", "Author", "Score", "Age", last), rows, left=[6])
