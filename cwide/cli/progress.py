"""Tell the person at the terminal that something slow is going on."""

import math
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from threading import current_thread, main_thread
from time import monotonic

import click

from cwide.mars.kernels.cache import cache_folder, is_compiled
from cwide.mars.machines import machine_for
from cwide.mars.match import Match
from cwide.mars.recording import Traps
from cwide.mars.results import Formula, Result, usual_points
from cwide.mars.rules import Rules
from cwide.mars.scheduling.scheduler import play
from cwide.progress import Progress, ProgressMeter
from cwide.redcode.program import Program

_PATIENCE_SECONDS, _SECONDS_BETWEEN_LINES = 1.0, 10.0


def announce_compiling(
    rules: Rules, warriors: int = 2, recording: bool = False, quiet: bool = False
) -> None:
    """If the kernel that is needed is not ready, say so and compile it."""
    machine = machine_for(replace(rules, cycles=1, distance=0))
    if is_compiled(machine.kernel if recording else machine.match_kernel(warriors)):
        return
    when = "only once" if cache_folder() else "on every run, since the cache cannot be written"
    if not quiet:
        click.echo(f"cwide: compiling the engine, which takes a few seconds ({when})", err=True)
    programs = (Program((machine.decode(machine.empty),)),) * min(warriors, rules.most_warriors)
    trial = Match(programs, machine.rules)
    with _ctrl_c_kills():
        if recording:
            traps = Traps.none(rules.core_size, len(programs), rules.processes)
            machine.load(trial, 0).run(1, traps)
        else:
            play(trial)


@contextmanager
def _ctrl_c_kills() -> Iterator[None]:
    """A `KeyboardInterrupt` in one of LLVM's callbacks is lost, and Numba then fails."""
    if current_thread() is not main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def visible_meter(first_line: float = _SECONDS_BETWEEN_LINES) -> Iterator[ProgressMeter]:
    """Nothing for short work; then a bar on a terminal, and elsewhere a line now and then."""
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
    announce_compiling(match.rules, len(match.programs), quiet=quiet)
    with visible_meter(math.inf if quiet else _PATIENCE_SECONDS) as meter:
        return play(match, jobs, meter, points)
