"""`cwide fight FILE...`"""

import json
from dataclasses import replace
from pathlib import Path

import click

from cwide.cli.shared.loading import files_argument, load_match
from cwide.cli.shared.options import RulesChoice, placement_options, rules_options
from cwide.cli.shared.progress import play_visibly
from cwide.mars.match import Placement
from cwide.mars.results import Result
from cwide.redcode.program import Program, name_or
from cwide.redcode.source import Source
from cwide.wording import counted

_COLUMNS = ("wins", "losses", "ties", "score")


@click.command("fight")
@files_argument
@click.option("--rounds", type=click.IntRange(1), help="By default 1, or with --all-positions all.")
@click.option("--jobs", type=click.IntRange(1, 1024), help="Threads; by default one for each core.")
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
@rules_options
@placement_options
def command(
    files: tuple[Path, ...],
    rounds: int | None,
    jobs: int | None,
    as_json: bool,
    rules: RulesChoice,
    placement: Placement,
) -> None:
    """Play a match."""
    match = load_match(files, rules, placement, rounds)
    match = replace(match, programs=tuple(map(_named, match.programs, match.sources)))
    result = play_visibly(match, jobs)
    click.echo(_json(result) if as_json else _table(result, match.rules.name))


def _named(program: Program, source: Source) -> Program:
    return replace(program, name=name_or(program, source.file_name))


def _json(result: Result) -> str:
    warriors = [{key: getattr(row, key) for key in ("name", *_COLUMNS)} for row in result.warriors]
    return json.dumps({"rounds": result.rounds, "warriors": warriors})


def _table(result: Result, rules: str) -> str:
    title = f"{counted(result.rounds, 'round')} of {rules}"
    rows: list[tuple[str, ...]] = [(title, *_COLUMNS)]
    for standing in result.warriors:
        rows.append((standing.name, *(str(getattr(standing, key)) for key in _COLUMNS)))
    width = max(len(row[0]) for row in rows)
    return "\n".join(name.ljust(width) + "".join(f" {n:>8}" for n in rest) for name, *rest in rows)
