"""What the arena's commands share: their options, and how a request is run and shown."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from cwide.anatomy.runs import has_anatomy
from cwide.arena.limits import DEFAULT_ROUNDS
from cwide.arena.lineup import Lineup, parse_weights
from cwide.arena.request import Request
from cwide.cli.shared.loading import assemble_all, read
from cwide.cli.shared.options import (
    PATH,
    RulesChoice,
    file_option,
    gathered,
    json_option,
    option_group,
)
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

if TYPE_CHECKING:
    from cwide.arena.tuning.request import TuningRequest
    from cwide.arena.warrior_request import WarriorRequest

_Result = TypeVar("_Result")
_Request = TypeVar("_Request", bound="WarriorRequest[Any] | TuningRequest")
_MOST_THREADS = 1024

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
export_option = file_option("-o", "--output", "export", help="Export as HTML, CSV or JSON too.")
candidates_option = click.option(
    "--candidates", type=click.IntRange(1), metavar="N", help="Stop after trying N warriors."
)
search_options = option_group(
    click.option(
        "--seconds",
        type=click.FloatRange(0, 1e9),
        metavar="S",
        help="Stop searching after S seconds.",
    ),
    click.option(
        "--seed",
        default=0,
        metavar="N",
        help="Seed the search. The same seed resumes the same search.",
    ),
    file_option("--state", help="Keep the search's progress here, and not in the settings folder."),
    click.option("--fresh", is_flag=True, help="Start over, and do not resume an earlier search."),
    file_option("--export", help="Write the result as CSV or JSON too."),
)
"""These options are the fields of every `SearchRequest`, by the same names."""


@dataclass(frozen=True)
class Running:
    """Where a request is run, and how its result is shown."""

    jobs: int | None = None
    scheduler: str | None = None
    as_json: bool = False

    def run(
        self, request: Request[_Result], kernel: str | None = None, tags_under: Rules | None = None
    ) -> _Result:
        """Run a request. Announce any compiling of `kernel`, and of the anatomy's for tags."""
        request.check_files()
        needed = [kernel] if kernel and self.scheduler is None else []
        if tags_under and has_anatomy(tags_under):
            needed.append("anatomy94")
        for number, name in enumerate(name for name in needed if not is_compiled(name)):
            announce_compiling(name, quiet=number > 0)
        with visible_meter() as meter, open_scheduler(meter, self.jobs, self.scheduler) as opened:
            meter.note = note
            return request.run(opened)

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


running_options = gathered(
    "running",
    Running,
    jobs=click.option(
        "--jobs",
        type=click.IntRange(1, _MOST_THREADS),
        metavar="N",
        help="Use N threads. The default is one for each CPU core.",
    ),
    scheduler=click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask scheduler."),
    as_json=json_option,
)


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


def show_diagnostics(source: Source, target: Target) -> None:
    """Print a warrior's warnings, and end the command if it has errors."""
    assemble_all([replace(source, file=source.label)], target)


def warrior_request(
    kind: Callable[..., _Request],
    file: Path,
    rules: RulesChoice,
    against: tuple[Path, ...],
    weights: dict[str, float] | None = None,
    **fields: Any,
) -> _Request:
    """Fill in the request of a command that plays one warrior, and print its diagnostics."""
    warrior, opponents = read_warrior(file), Lineup(against, weights or {})
    chosen = rules.resolve(warrior.whole_text)
    request = kind(warrior=warrior, rules=chosen, opponents=opponents, **fields)
    show_diagnostics(warrior, request.settings.target())
    return request


def rules_of_lineup(choice: RulesChoice, lineup: Lineup) -> Rules:
    own = Rules.named(choice.name) if choice.name else lineup.choose_rules(ProgressMeter(note=note))
    return choice.applied_to(own)
