"""`cwide bench FILE [--against DIR]`"""

from pathlib import Path

import click

from cwide.arena.benchmark.export import FORMATS, to_json
from cwide.arena.benchmark.scoring import benchmark
from cwide.arena.limits import arena_settings
from cwide.arena.roster import gather
from cwide.arena.tournament.export import format_of
from cwide.cli import arena_running as arena
from cwide.cli.arena_tables import show_benchmark
from cwide.cli.loading import read
from cwide.cli.options import RulesChoice, placement_options, rules_options
from cwide.files import write_atomically
from cwide.mars.match import Placement


@click.command("bench")
@click.argument("file", type=arena.PATH)
@arena.against_option
@click.option(
    "--compare",
    type=arena.PATH,
    metavar="FILE",
    help="An earlier version, to play the same placements.",
)
@click.option("-o", "--output", type=arena.PATH, metavar="FILE", help="Export as CSV or JSON too.")
@arena.rounds_option
@placement_options
@rules_options
@arena.running_options
def command(
    file: Path,
    against: tuple[Path, ...],
    compare: Path | None,
    output: Path | None,
    rounds: int | None,
    placement: Placement,
    rules: RulesChoice,
    jobs: int | None,
    address: str | None,
    as_json: bool,
) -> None:
    """Score a warrior against every warrior under a folder."""
    source = read(file)
    settings = arena_settings(rules.resolve(source.text), rounds, placement)
    files = arena.opponents(against, settings.rules)
    warrior = arena.entrant_of(source, settings)
    earlier = arena.entrant_of(read(compare), settings) if compare else None
    if output:
        arena.require_writable(output)
        export = FORMATS[format_of(output, FORMATS)]
    with arena.running(settings.rules, jobs, address) as scheduler:
        roster = arena.admit(gather(files, settings.target(), scheduler.meter), 1)
        result = benchmark(warrior, roster, settings, scheduler, earlier)
    if as_json:
        click.echo(to_json(result, roster), nl=False)
    else:
        show_benchmark(result)
    if output:
        write_atomically(output, export(result, roster).encode())
