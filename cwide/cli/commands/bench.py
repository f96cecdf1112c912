"""`cwide bench FILE [--against DIR]`"""

from pathlib import Path

import click

from cwide.arena.benchmark.export import FORMATS, to_json
from cwide.arena.benchmark.history import remember, versions_of
from cwide.arena.benchmark.scoring import benchmark
from cwide.arena.limits import arena_settings
from cwide.arena.roster import gather
from cwide.arena.tournament.export import format_of
from cwide.cli.shared import arena_running as arena
from cwide.cli.shared.arena_tables import show_benchmark, show_source, show_table
from cwide.cli.shared.loading import read
from cwide.cli.shared.options import RulesChoice, placement_options, rules_options
from cwide.errors import CwideError
from cwide.mars.match import Placement
from cwide.mars.rules import require_range
from cwide.wording import printable_lines
from cwide.writing import write_atomically


@click.command("bench")
@click.argument("file", type=arena.PATH)
@arena.against_option
@click.option(
    "--compare",
    type=arena.PATH,
    metavar="FILE",
    help="An earlier version, to play the same placements.",
)
@click.option("-o", "--output", type=arena.PATH, metavar="FILE", help="Export as CSV or JSON too.")
@click.option("--history", is_flag=True, help="Only list the versions benchmarked before.")
@click.option("--recall", type=int, metavar="N", help="Only print the source of that version.")
@arena.weight_option
@arena.rounds_option
@placement_options
@rules_options
@arena.running_options
def command(
    file: Path,
    against: tuple[Path, ...],
    compare: Path | None,
    output: Path | None,
    history: bool,
    recall: int | None,
    weights: dict[str, float],
    rounds: int | None,
    placement: Placement,
    rules: RulesChoice,
    jobs: int | None,
    address: str | None,
    as_json: bool,
) -> None:
    """Score a warrior against every warrior under a folder."""
    if history or recall is not None:
        _look_back(file, recall)
        return
    source = read(file)
    settings = arena_settings(rules.resolve(source.text), rounds, placement)
    files = arena.opponents(against, settings.rules)
    warrior = arena.entrant_of(source, settings)
    earlier = arena.entrant_of(read(compare), settings) if compare else None
    if output:
        arena.require_writable(output)
        export = FORMATS[format_of(output, FORMATS)]
    with arena.running(settings.rules, jobs, address) as scheduler:
        roster = arena.admit(gather(files, settings.target(), scheduler.meter).weighted(weights), 1)
        result = benchmark(warrior, roster, settings, scheduler, earlier)
    if as_json:
        click.echo(to_json(result, roster), nl=False)
    else:
        show_benchmark(result)
    if output:
        write_atomically(output, export(result, roster).encode())
    try:
        remember(result, ", ".join(path.name for path in against) or "the sparring set")
    except CwideError as error:
        click.echo(f"cwide: this version is not kept: {printable_lines(error)}", err=True)


def _look_back(file: Path, number: int | None) -> None:
    if not (versions := versions_of(str(file.resolve()))):
        raise CwideError(f"{file} has not been benchmarked")
    if number is None:
        rows = ((n, it.when, f"{it.score:.1f}", it.conditions) for n, it in enumerate(versions, 1))
        show_table(("#", "Time", "Score", "Against"), rows, left=[1, 3])
    else:
        require_range("the version", number, 1, len(versions))
        show_source(versions[number - 1].text)
