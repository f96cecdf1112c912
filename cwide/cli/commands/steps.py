"""`cwide steps [STEP...]`"""

from pathlib import Path

import click

from cwide.arena.step_table import USUAL_FINDS, StepsRequest, StepTable
from cwide.cli.shared.arena_running import Running
from cwide.cli.shared.options import RulesChoice, file_option, json_option, rules_options
from cwide.cli.shared.tables import show_table

_USUAL_BEST, _USUAL_IMPS = 10, 20
_LENGTH = click.IntRange(1)


@click.command("steps", context_settings={"ignore_unknown_options": True})
@click.argument("steps", nargs=-1, type=int, metavar="[STEP]...")
@click.option(
    "--mod", type=int, metavar="M", help="List only the step sizes that hit every Mth cell."
)
@click.option(
    "--best",
    type=click.IntRange(0),
    metavar="K",
    help="List the best K step sizes, or all of them if K is 0.  [default: 10]",
)
@click.option(
    "--find",
    "finds",
    type=_LENGTH,
    multiple=True,
    metavar="X",
    help="Show how many bombs it takes to hit any enemy of X cells. It may be repeated.",
)
@click.option(
    "--by-find",
    type=_LENGTH,
    metavar="X",
    help="Sort by the bombs that it takes to hit any enemy of X cells, and not by score.",
)
@click.option("--imps", is_flag=True, help="List the step sizes of imp rings.")
@file_option("-o", "--output", "export", help="Export as CSV or JSON too.")
@json_option
@rules_options
def command(
    steps: tuple[int, ...],
    mod: int | None,
    best: int | None,
    finds: tuple[int, ...],
    by_find: int | None,
    imps: bool,
    export: Path | None,
    as_json: bool,
    rules: RulesChoice,
) -> None:
    """Rate step sizes for bombing and scanning, or list the best."""

    def most(usual: int) -> int | None:
        return usual if best is None else best or None

    lists_steps = steps or mod is not None or not imps
    request = StepsRequest(
        core_size=rules.resolve("").core_size,
        steps=steps,
        mod=mod,
        by_find=by_find,
        finds=tuple(dict.fromkeys([*finds, *filter(None, [by_find])])) or USUAL_FINDS,
        most_steps=most(_USUAL_BEST) if lists_steps else 0,
        most_imps=most(_USUAL_IMPS) if imps else 0,
        export=export,
    )
    running = Running(as_json=as_json)
    running.report(request, running.run(request), _show)


def _show(table: StepTable) -> None:
    if table.steps is not None:
        show_table(table.headings, table.rows)
    if table.imps is not None:
        show_table(("Points", "Step"), table.imps)
