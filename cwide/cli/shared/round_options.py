"""The options by which `dump` and `replay` choose a round, and how to show it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from cwide.cli.shared.debugging import open_debugger
from cwide.cli.shared.options import RulesChoice
from cwide.debug.debugger import Debugger
from cwide.debug.reports.colours import SCHEMES
from cwide.errors import CwideError
from cwide.mars.match import Placement

_OPTIONS = (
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


def round_options(command: Callable[..., Any]) -> Callable[..., Any]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def open_round(
    files: Sequence[Path],
    rules: RulesChoice,
    placement: Placement,
    rounds: int | None,
    number: int | None,
) -> Debugger:
    """Open the round that the options chose. `number` counts from 1."""
    if number and rounds and number > rounds:
        raise CwideError(f"there is no round {number:,} in a match of {rounds:,}")
    return open_debugger(files, rules, placement, rounds or number, (number or 1) - 1)
