"""`cwide tune FILE [--against DIR]`"""

from typing import Any

import click

from cwide.arena.constants.marks import describe, parse_names
from cwide.arena.limits import DEFAULT_CANDIDATES, DEFAULT_CHECK_ROUNDS
from cwide.arena.tuning.request import TuningRequest
from cwide.arena.tuning.trials import TuningResult
from cwide.cli.shared import arena_running as arena
from cwide.cli.shared.options import PATH, file_option, rules_options
from cwide.cli.shared.tables import show_lines, show_table

_RUNNERS_UP = 8


@click.command("tune", context_settings={"show_default": True})
@click.argument("file", type=PATH)
@arena.against_option
@click.option("--candidates", default=DEFAULT_CANDIDATES, metavar="N", help="Try N sets of values.")
@click.option(
    "--rounds",
    default=DEFAULT_CHECK_ROUNDS,
    metavar="N",
    help="Check the best values with N rounds against each opponent, on new placements.",
)
@file_option(
    "-o",
    "--output",
    help="Write the source with the best values to this file, which may be the warrior's own.",
)
@click.option(
    "--only",
    default="",
    show_default=False,
    metavar="NAME,NAME",
    callback=lambda _, __, names: parse_names(names),
    help="Vary only these constants.",
)
@arena.search_options
@arena.weight_option
@rules_options
@arena.running_options
def command(running: arena.Running, **options: Any) -> None:
    """Search for better values of the constants marked as in `step equ 3044 ;tune 1..7999`."""
    request = arena.warrior_request(TuningRequest, **options)
    tuning = running.run(request, arena.duel_kernel(request.rules))
    running.report(request, tuning, _show)
    if tuning.delivery:
        arena.note(tuning.delivery)


def _show(tuning: TuningResult) -> None:
    constants = tuning.constants
    written = [constant.written for constant in constants]
    rows = (
        [
            constant.name,
            describe(constant),
            constant.written,
            constant.written if best is None else best,
        ]
        for constant, best in tuning.changes
    )
    show_table(["Constant", "Range", "Was", "Best"], rows, left=[0, 1])
    leaders = []
    for place, trial in enumerate(tuning.trials[:_RUNNERS_UP], 1):
        name = place if trial.number else f"{place}, the original"
        leaders.append(
            [name, *(trial.values or written), f"{trial.score:.1f}", f"{trial.rounds:,}"]
        )
    show_lines("")
    names = (constant.name for constant in constants)
    show_table(["Leaders", *names, "Score", "Rounds"], leaders, left=[0])
    show_lines("", tuning.effort, tuning.conclusion)
