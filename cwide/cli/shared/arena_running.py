"""What the arena's commands share: their options, and how a request is run and shown."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar

import click

from cwide.anatomy.runs import has_anatomy
from cwide.arena.limits import DEFAULT_ROUNDS
from cwide.arena.lineup import Lineup, parse_weights
from cwide.arena.request import Request
from cwide.cli.shared.loading import assemble_all, read
from cwide.cli.shared.options import RulesChoice
from cwide.cli.shared.progress import announce_compiling, visible_meter
from cwide.mars.kernels.cache import is_compiled
from cwide.mars.machines import machine_for
from cwide.mars.rules import Rules
from cwide.mars.scheduling.scheduler import open_scheduler
from cwide.progress import ProgressMeter
from cwide.redcode.collection import SkippedFile
from cwide.redcode.source import Source
from cwide.redcode.target import Target
from cwide.wording import printable, printable_lines

_Result = TypeVar("_Result")
_MOST_THREADS = 1024

PATH = click.Path(path_type=Path)
against_option = click.option(
    "--against",
    type=PATH,
    multiple=True,
    metavar="DIR",
    help="A folder, archive or hill of opponents, or one opponent. It may be repeated. "
    "By default they are ones that come with cwide.",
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


def file_option(*names: str, help: str, required: bool = False) -> Callable[[Any], Any]:
    return click.option(*names, type=PATH, metavar="FILE", help=help, required=required)


def search_options(command: Callable[..., _Result]) -> Callable[..., _Result]:
    """Add the options that are the fields of every `SearchRequest` by the same names."""
    for option in (
        file_option("--export", help="Write the result as CSV or JSON too."),
        click.option(
            "--fresh", is_flag=True, help="Start over, and do not resume an earlier search."
        ),
        file_option(
            "--state", help="Keep the search's progress here, and not in the settings folder."
        ),
        click.option(
            "--seed",
            default=0,
            metavar="N",
            help="Seed the search. The same seed resumes the same search.",
        ),
        click.option(
            "--seconds",
            type=click.FloatRange(0, 1e9),
            metavar="S",
            help="Stop searching after S seconds.",
        ),
    ):
        command = option(command)
    return command


@dataclass(frozen=True)
class Running:
    """Where a request is run, and how its result is shown."""

    jobs: int | None = None
    address: str | None = None
    as_json: bool = False

    def run(
        self, request: Request[_Result], kernel: str | None = None, tags_under: Rules | None = None
    ) -> _Result:
        """Run a request. Announce any compiling of `kernel`, and of the anatomy's for tags."""
        request.check_files()
        needed = [kernel] if kernel and self.address is None else []
        if tags_under and has_anatomy(tags_under):
            needed.append("anatomy94")
        for number, name in enumerate(name for name in needed if not is_compiled(name)):
            announce_compiling(name, quiet=number > 0)
        with visible_meter() as meter, open_scheduler(meter, self.jobs, self.address) as scheduler:
            meter.note = note
            return request.run(scheduler)

    def report(
        self, request: Request[_Result], result: _Result, show: Callable[[_Result], object]
    ) -> None:
        try:
            if self.as_json:
                click.echo(request.formats["json"](result), nl=False)
            else:
                show(result)
        finally:
            request.write_export(result)


def running_options(command: Callable[..., _Result]) -> Callable[..., _Result]:
    """Add `--jobs`, `--scheduler` and `--json`, and pass them as `running: Running`."""
    threads = click.IntRange(1, _MOST_THREADS)

    @click.option(
        "--jobs",
        type=threads,
        metavar="N",
        help="Use N threads. The default is one for each CPU core.",
    )
    @click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask scheduler.")
    @click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
    @wraps(command)
    def gathered(jobs: int | None, scheduler: str | None, as_json: bool, **options: Any) -> _Result:
        return command(running=Running(jobs, scheduler, as_json), **options)

    return gathered


def note(message: object) -> None:
    if isinstance(message, SkippedFile):
        message = f"skipped {message.label}: {message.reason}"
    click.echo(f"cwide: {printable_lines(message)}", file=sys.stderr)


def duel_kernel(rules: Rules) -> str:
    return machine_for(rules).match_kernel(2)


def read_warrior(file: Path) -> Source:
    """Read a warrior. Results call it by the name typed, and its history by its whole path."""
    source = read(file)
    whole = source.file if source.file == "-" else str(file.resolve())
    return replace(source, file=whole, label=printable(source.file))


def show_diagnostics(source: Source | None, target: Target) -> None:
    """Print a warrior's warnings, and end the command if it has errors."""
    if source:
        assemble_all([replace(source, file=source.label)], target)


def rules_of_lineup(choice: RulesChoice, lineup: Lineup) -> Rules:
    own = Rules.named(choice.name) if choice.name else lineup.choose_rules(ProgressMeter(note=note))
    return choice.applied_to(own)
