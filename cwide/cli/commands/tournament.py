"""`cwide tournament DIR_OR_FILE...`"""

from pathlib import Path
from typing import Any

import click

from cwide.arena.lineup import Lineup
from cwide.arena.strategies import tag_text
from cwide.arena.tournament.export import FORMATS
from cwide.arena.tournament.request import TournamentRequest
from cwide.arena.tournament.result import TournamentResult
from cwide.arena.tournament.store import default_path
from cwide.cli.shared import arena_running as arena
from cwide.cli.shared.options import (
    PATH,
    RulesChoice,
    file_option,
    placement_options,
    rules_options,
)
from cwide.cli.shared.results import show_strategy_scores
from cwide.cli.shared.tables import show_lines, show_table
from cwide.errors import CwideError
from cwide.mars.machines import machine_for

_MOST_CROSSED, _WIDEST_NAME = 24, 44


@click.command("tournament")
@click.argument("paths", metavar="DIR_OR_FILE...", nargs=-1, required=True, type=PATH)
@click.option(
    "--melee", "is_melee", is_flag=True, help="Put all the warriors in one core, and not in pairs."
)
@arena.rounds_option
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", *FORMATS]),
    help="The format. By default the suffix of -o decides, or else it is text.",
)
@file_option("-o", "--output", "export", help="Export to this file.")
@file_option("--store", help="Keep the results here, and not in the settings folder.")
@click.option("--no-store", is_flag=True, help="Play every match afresh, and keep no results.")
@placement_options
@rules_options
@arena.running_options
def command(
    paths: tuple[Path, ...],
    form: str | None,
    store: Path | None,
    no_store: bool,
    rules: RulesChoice,
    running: arena.Running,
    **options: Any,
) -> None:
    """Hold a round robin or a melee. A stopped one resumes when it is started again."""
    if running.as_json and form not in (None, "json"):
        raise CwideError(f"choose either --json or --format {form}")
    if options["export"] and form == "text":
        raise CwideError("-o writes csv, json or html; redirect the output to keep text")
    if store and no_store:
        raise CwideError("choose either --store or --no-store")
    form, entrants = "json" if running.as_json else form, Lineup(paths)
    chosen = arena.rules_of_lineup(rules, entrants)
    store = None if no_store else store or default_path()
    request = TournamentRequest(
        entrants=entrants, rules=chosen, store=store, export_format=form, **options
    )
    kernel = machine_for(chosen).match_kernel(3 if request.is_melee else 2)
    result = running.run(request, kernel, tags_under=chosen)
    click.echo(result.effort, err=True)
    if request.export:
        request.write_export(result)
    elif form in FORMATS:
        click.echo(FORMATS[form](result), nl=False)
    else:
        _show(result)


def _show(result: TournamentResult) -> None:
    ranking = result.ranking
    names = [rank.entrant.name[:_WIDEST_NAME] for rank in ranking]
    rows = [
        [
            rank.place,
            name,
            rank.entrant.label,
            f"{rank.score:.1f}",
            *rank.tally,
            tag_text(rank.entrant.strategies),
        ]
        for rank, name in zip(ranking, names, strict=True)
    ]
    show_lines(result.title, "")
    tags = "Strategies" if result.by_strategy.names else ""
    show_table(["#", "Name", "File", "Score", "Wins", "Losses", "Ties", tags], rows, left=[1, 2, 7])
    show_strategy_scores(result.by_strategy, _WIDEST_NAME)
    if len(ranking) <= _MOST_CROSSED:
        rows = []
        for number, (rank, name) in enumerate(zip(ranking, names, strict=True), 1):
            scores = result.scores_of(rank.index)
            cells = (None if other is rank else f"{scores[other.index]:.0f}" for other in ranking)
            rows.append([number, name, *cells])
        show_lines("")
        show_table(["", "Row against column", *map(str, range(1, len(rows) + 1))], rows, left=[1])
