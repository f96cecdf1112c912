"""Tell the person at the terminal that something slow is going on."""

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
from cwide.mars.scheduling.play import play
from cwide.redcode.program import Program

_PATIENCE_SECONDS = 1.0
_SECONDS_BETWEEN_LINES = 10.0


def announce_compiling(rules: Rules, warriors: int = 2, recording: bool = False) -> None:
    """If the kernel that is needed is not ready, say so and compile it."""
    machine = machine_for(replace(rules, cycles=1, distance=0))
    if is_compiled(machine.kernel if recording else machine.match_kernel(warriors)):
        return
    when = "only once" if cache_folder() else "on every run, since the cache cannot be written"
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
def rounds_played(total: int) -> Iterator[Callable[[int], None]]:
    """Nothing for short work; then a bar on a terminal, and a line now and then elsewhere."""
    due = monotonic() + _PATIENCE_SECONDS
    show: Callable[[int], object] | None = None

    def tell(done: int) -> None:
        nonlocal due, show
        if monotonic() < due or not done:
            return
        if sys.stderr.isatty():
            show = show or _bar(stack, total)
            show(done)
        else:
            click.echo(f"cwide: {done:,} of {total:,} rounds played", err=True)
            due = monotonic() + _SECONDS_BETWEEN_LINES

    with ExitStack() as stack:
        yield tell


def _bar(stack: ExitStack, total: int) -> Callable[[int], object]:
    from rich.console import Console
    from rich.progress import Progress

    bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True))
    task = bar.add_task(f"{total:,} rounds", total=total)
    return lambda done: bar.update(task, completed=done)


def play_visibly(match: Match, jobs: int | None, points: Formula = usual_points) -> Result:
    announce_compiling(match.rules, len(match.programs))
    with rounds_played(match.rounds) as tell:
        return play(match, jobs, tell, points=points)
