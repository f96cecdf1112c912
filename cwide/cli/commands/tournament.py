"""`cwide tournament DIR_OR_FILE...`"""

from functools import partial
from pathlib import Path

import click

from cwide.arena.limits import arena_settings
from cwide.arena.tournament.export import FORMATS, format_of
from cwide.arena.tournament.play import gather_entrants, melee, round_robin
from cwide.arena.tournament.store import default_path, open_store
from cwide.cli.shared import arena_running as arena
from cwide.cli.shared.arena_tables import show_tournament
from cwide.cli.shared.options import RulesChoice, placement_options, rules_options
from cwide.errors import CwideError
from cwide.mars.match import Placement
from cwide.writing import write_atomically


@click.command("tournament")
@click.argument("paths", metavar="DIR_OR_FILE...", nargs=-1, required=True, type=arena.PATH)
@click.option("--melee", "is_melee", is_flag=True, help="All in one core, and not in pairs.")
@arena.rounds_option
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", *FORMATS]),
    help="By default text, or what the output's suffix says.",
)
@click.option("-o", "--output", type=arena.PATH, metavar="FILE", help="Export to this file.")
@click.option(
    "--store",
    type=arena.PATH,
    metavar="FILE",
    help="The SQLite file that keeps results; by default one beside the settings.",
)
@click.option("--no-store", is_flag=True, help="Neither look results up nor keep them.")
@placement_options
@rules_options
@arena.running_options
def command(
    paths: tuple[Path, ...],
    is_melee: bool,
    rounds: int | None,
    form: str | None,
    output: Path | None,
    store: Path | None,
    no_store: bool,
    placement: Placement,
    rules: RulesChoice,
    jobs: int | None,
    address: str | None,
    as_json: bool,
) -> None:
    """Hold a round robin or a melee. A stopped one resumes when it is started again."""
    form = _chosen_format(form, as_json, output)
    if store and no_store:
        raise CwideError("choose either --store or --no-store")
    files = arena.locate(paths)
    settings = arena_settings(arena.rules_of_folder(rules, files), rounds, placement)
    with (
        open_store(None if no_store else store or default_path()) as results,
        arena.running(settings.rules, jobs, address, len(files) if is_melee else 2) as scheduler,
    ):
        roster = arena.admit(gather_entrants(files, settings, scheduler.meter, is_melee), 2)
        hold = partial(melee, as_named=len(paths) > 1) if is_melee else round_robin
        result = hold(roster, settings, scheduler, results)
    click.echo(result.effort, err=True)
    if output:
        write_atomically(output, FORMATS[form](result).encode())
    elif form == "text":
        show_tournament(result)
    else:
        click.echo(FORMATS[form](result), nl=False)


def _chosen_format(form: str | None, as_json: bool, output: Path | None) -> str:
    """Checked first, since the run may take days."""
    if as_json and form not in (None, "json"):
        raise CwideError(f"choose either --json or --format {form}")
    form = "json" if as_json else form
    if not output:
        return form or "text"
    arena.require_writable(output)
    if form == "text":
        raise CwideError("-o writes csv, json or html; redirect the output to keep text")
    return form or format_of(output)
