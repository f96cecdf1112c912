"""`cwide tune FILE [--against DIR]`"""

import math
from pathlib import Path

import click

from cwide.arena.limits import DEFAULT_CANDIDATES, DEFAULT_CHECK_ROUNDS, arena_settings
from cwide.arena.roster import Entrant, gather
from cwide.arena.tournament.export import format_of
from cwide.arena.tuning.export import FORMATS, to_json
from cwide.arena.tuning.search import TuningResult, tune
from cwide.arena.tuning.state import STORED_SEARCH, best_file, search_key, usual_state_file
from cwide.cli.shared import arena_running as arena
from cwide.cli.shared.arena_tables import show_tuning
from cwide.cli.shared.loading import read
from cwide.cli.shared.options import RulesChoice, rules_options
from cwide.errors import CwideError
from cwide.redcode.reading import read_source
from cwide.wording import printable
from cwide.writing import write_atomically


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
@click.option(
    "--seconds", type=click.FloatRange(0), metavar="S", help="Draw no candidates after this long."
)
@click.option(
    "--state", type=arena.PATH, metavar="FILE", help="Keep the search here, not among the settings."
)
@click.option("--fresh", is_flag=True, help="Begin anew, though this search has been run before.")
@click.option(
    "--export",
    type=arena.PATH,
    metavar="FILE",
    help="Write every candidate's score as CSV or JSON.",
)
@arena.weight_option
@rules_options
@arena.running_options
def command(
    file: Path,
    against: tuple[Path, ...],
    candidates: int,
    rounds: int,
    seed: int,
    output: Path | None,
    seconds: float | None,
    state: Path | None,
    fresh: bool,
    export: Path | None,
    weights: dict[str, float],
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
    for path in filter(None, (output, state, export)):
        arena.require_writable(path)
    writer = FORMATS[format_of(export, FORMATS)] if export else None

    def keep_best(leader: Entrant) -> None:
        """The warrior's own file waits for the check."""
        if output and output.resolve() != file.resolve():
            write_atomically(output, leader.text.encode())

    with arena.running(settings.rules, jobs, address) as scheduler:
        roster = arena.admit(gather(files, settings.target(), scheduler.meter).weighted(weights), 1)
        state = state or usual_state_file(search_key(warrior, roster, settings, seed))
        if fresh and state.exists():
            STORED_SEARCH.read(state)  # any other file is refused, not removed
            state.unlink()
        elif state.exists():
            click.echo(f"cwide: going on with the search in {printable(str(state))}", err=True)
        try:
            tuning = tune(
                warrior,
                roster,
                settings,
                scheduler,
                candidates,
                seed,
                state_file=state,
                keep_best=keep_best,
                seconds=math.inf if seconds is None else seconds,
            )
        except KeyboardInterrupt:
            if state.exists():
                best = printable(str(best_file(state)))
                click.echo(
                    f"\ncwide: the same command goes on from here. The best so far is in {best}",
                    err=True,
                )
            raise
    if as_json:
        click.echo(to_json(tuning, roster), nl=False)
    else:
        show_tuning(tuning)
    if output:
        _write(tuning, file, source.text, output)
    if export and writer:
        write_atomically(export, writer(tuning, roster).encode())


def _write(tuning: TuningResult, file: Path, text: str, output: Path) -> None:
    source = read_source(file)
    if source.text != text:
        raise CwideError(f"{file} changed during the search, so {output} was not written")
    if not tuning.improves:
        click.echo(f"cwide: no gain on unseen placements; {output} has the old values", err=True)
    write_atomically(output, source.encode(tuning.check.warrior.text if tuning.improves else text))
