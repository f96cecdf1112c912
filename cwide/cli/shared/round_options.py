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
    click.option("--round", "number", type=click.IntRange(1), help="Which round; by default 1."),
    click.option("--rounds", type=click.IntRange(1), help="The match's length, which is ROUNDS."),
    click.option("--range", "cells", metavar="FIRST:LAST", help="Only these cells. It may wrap."),
    click.option(
        "--scheme", type=click.Choice(list(SCHEMES)), default="owner", help="The map's colours."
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
