"""`cwide dump FILE... --steps N`"""

from pathlib import Path
from typing import Any

import click

from cwide.cli.shared.debugging import open_debugger, round_options
from cwide.cli.shared.loading import files_argument
from cwide.cli.shared.options import (
    PATH,
    placement_options,
    rules_options,
)
from cwide.debug.reports.dump import FORMATS, dump, format_of
from cwide.debug.snapshot import Snapshot
from cwide.writing import check_export, write_atomically


@click.command("dump")
@files_argument
@click.option(
    "--steps", type=click.IntRange(0), help="Play this many steps before printing.  [default: 0]"
)
@click.option(
    "--format",
    type=click.Choice(list(FORMATS)),
    help="The format. By default the suffix of -o decides, or else it is text.",
)
@click.option("-o", "--output", type=PATH, help="Write to this file.")
@round_options
@rules_options
@placement_options
def command(
    steps: int | None,
    format: str | None,
    cells: str | None,
    scheme: str,
    output: Path | None,
    **battle: Any,
) -> None:
    """Play part of a round, or open a saved battle, and print the core."""
    debugger = open_debugger(**battle)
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
