"""Tell the person at the terminal that something slow is going on."""

import math
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from threading import current_thread, main_thread
from time import monotonic

import click

from cwide.mars.kernels.cache import cache_folder, is_compiled
from cwide.mars.machines import machine_for
from cwide.mars.match import Match
from cwide.mars.results import Formula, Result, usual_points
from cwide.mars.scheduling.scheduler import play
from cwide.mars.warming import compile_kernel
from cwide.progress import Progress, ProgressMeter

_PATIENCE_SECONDS, _SECONDS_BETWEEN_LINES = 1.0, 10.0


def announce_compiling(kernel: str, quiet: bool = False) -> None:
    """If this kernel is not ready, say so and compile it."""
    if is_compiled(kernel):
        return
    when = "only once" if cache_folder() else "on every run, since the cache cannot be written"
    if not quiet:
        click.echo(f"cwide: compiling the engine, which takes a few seconds ({when})", err=True)
    with on_ctrl_c(signal.SIG_DFL):  # LLVM's callbacks would lose a `KeyboardInterrupt`.
        compile_kernel(kernel)


@contextmanager
def on_ctrl_c(handler: Callable[..., object] | signal.Handlers) -> Iterator[None]:
    if current_thread() is not main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def visible_meter(first_line: float = _SECONDS_BETWEEN_LINES) -> Iterator[ProgressMeter]:
    """Show the progress of long work: a bar on a terminal, and elsewhere a line now and then."""
    on_terminal = sys.stderr.isatty()
    due = monotonic() + (_PATIENCE_SECONDS if on_terminal else first_line)
    draw: Callable[[Progress], None] | None = None

    def report(progress: Progress) -> None:
        nonlocal due, draw
        if monotonic() < due:
            return
        if on_terminal:
            draw = draw or _bar(stack)
            draw(progress)
        else:
            click.echo(progress, err=True)
            due = monotonic() + _SECONDS_BETWEEN_LINES

    with ExitStack() as stack:
        yield ProgressMeter(report)


def _bar(stack: ExitStack) -> Callable[[Progress], None]:
    from rich.console import Console
    from rich.live import Live
    from rich.progress_bar import ProgressBar
    from rich.table import Table
    from rich.text import Text

    console = Console(stderr=True)
    live = stack.enter_context(Live(console=console, transient=True, redirect_stdout=False))

    def draw(progress: Progress) -> None:
        line = Table.grid(padding=(0, 1))
        line.add_row(ProgressBar(progress.total, progress.done, width=20), Text(str(progress)))
        live.update(line)

    return draw


def play_visibly(
    match: Match, jobs: int | None, points: Formula = usual_points, quiet: bool = False
) -> Result:
    announce_compiling(machine_for(match.rules).match_kernel(len(match.programs)), quiet)
    with visible_meter(math.inf if quiet else _PATIENCE_SECONDS) as meter:
        return play(match, jobs, meter, points)
