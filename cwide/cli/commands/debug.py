"""`cwide debug FILE...`"""

from typing import Any

import click

from cwide.cli.shared.debugging import open_debugger
from cwide.cli.shared.loading import files_argument
from cwide.cli.shared.options import placement_options, rules_options
from cwide.cli.shared.terminal import interact, open_console


@click.command("debug")
@files_argument
@click.option(
    "-x",
    "commands",
    multiple=True,
    metavar="COMMAND",
    help="Run this console command, and exit. It may be repeated.",
)
@click.option("--no-startup", is_flag=True, help="Do not run the start-up file.")
@click.option(
    "--rounds", type=click.IntRange(1), help="The number of rounds in the match.  [default: 1]"
)
@rules_options
@placement_options
def command(commands: tuple[str, ...], no_startup: bool, **battle: Any) -> None:
    """Debug warriors or a saved battle with the IDE's console, in a terminal."""
    debugger = open_debugger(**battle)
    if not commands:
        interact(debugger, start_up=not no_startup)
        return
    console = open_console(debugger, start_up=not no_startup)
    for line in commands:
        if not console.has_quit:
            console.answer(line)
