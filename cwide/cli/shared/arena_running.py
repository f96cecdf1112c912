"""What the arena's commands share: where they run, and whom they load."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import click

from cwide.arena.folder_rules import rules_of
from cwide.arena.limits import DEFAULT_ROUNDS
from cwide.arena.roster import Entrant, Roster, find_warriors, parse_weights, sparring_set
from cwide.cli.shared.exit_codes import CommandError, ExitCode
from cwide.cli.shared.loading import assemble_all
from cwide.cli.shared.options import RulesChoice
from cwide.cli.shared.progress import announce_compiling, visible_meter
from cwide.errors import CwideError
from cwide.mars.machines import machine_for
from cwide.mars.match import MatchSettings
from cwide.mars.rules import Rules
from cwide.mars.scheduling.scheduler import Scheduler, open_scheduler
from cwide.redcode.source import Source
from cwide.wording import printable, printable_lines

_Result = TypeVar("_Result")
_MOST_THREADS = 1024

PATH = click.Path(path_type=Path)
against_option = click.option(
    "--against",
    type=PATH,
    multiple=True,
    metavar="DIR",
    help="A folder of opponents, or one. It may be repeated; by default the sparring set.",
)
weight_option = click.option(
    "--weight",
    "weights",
    multiple=True,
    metavar="FOLDER=N",
    callback=lambda _, __, words: parse_weights(words),
    help="Count each opponent in that folder N times. It may be repeated.",
)
rounds_option = click.option(
    "--rounds", type=int, metavar="N", help=f"Rounds of each match.  [default: {DEFAULT_ROUNDS}]"
)


def running_options(command: Callable[..., _Result]) -> Callable[..., _Result]:
    threads = click.IntRange(1, _MOST_THREADS)
    for option in (
        click.option("--json", "as_json", is_flag=True, help="Print the results as JSON."),
        click.option(
            "--scheduler", "address", metavar="ADDRESS", help="Play on this Dask scheduler."
        ),
        click.option("--jobs", type=threads, metavar="N", help="Threads; by default one a core."),
    ):
        command = option(command)
    return command


def entrant_of(source: Source, settings: MatchSettings) -> Entrant:
    [program] = assemble_all([source], settings.target())
    return Entrant(
        str(Path(source.file).resolve()), source.text, printable(source.file), program=program
    )


def locate(paths: Sequence[Path]) -> dict[Path, str]:
    try:
        return find_warriors(paths)
    except CwideError as error:
        raise CommandError(str(error), ExitCode.FILE) from error


def opponents(against: Sequence[Path], rules: Rules) -> dict[Path, str]:
    return locate(against or [sparring_set(rules.name)])


def rules_of_folder(choice: RulesChoice, files: Iterable[Path]) -> Rules:
    own, note = (Rules.named(choice.name), "") if choice.name else rules_of(files)
    if note:
        click.echo(f"cwide: {note}", err=True)
    return choice.applied_to(own)


def require_writable(output: Path) -> None:
    """Better to hear of it before a long run than after."""
    if output.is_dir() or not output.parent.is_dir():
        cause = "it is a folder" if output.is_dir() else "its folder does not exist"
        raise CommandError(f"cannot write {output}: {cause}", ExitCode.FILE)


def admit(roster: Roster, least: int) -> Roster:
    """Report who was skipped, and fail if too few are left."""
    for skipped in roster.skipped:
        click.echo(
            f"cwide: skipped {skipped.label}: {printable_lines(skipped.reason)}", file=sys.stderr
        )
    try:
        roster.require(least)
    except CwideError as error:
        raise CommandError(
            str(error), ExitCode.ASSEMBLY if roster.skipped else ExitCode.USAGE
        ) from error
    return roster


@contextmanager
def running(
    rules: Rules, jobs: int | None, address: str | None, warriors: int = 2, examined: bool = False
) -> Iterator[Scheduler]:
    if address is None:
        machine = machine_for(rules)
        announce_compiling(machine.autopsy_kernel if examined else machine.match_kernel(warriors))
    with visible_meter() as meter, open_scheduler(meter, jobs, address) as scheduler:
        yield scheduler
