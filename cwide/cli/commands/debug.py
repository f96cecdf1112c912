"""`cwide debug FILE...`"""

from functools import partial
from pathlib import Path

import click

from cwide.cli.shared.debugging import open_debugger
from cwide.cli.shared.loading import files_argument
from cwide.cli.shared.options import RulesChoice, placement_options, rules_options
from cwide.cli.shared.terminal import interact, report_answer, show_answer
from cwide.debug.console.interpreter import answer, start_up
from cwide.mars.match import Placement


@click.command("debug")
@files_argument
@click.option("-x", "commands", multiple=True, metavar="COMMAND", help="Run these, and exit.")
@click.option("--no-startup", is_flag=True, help="Do not run the start-up file.")
@click.option("--rounds", type=click.IntRange(1), help="By default 1.")
@rules_options
@placement_options
def command(
    files: tuple[Path, ...],
    commands: tuple[str, ...],
    no_startup: bool,
    rounds: int | None,
    rules: RulesChoice,
    placement: Placement,
) -> None:
    """The IDE's console in a terminal, on warriors or a saved battle."""
    debugger = open_debugger(files, rules, placement, rounds)
    debugger.console.started = no_startup
    if not commands:
        interact(debugger)
        return
    report_answer(debugger, start_up)
    for line in commands:
        show_answer(debugger, partial(answer, line=line))
