"""`cwide evolve [--against DIR] -o FILE`"""

from pathlib import Path

import click

from cwide.arena.evolution.export import FORMATS, to_json
from cwide.arena.evolution.population import Population
from cwide.arena.evolution.search import Evolver
from cwide.arena.limits import arena_settings
from cwide.arena.roster import gather
from cwide.arena.tournament.export import format_of
from cwide.cli.shared import arena_running as arena
from cwide.cli.shared.loading import read
from cwide.cli.shared.options import RulesChoice, rules_options
from cwide.errors import CwideError
from cwide.wording import counted
from cwide.writing import write_atomically

_USUAL_SECONDS = 60


@click.command("evolve")
@arena.against_option
@click.option(
    "-o",
    "--output",
    type=arena.PATH,
    required=True,
    metavar="FILE",
    help="It always holds the best warrior so far.",
)
@click.option(
    "--seconds", type=click.FloatRange(0, 1e9), metavar="S", help="Run for so long.  [default: 60]"
)
@click.option("--candidates", type=click.IntRange(1), metavar="N", help="Or try so many in all.")
@click.option("--seed", default=0, metavar="N", help="Another seed makes another search.")
@click.option(
    "--from",
    "founders",
    type=arena.PATH,
    multiple=True,
    metavar="FILE",
    help="A warrior to begin with. It may be repeated.",
)
@click.option(
    "--state", type=arena.PATH, metavar="FILE", help="Keep the search here, and go on from here."
)
@click.option(
    "--export", type=arena.PATH, metavar="FILE", help="Write the result as CSV or JSON too."
)
@rules_options
@arena.running_options
def command(
    against: tuple[Path, ...],
    output: Path,
    seconds: float | None,
    candidates: int | None,
    seed: int,
    founders: tuple[Path, ...],
    state: Path | None,
    export: Path | None,
    rules: RulesChoice,
    jobs: int | None,
    address: str | None,
    as_json: bool,
) -> None:
    """Breed a warrior against every warrior under a folder."""
    sources = [read(file) for file in founders]
    if rules.name or sources or not against:
        chosen = rules.resolve(sources[0].text if sources else "")
    else:
        chosen = arena.rules_of_folder(rules, arena.locate(against))
    settings, files = arena_settings(chosen, None), arena.opponents(against, chosen)
    first = [arena.entrant_of(source, settings).program for source in sources]
    for path in filter(None, (output, state, export)):
        arena.require_writable(path)
    if output.resolve() in (state and state.resolve(), *(file.resolve() for file in founders)):
        raise CwideError(f"{output} would be overwritten: give -o a file of its own")
    files.pop(output.resolve(), None)  # an earlier champion is no opponent
    writer = FORMATS[format_of(export, FORMATS)] if export else None
    written = ""

    def keep(population: Population) -> None:
        nonlocal written
        if (text := population.source(population.champion)) != written:
            write_atomically(output, (written := text).encode())

    with arena.running(chosen, jobs, address) as scheduler:
        roster = arena.admit(gather(files, settings.target(), scheduler.meter), 1)
        evolver = Evolver([it.program for it in roster.entrants], chosen, seed, first)
        limit = _USUAL_SECONDS if seconds is None and candidates is None else seconds
        population = evolver.evolve(scheduler, candidates, limit, state, keep)
    if as_json:
        click.echo(to_json(population), nl=False)
    else:
        course = evolver.course
        click.echo(
            f"{written}\nTried {population.candidates:,} candidates against "
            f"{counted(len(course.training), 'opponent')}, "
            f"with {len(course.held_out):,} held out.\n"
            f"{population.conclusion}"
        )
    if export and writer:
        write_atomically(export, writer(population).encode())
