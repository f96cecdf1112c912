"""`cwide autopsy FILE [--against DIR]`"""

from pathlib import Path

import click

from cwide.arena.autopsy.export import FORMATS, to_json
from cwide.arena.autopsy.rounds import examine
from cwide.arena.autopsy.summary import Autopsy
from cwide.arena.limits import arena_settings
from cwide.arena.roster import gather
from cwide.arena.tournament.export import format_of
from cwide.cli.shared import arena_running as arena
from cwide.cli.shared.arena_tables import show_autopsy
from cwide.cli.shared.loading import read
from cwide.cli.shared.options import RulesChoice, placement_options, rules_options
from cwide.mars.match import Placement
from cwide.writing import write_atomically


@click.command("autopsy")
@click.argument("file", type=arena.PATH)
@arena.against_option
@click.option("-o", "--output", type=arena.PATH, metavar="FILE", help="Export as CSV or JSON too.")
@arena.rounds_option
@placement_options
@rules_options
@arena.running_options
def command(
    file: Path,
    against: tuple[Path, ...],
    output: Path | None,
    rounds: int | None,
    placement: Placement,
    rules: RulesChoice,
    jobs: int | None,
    address: str | None,
    as_json: bool,
) -> None:
    """Find out how a warrior's rounds were lost: which line was hit first, by what, and when."""
    source = read(file)
    settings = arena_settings(rules.resolve(source.text), rounds, placement)
    files = arena.opponents(against, settings.rules)
    warrior = arena.entrant_of(source, settings)
    if output:
        arena.require_writable(output)
        export = FORMATS[format_of(output, FORMATS)]
    with arena.running(settings.rules, jobs, address, examined=True) as scheduler:
        roster = arena.admit(gather(files, settings.target(), scheduler.meter), 1)
        autopsy = Autopsy(settings, examine(warrior, roster.entrants, settings, scheduler))
    if as_json:
        click.echo(to_json(autopsy, roster), nl=False)
    else:
        show_autopsy(autopsy)
    if output:
        write_atomically(output, export(autopsy, roster).encode())
