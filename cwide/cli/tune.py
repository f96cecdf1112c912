"""`cwide tune FILE [--against DIR]`"""

import json
from pathlib import Path
from typing import Any

import click

from cwide.arena.benchmark.export import benchmark_data
from cwide.arena.limits import DEFAULT_CANDIDATES, DEFAULT_CHECK_ROUNDS, arena_settings
from cwide.arena.roster import gather
from cwide.arena.tournament.export import skipped_data
from cwide.arena.tuning.search import TuningResult, tune
from cwide.cli import arena_running as arena
from cwide.cli.arena_tables import show_tuning
from cwide.cli.loading import read
from cwide.cli.options import RulesChoice, rules_options
from cwide.errors import CwideError
from cwide.files import write_atomically
from cwide.redcode.reading import read_source


@click.command("tune", context_settings={"show_default": True})
@click.argument("file", type=arena.PATH)
@arena.against_option
@click.option(
    "--candidates", default=DEFAULT_CANDIDATES, metavar="N", help="Sets of values to try."
)
@click.option(
    "--rounds",
    default=DEFAULT_CHECK_ROUNDS,
    metavar="N",
    help="Rounds against each opponent in the check on unseen placements.",
)
@click.option("--seed", default=0, metavar="N", help="Another seed makes another search.")
@click.option(
    "-o",
    "--output",
    type=arena.PATH,
    metavar="FILE",
    help="Write the source with the best values here. It may be the warrior's own file.",
)
@rules_options
@arena.running_options
def command(
    file: Path,
    against: tuple[Path, ...],
    candidates: int,
    rounds: int,
    seed: int,
    output: Path | None,
    rules: RulesChoice,
    jobs: int | None,
    address: str | None,
    as_json: bool,
) -> None:
    """Search for better values of the constants marked as in `step equ 3044 ;tune 1..7999`."""
    source = read(file)
    settings = arena_settings(rules.resolve(source.text), rounds)
    files = arena.opponents(against, settings.rules)
    warrior = arena.entrant_of(source, settings)
    if output:
        arena.require_writable(output)
    with arena.running(settings.rules, jobs, address) as scheduler:
        roster = arena.admit(gather(files, settings.target(), scheduler.meter), 1)
        tuning = tune(warrior, roster, settings, scheduler, candidates, seed)
    if as_json:
        click.echo(json.dumps(_data(tuning) | {"skipped": skipped_data(roster)}))
    else:
        show_tuning(tuning)
    if output:
        _write(tuning, file, source.text, output)


def _data(tuning: TuningResult) -> dict[str, Any]:
    values, gain = tuning.values or [None] * len(tuning.constants), tuning.gain
    return {
        "constants": [
            {"name": constant.name, "line": constant.line, "was": constant.written, "best": value}
            for constant, value in zip(tuning.constants, values, strict=True)
        ],
        "gain": gain.value if gain else 0.0,
        "margin": gain.margin if gain else None,
        "beyond_noise": bool(gain and gain.beyond_noise),
        "candidates": tuning.tried,
        "search_score": tuning.best.score,
        "check": benchmark_data(tuning.check),
    }


def _write(tuning: TuningResult, file: Path, text: str, output: Path) -> None:
    source = read_source(file)
    if source.text != text:
        raise CwideError(f"{file} changed during the search, so {output} was not written")
    if not tuning.improves:
        click.echo(f"cwide: no gain on unseen placements; {output} has the old values", err=True)
    write_atomically(output, source.encode(tuning.check.warrior.text if tuning.improves else text))
