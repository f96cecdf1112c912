"""`cwide debug FILE...`"""

from pathlib import Path

import click

from cwide.cli.debugging import open_debugger
from cwide.cli.loading import files_argument
from cwide.cli.options import RulesChoice, placement_options, rules_options
from cwide.cli.terminal import interact
from cwide.debug.console.interpreter import execute
from cwide.mars.match import Placement
from cwide.wording import printable_lines


@click.command("debug")
@files_argument
@click.option("-x", "commands", multiple=True, metavar="COMMAND", help="Run these, and exit.")
@click.option("--rounds", type=click.IntRange(1), help="By default 1.")
@rules_options
@placement_options
def command(
    files: tuple[Path, ...],
    commands: tuple[str, ...],
    rounds: int | None,
    rules: RulesChoice,
    placement: Placement,
) -> None:
    """The IDE's console in a terminal, on warriors or a saved battle."""
    debugger = open_debugger(files, rules, placement, rounds)
    for line in commands:
        if text := execute(debugger, line):
            click.echo(printable_lines(text))
    if not commands:
        interact(debugger)
