"""What `bench`, `tournament` and `tune` share: where they run, whom they load, their progress."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import click
from rich.console import Console
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from cwide.arena.roster import Entrant, Field, find_warriors
from cwide.arena.sparring import sparring_set
from cwide.arena.terms import DEFAULT_ROUNDS, Terms
from cwide.cli.exit_codes import Failure, Status
from cwide.cli.loading import assemble_or_fail
from cwide.cli.progress import announce_compiling
from cwide.errors import CwideError
from cwide.mars.match import Placement
from cwide.mars.rules import Rules
from cwide.mars.scheduling.scheduler import Runner, open_runner
from cwide.progress import Meter, Progress

_Result = TypeVar("_Result")
_LOG_SECONDS = 10
_MOST_THREADS = 1024

PATH = click.Path(path_type=Path)
against_option = click.option(
    "--against",
    type=PATH,
    metavar="DIR",
    help="A folder of opponents, or one; by default the sparring set.",
)
rounds_option = click.option(
    "--rounds", type=int, metavar="N", help=f"Rounds of each match.  [default: {DEFAULT_ROUNDS}]"
)


def running_options(command: Callable[..., _Result]) -> Callable[..., _Result]:
    threads = click.IntRange(1, _MOST_THREADS)
    for option in (
        click.option("--json", "as_json", is_flag=True, help="Print the results as JSON."),
        click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask scheduler."),
        click.option("--jobs", type=threads, metavar="N", help="Threads; by default one a core."),
    ):
        command = option(command)
    return command


def terms_of(rules: Rules, rounds: int | None, placement: Placement) -> Terms:
    if rounds is not None and placement.all_positions:
        raise CwideError("--all-positions sets the number of rounds, so leave out --rounds")
    return Terms(rules, DEFAULT_ROUNDS if rounds is None else rounds, placement)


def entrant_of(path: Path, text: str, terms: Terms) -> Entrant:
    program = assemble_or_fail(str(path), text, terms.target())
    return Entrant(str(path.resolve()), str(path), text, program)


def locate(paths: Sequence[Path]) -> dict[Path, str]:
    try:
        return find_warriors(paths)
    except CwideError as error:
        raise Failure(str(error), Status.FILE) from error


def opponents(against: Path | None, rules: Rules) -> dict[Path, str]:
    return locate([against or sparring_set(rules.name)])


def require_writable(output: Path) -> None:
    """Better to hear of it before a long run than after."""
    if output.is_dir() or not output.parent.is_dir():
        cause = "it is a folder" if output.is_dir() else "its folder does not exist"
        raise Failure(f"cannot write {output}: {cause}", Status.FILE)


def admit(field: Field, least: int) -> Field:
    """Report who was skipped, and fail if too few are left."""
    for skipped in field.skipped:
        click.echo(f"cwide: skipped {skipped.label}: {skipped.reason}", file=sys.stderr)
    try:
        field.require(least)
    except CwideError as error:
        raise Failure(str(error), Status.ASSEMBLY if field.skipped else Status.USAGE) from error
    return field


@contextmanager
def running(
    rules: Rules, jobs: int | None, scheduler: str | None, warriors: int = 2
) -> Iterator[Runner]:
    if scheduler is None:
        announce_compiling(rules, warriors)
    with _reporting() as report, open_runner(Meter(report), jobs, scheduler) as runner:
        yield runner


@contextmanager
def _reporting() -> Iterator[Callable[[Progress], None]]:
    """A bar on a terminal, and elsewhere a line now and then."""
    console = Console(stderr=True)
    logged = time.monotonic()

    def log(progress: Progress) -> None:
        nonlocal logged
        if time.monotonic() - logged >= _LOG_SECONDS:
            logged = time.monotonic()
            click.echo(progress, err=True)

    def draw(progress: Progress) -> None:
        line = Table.grid(padding=(0, 1))
        line.add_row(ProgressBar(progress.total, progress.done, width=20), Text(str(progress)))
        live.update(line)

    if console.is_terminal:
        with Live(console=console, transient=True, redirect_stdout=False) as live:
            yield draw
    else:
        yield log
