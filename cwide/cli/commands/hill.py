"""`cwide hill new|challenge|show DIR`"""

import json
from pathlib import Path

import click

from cwide.arena.hill import export
from cwide.arena.hill.folder import FILE_NAME, challenge, create_hill, read_hill, with_sparring_set
from cwide.arena.hill.hill import MOST_PLACES, USUAL_PLACES, USUAL_ROUNDS, Hill
from cwide.arena.limits import MOST_ROUNDS
from cwide.arena.tournament.export import format_of
from cwide.cli.shared import arena_running as arena
from cwide.cli.shared.arena_tables import show_source
from cwide.cli.shared.exit_codes import CommandError, ExitCode
from cwide.cli.shared.loading import files_argument, read
from cwide.cli.shared.options import RulesChoice, placement_options, rules_options
from cwide.errors import CwideError
from cwide.mars.match import MatchSettings, Placement
from cwide.mars.rules import require_range
from cwide.progress import ProgressMeter
from cwide.wording import printable, printable_lines
from cwide.writing import write_atomically

_folder = click.argument("folder", type=arena.PATH, metavar="DIR")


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
    help=f"Of each match.  [default: {USUAL_ROUNDS}]",
)
@click.option("--sparring", is_flag=True, help="Begin with the warriors that come with cwide.")
@placement_options
@rules_options
def _new(
    folder: Path,
    places: int,
    rounds: int | None,
    sparring: bool,
    placement: Placement,
    rules: RulesChoice,
) -> None:
    """Make a hill, whose rules then never change."""
    hill = Hill(MatchSettings.asked(rules.resolve(""), rounds, placement, USUAL_ROUNDS), places)
    if sparring and not (folder / FILE_NAME).exists():
        with arena.running(hill.settings.rules, None, None) as scheduler:
            hill = with_sparring_set(hill, scheduler)
    create_hill(folder, hill, ProgressMeter())
    click.echo(f"{printable(str(folder))}: {export.describe(hill)}.")


@command.command("challenge")
@_folder
@files_argument
@click.option("--trial", is_flag=True, help="Show what would happen, and change nothing.")
@arena.running_options
def _challenge(
    folder: Path,
    files: tuple[Path, ...],
    trial: bool,
    jobs: int | None,
    address: str | None,
    as_json: bool,
) -> None:
    """Send warriors to the hill, one after another."""
    hill, sources = _read(folder), [read(file) for file in files]
    challenges, refusal = [], None
    with arena.running(hill.settings.rules, jobs, address) as scheduler:
        for source in sources:
            try:
                entrant = arena.entrant_of(source, hill.settings)
            except CommandError as error:
                refusal = error
                continue
            hill = challenge(folder, entrant, scheduler, trial)
            challenges.append(hill.history[-1])
    if as_json:
        results = [
            {
                key: getattr(it, key)
                for key in ("name", "score", "rank", "stays", "pushed_off", "killed")
            }
            for it in challenges
        ]
        click.echo(json.dumps(export.hill_data(hill) | {"trial": trial, "challengers": results}))
    elif challenges:
        note = ["This was a trial, and the hill is unchanged."] if trial else []
        click.echo(
            printable_lines("\n".join([export.to_text(hill), "", *map(str, challenges), *note]))
        )
    if refusal:
        raise refusal


@command.command("show")
@_folder
@click.option("--history", is_flag=True, help="List every challenge too.")
@click.option("--source", "rank", type=int, metavar="RANK", help="Only print that member's source.")
@click.option(
    "-o", "--output", type=arena.PATH, metavar="FILE", help="Export as HTML, CSV or JSON too."
)
@click.option("--json", "as_json", is_flag=True, help="Print the table as JSON.")
def _show(
    folder: Path, history: bool, rank: int | None, output: Path | None, as_json: bool
) -> None:
    """Print the hill's table."""
    hill = _read(folder)
    if output:
        write = export.FORMATS[format_of(output, export.FORMATS)]
        write_atomically(output, write(hill, folder.resolve().name).encode())
    if rank is not None:
        require_range("the rank", rank, 1, len(hill.members))
        show_source(hill.ranking[rank - 1].member.text)
    elif as_json:
        click.echo(export.to_json(hill), nl=False)
    else:
        past = [f"{it.number:5}  {it.time:%Y-%m-%d}  {it}" for it in hill.history if history]
        click.echo(
            printable_lines(
                "\n".join([*past, f"{export.describe(hill)}.", "", export.to_text(hill)])
            )
        )


def _read(folder: Path) -> Hill:
    try:
        return read_hill(folder)
    except CwideError as error:
        raise CommandError(str(error), ExitCode.FILE) from error
