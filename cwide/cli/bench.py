"""`cwide bench FILE --against DIR`"""

import json
from pathlib import Path

import click

from cwide.arena.bench import benchmark
from cwide.arena.entrants import gather
from cwide.arena.export import benchmark_data, skipped_data
from cwide.cli import arena_running as arena
from cwide.cli.arena_tables import show_benchmark
from cwide.cli.loading import read
from cwide.cli.options import RulesChoice, placement_options, rules_options
from cwide.mars.match import Placement


@click.command("bench")
@click.argument("file", type=arena.PATH)
@arena.against_option
@click.option(
    "--compare",
    type=arena.PATH,
    metavar="FILE",
    help="An earlier version, to play the same placements.",
)
@arena.rounds_option
@placement_options
@rules_options
@arena.running_options
def command(
    file: Path,
    against: Path,
    compare: Path | None,
    rounds: int | None,
    placement: Placement,
    rules: RulesChoice,
    jobs: int | None,
    scheduler: str | None,
    as_json: bool,
) -> None:
    """Score a warrior against every warrior under a folder."""
    text, files = read(file), arena.locate([against])
    terms = arena.terms_of(rules.resolve(text), rounds, placement)
    warrior = arena.entrant_of(file, text, terms)
    earlier = arena.entrant_of(compare, read(compare), terms) if compare else None
    with arena.running(terms.rules, jobs, scheduler) as runner:
        field = arena.admit(gather(files, terms.target(), runner.meter), 1)
        result = benchmark(warrior, field, terms, runner, earlier)
    if as_json:
        click.echo(json.dumps(benchmark_data(result) | {"skipped": skipped_data(field)}))
    else:
        show_benchmark(result)
