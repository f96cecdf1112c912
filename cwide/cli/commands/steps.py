"""`cwide steps [STEP...]`"""

from itertools import islice
from pathlib import Path

import click

from cwide.arena.step_table import FORMATS, USUAL_FINDS, RatedStep, headings, to_json
from cwide.arena.tournament.export import format_of
from cwide.cli.shared.arena_tables import show_table
from cwide.cli.shared.options import RulesChoice, rules_options
from cwide.redcode.steps import best_steps, imp_steps
from cwide.writing import write_atomically

_USUAL_BEST, _USUAL_IMPS = 10, 20
_LENGTH = click.IntRange(1)


@click.command("steps", context_settings={"ignore_unknown_options": True})
@click.argument("steps", nargs=-1, type=int, metavar="[STEP]...")
@click.option("--mod", type=int, metavar="M", help="List only the steps of this modulus.")
@click.option(
    "--best", type=click.IntRange(0), metavar="K", help="List so many; 0 is all.  [default: 10]"
)
@click.option(
    "--find",
    "finds",
    type=_LENGTH,
    multiple=True,
    metavar="X",
    help="Show the bombs that it takes to hit every run of X cells. It may be repeated.",
)
@click.option("--by-find", type=_LENGTH, metavar="X", help="List by that number, not by score.")
@click.option("--imps", is_flag=True, help="List the steps of imp rings.")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Export as CSV or JSON too.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
@rules_options
def command(
    steps: tuple[int, ...],
    mod: int | None,
    best: int | None,
    finds: tuple[int, ...],
    by_find: int | None,
    imps: bool,
    output: Path | None,
    as_json: bool,
    rules: RulesChoice,
) -> None:
    """Rate bombing and scanning steps, or list the best."""
    size, rated, rings = rules.resolve("").core_size, None, None
    export = FORMATS[format_of(output, FORMATS)] if output else None
    finds = tuple(dict.fromkeys([*finds, *filter(None, [by_find])])) or USUAL_FINDS
    if steps or mod is not None or not imps:
        listed = (
            steps or best_steps(size, mod, by_find)[: _USUAL_BEST if best is None else best or None]
        )
        rated = [RatedStep.of(step, size, finds) for step in listed]
    if imps:
        rings = list(islice(imp_steps(size), _USUAL_IMPS if best is None else best or None))
    if as_json:
        click.echo(to_json(size, rated, rings), nl=False)
    else:
        if rated is not None:
            show_table(headings(finds), (step.row for step in rated))
        if rings is not None:
            show_table(("Points", "Step"), rings)
    if output and export:
        write_atomically(output, export(size, rated, rings).encode())
