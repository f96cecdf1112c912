"""`cwide replay FILE... -o FILE`"""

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
from cwide.cli.shared.progress import visible_meter
from cwide.debug.replay.export import FORMATS, export_replay
from cwide.debug.replay.recording import ReplayRequest


@click.command("replay")
@files_argument
@click.option("-o", "--output", type=PATH, required=True, help="Write to this .html or .gif file.")
@click.option(
    "--format",
    type=click.Choice(list(FORMATS)),
    help="The format. By default the suffix of -o decides.",
)
@click.option(
    "--steps", type=click.IntRange(0), help="Record only this many steps, and not the whole round."
)
@round_options
@rules_options
@placement_options
def command(
    output: Path,
    format: str | None,
    steps: int | None,
    cells: str | None,
    scheme: str,
    **battle: Any,
) -> None:
    """Write a round as a web page or a GIF, for someone without cwide."""
    debugger = open_debugger(**battle)
    wanted = None if cells is None else debugger.session.parse_range(cells)
    request = ReplayRequest.of(debugger.session, steps, wanted, scheme, debugger.inputs)
    with visible_meter() as meter:
        export_replay(request, output, meter, format)
