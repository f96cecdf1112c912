"""`cwide dump FILE... --steps N`"""

from pathlib import Path

import click

from cwide.cli.shared.debugging import open_debugger
from cwide.cli.shared.loading import files_argument
from cwide.cli.shared.options import RulesChoice, placement_options, rules_options
from cwide.debug.reports.colours import SCHEMES
from cwide.debug.reports.dump import FORMATS, dump, format_of
from cwide.debug.snapshot import Snapshot
from cwide.errors import CwideError
from cwide.mars.match import Placement
from cwide.writing import check_export, write_atomically


@click.command("dump")
@files_argument
@click.option(
    "--steps", type=click.IntRange(0), help="Instructions to play first; by default none."
)
@click.option(
    "--round", "number", type=click.IntRange(1), help="Of the match; by default the first."
)
@click.option("--rounds", type=click.IntRange(1), help="In the match, which ROUNDS stands for.")
@click.option("--format", type=click.Choice(list(FORMATS)), help="By default from -o, else text.")
@click.option("--range", "cells", metavar="FIRST:LAST", help="Inclusive, and it may wrap.")
@click.option(
    "--scheme", type=click.Choice(list(SCHEMES)), default="owner", help="Colours of a PNG."
)
@click.option("-o", "--output", type=click.Path(path_type=Path), help="Write to this file.")
@rules_options
@placement_options
def command(
    files: tuple[Path, ...],
    steps: int | None,
    number: int | None,
    rounds: int | None,
    format: str | None,
    cells: str | None,
    scheme: str,
    output: Path | None,
    rules: RulesChoice,
    placement: Placement,
) -> None:
    """Play part of a round, or open a saved battle, and print the core."""
    if number and rounds and number > rounds:
        raise CwideError(f"there is no round {number:,} in a match of {rounds:,}")
    debugger = open_debugger(files, rules, placement, rounds or number, (number or 1) - 1)
    check_export(output, debugger.inputs)
    format = format_of(output, format)
    wanted = None if cells is None else debugger.session.parse_range(cells)
    if steps is not None:
        debugger.go_to(steps)
    data = dump(Snapshot.of(debugger.session), format, wanted, scheme)
    if output:
        write_atomically(output, data)
    else:
        click.echo(data if format == "png" else data.decode(), nl=False)
