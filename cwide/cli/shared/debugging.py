"""Open the battle that a command line asks for in a debugger."""

from collections.abc import Sequence
from pathlib import Path

import click

from cwide.cli.shared.loading import load_match
from cwide.cli.shared.options import RulesChoice, option_group
from cwide.cli.shared.progress import announce_compiling
from cwide.debug.debugger import Debugger
from cwide.debug.reports.colours import SCHEMES
from cwide.debug.saved.reading import SavedBattleError, is_saved_battle
from cwide.errors import CwideError, FileError
from cwide.mars.machines import machine_for
from cwide.mars.match import Match, Placement

round_options = option_group(
    click.option(
        "--round",
        "number",
        type=click.IntRange(1),
        help="Play this round of the match.  [default: 1]",
    ),
    click.option(
        "--rounds",
        type=click.IntRange(1),
        help="The number of rounds in the match, which warriors can read as ROUNDS.",
    ),
    click.option(
        "--range",
        "cells",
        metavar="FIRST:LAST",
        help="Show only these cells. The range may wrap round the end of the core.",
    ),
    click.option(
        "--scheme",
        type=click.Choice(list(SCHEMES)),
        default="owner",
        help="Choose what the map's colours show.",
    ),
)
"""By these options `dump` and `replay` choose a round, and how to show it."""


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
    number: int | None = None,
) -> Debugger:
    """Open `files`, which are warriors or one saved battle, at a round that counts from 1."""
    if number and rounds and number > rounds:
        raise CwideError(f"there is no round {number:,} in a match of {rounds:,}")
    rounds = rounds or number
    if not any(map(is_saved_battle, files)):
        return debugger_of(load_match(files, rules, placement, rounds), (number or 1) - 1)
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
