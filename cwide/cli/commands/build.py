"""`cwide build [PART...] [--against DIR] -o FILE`"""

import json
from pathlib import Path
from typing import Any

import click

from cwide.arena.building.blueprint import build
from cwide.arena.building.designs import BuildResult
from cwide.arena.building.export import HEADINGS, recipe_rows
from cwide.arena.building.output import write_built
from cwide.arena.building.parts import library
from cwide.arena.building.recipe import recipe_for
from cwide.arena.building.request import BuildRequest
from cwide.arena.limits import DEFAULT_CHECK_ROUNDS
from cwide.arena.lineup import Lineup
from cwide.cli.shared import arena_running as arena
from cwide.cli.shared.options import RulesChoice, file_option, flag, rules_options
from cwide.cli.shared.tables import show_lines, show_source, show_table
from cwide.mars.rules import Rules

_USUAL_RULES = "94nop"
_SEARCH_OPTIONS = "against", "seconds", "candidates", "state", "fresh", "export", "rounds"
_RECIPES_SHOWN = 8


@click.command("build")
@click.argument("parts", nargs=-1, metavar="[PART]...")
@click.option("--list", "listing", is_flag=True, help="List the parts.")
@file_option("-o", "--output", help="Write the warrior here. A search needs this.")
@arena.against_option
@arena.candidates_option
@click.option(
    "--rounds",
    default=DEFAULT_CHECK_ROUNDS,
    metavar="N",
    show_default=True,
    help="Check a search's best warrior with N rounds against each opponent.",
)
@arena.search_options
@rules_options
@arena.running_options
def command(
    parts: tuple[str, ...],
    listing: bool,
    against: tuple[Path, ...],
    rules: RulesChoice,
    running: arena.Running,
    **options: Any,
) -> None:
    """Write a warrior from parts, or search for a strong one.

    A PART is a name from --list, or a kind for that kind's usual part. Its constants are the
    library's, or random ones with --seed. With --against, --seconds or --candidates, the
    constants are searched for, by default for 60 seconds, and the parts too if none are named.
    """
    if listing:
        _list_parts(running.as_json)
        return
    opponents = Lineup(against)
    if against:
        chosen = arena.rules_of_lineup(rules, opponents)
    else:
        chosen = rules.applied_to(Rules.named(rules.name or _USUAL_RULES))
    if not any(map(_was_given, _SEARCH_OPTIONS)):
        if not parts:
            raise click.UsageError("name some parts, or search with --against; --list shows them")
        seed = options["seed"] if _was_given("seed") else None
        _write(parts, chosen, rules, seed, options["output"], running.as_json)
        return
    if not options["output"]:
        raise click.UsageError("a search needs -o FILE, for its best warrior")
    request = BuildRequest(parts=parts, rules=chosen, opponents=opponents, **options)
    result = running.run(request, arena.duel_kernel(chosen))
    running.report(request, result, _show)
    if result.defence:
        arena.note(result.defence)


def _was_given(option: str) -> bool:
    source = click.get_current_context().get_parameter_source(option)
    return source is not click.core.ParameterSource.DEFAULT


def _list_parts(as_json: bool) -> None:
    if as_json:
        parts = [
            {"name": part.name, "kind": part.kind, "usual": part.is_usual, "summary": part.summary}
            for part in library()
        ]
        click.echo(json.dumps({"parts": parts}))
    else:
        rows = ((part.name, part.kind, part.summary) for part in library())
        show_table(("Part", "Kind", "What it does"), rows, left=(0, 1, 2))


def _write(
    parts: tuple[str, ...],
    rules: Rules,
    choice: RulesChoice,
    seed: int | None,
    output: Path | None,
    as_json: bool,
) -> None:
    recipe = recipe_for(parts)
    warrior = build(recipe, rules, seed)
    if output:
        given = {"rules": rules.name, **choice.overrides, "seed": seed}
        flags = (f"{flag(name)} {value}" for name, value in given.items() if value is not None)
        write_built(output, warrior.text, " ".join(["cwide build", *recipe.names, *flags]))
    if as_json:
        click.echo(json.dumps({"parts": recipe.names, "source": warrior.text}))
    elif output:
        length = len(warrior.program.instructions)
        show_lines(f"Wrote {output}: {recipe}, in {length} instructions.")
    else:
        show_source(warrior.text)


def _show(result: BuildResult) -> None:
    show_table(HEADINGS, recipe_rows(result.state)[:_RECIPES_SHOWN], left=(3,))
    show_lines("", result.effort, result.conclusion)
