"""`cwide fight FILE...`"""

import json
from dataclasses import replace
from typing import Any

import click

from cwide.cli.shared.loading import files_argument, load_match
from cwide.cli.shared.options import (
    json_option,
    placement_options,
    rules_options,
)
from cwide.cli.shared.progress import play_visibly
from cwide.cli.shared.tables import show_table
from cwide.mars.results import Result
from cwide.redcode.program import Program, name_or
from cwide.redcode.source import Source
from cwide.wording import counted

_COLUMNS = ("wins", "losses", "ties", "score")


@click.command("fight")
@files_argument
@click.option(
    "--rounds",
    type=click.IntRange(1),
    help="Play this many rounds. The default is 1, or every placement with --all-positions.",
)
@click.option(
    "--jobs",
    type=click.IntRange(1, 1024),
    help="Use this many threads. The default is one for each CPU core.",
)
@json_option
@rules_options
@placement_options
def command(jobs: int | None, as_json: bool, **battle: Any) -> None:
    """Play a match."""
    match = load_match(**battle)
    match = replace(match, programs=tuple(map(_named, match.programs, match.sources)))
    result = play_visibly(match, jobs)
    if as_json:
        click.echo(_json(result))
    else:
        _show(result, match.rules.name)


def _named(program: Program, source: Source) -> Program:
    return replace(program, name=name_or(program, source.file_name))


def _json(result: Result) -> str:
    warriors = [{key: getattr(row, key) for key in ("name", *_COLUMNS)} for row in result.warriors]
    return json.dumps({"rounds": result.rounds, "warriors": warriors})


def _show(result: Result, rules: str) -> None:
    rows = ([row.name, *(getattr(row, key) for key in _COLUMNS)] for row in result.warriors)
    show_table(
        [f"{counted(result.rounds, 'round')} of {rules}", *_COLUMNS], rows, left=[0], narrowest=7
    )
