"""Exit codes, which are pMARS's, and how errors become them."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Callable
from enum import IntEnum
from functools import cache
from pathlib import Path

import click

from cwide.errors import CwideError, FileError
from cwide.redcode.source import AssemblyError
from cwide.wording import printable, printable_lines


class ExitCode(IntEnum):
    OK = 0
    FILE = 1
    USAGE = 2
    ASSEMBLY = 3
    INTERRUPTED = 130


def report(command: Callable[[], int | None]) -> int:
    """Run a command and give its exit code."""
    _spare_the_collector()
    _supply_missing_streams()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may have letters that the terminal lacks
    try:
        status = status_of(command)
        sys.stdout.flush()
        return status

    except OSError as error:
        what = printable(str(error.filename or "cannot write the output"))
        click.echo(f"cwide: {what}: {error.strerror or error}", err=True)
        _discard_output()
        return ExitCode.FILE
    except click.ClickException as error:
        error.show()
        return ExitCode.USAGE
    except (click.Abort, KeyboardInterrupt):
        click.echo("cwide: interrupted", err=True)
        return ExitCode.INTERRUPTED


def status_of(command: Callable[[], int | None]) -> int:
    try:
        return command() or ExitCode.OK
    except CwideError as error:
        click.echo(f"cwide: {printable_lines(error)}", err=True)
        if isinstance(error, AssemblyError):
            return ExitCode.ASSEMBLY
        return ExitCode.FILE if isinstance(error, FileError) else ExitCode.USAGE


def _supply_missing_streams() -> None:
    """Python gives a program None for each stream that it lacks, as when Explorer starts it."""
    if sys.stdin is None:
        sys.stdin = io.TextIOWrapper(io.BytesIO(), "utf-8")  # Windows calls NUL a terminal
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115


def _discard_output() -> None:
    """Drop unwritten output, which would fail again on a full disk as Python exits."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@cache
def _spare_the_collector() -> None:
    """Collect garbage seldom, since Numba's lasting objects would slow every start and exit."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
