"""Open the battle that a command line asks for in a debugger."""

from collections.abc import Sequence
from pathlib import Path

import click

from cwide.cli.shared.loading import load_match
from cwide.cli.shared.options import RulesChoice
from cwide.cli.shared.progress import announce_compiling
from cwide.debug.debugger import Debugger
from cwide.debug.saved.reading import SavedBattleError, is_saved_battle
from cwide.errors import CwideError, FileError
from cwide.mars.machines import machine_for
from cwide.mars.match import Match, Placement


def debugger_of(match: Match, number: int = 0) -> Debugger:
    announce_compiling(machine_for(match.rules).kernel)
    debugger = Debugger()
    debugger.show(match, number)
    return debugger


def open_debugger(
    files: Sequence[Path],
    rules: RulesChoice,
    placement: Placement,
    rounds: int | None,
    number: int = 0,
) -> Debugger:
    """Open `files`, which are either warriors or one saved battle."""
    if not any(map(is_saved_battle, files)):
        return debugger_of(load_match(files, rules, placement, rounds), number)
    if len(files) > 1 or rules != RulesChoice() or placement != Placement() or rounds:
        raise CwideError("a saved battle has its own warriors, rules, rounds and placement")
    debugger = Debugger()
    try:
        debugger.open(files[0])
    except SavedBattleError as error:
        raise FileError(str(error)) from error
    for warning in debugger.session.warnings:
        click.echo(f"cwide: warning: {warning}", err=True)
    return debugger
