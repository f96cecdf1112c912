"""What tests of every package share."""

import contextlib
import io
import sys
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from cwide.cli.main import main
from cwide.mars.machine import CancelFlag
from cwide.mars.machines import machine_for
from cwide.mars.placement import placements
from cwide.mars.rounds.pspace import fresh_rows

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"


@dataclass(frozen=True)
class Ran:
    status: int
    stdout: str
    stderr: str


def run_cwide(*arguments, stdin=""):
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8") for _ in range(2))
    with (
        patch.object(sys, "argv", ["cwide", *map(str, arguments)]),
        patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8")),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
    ):
        status = main()
    out.seek(0)
    err.seek(0)
    return Ran(status, out.read(), err.read())


def outcomes(match, first=0, count=None):
    """Each round's survivors, played in one call, with no scheduler to cut them up."""
    end = match.rounds if count is None else first + count
    pspace = fresh_rows(match) if match.reads_pspace else None
    begin = 0 if match.reads_pspace else first
    rows = placements(match, begin, end - begin)
    return machine_for(match.rules).play(match, begin, rows, CancelFlag(), pspace)[first - begin :]


def holds(export, sample):
    """Whether an export has all that the sample has, at every depth. Keys may have been added."""
    if isinstance(sample, dict):
        return all(key in export and holds(export[key], sample[key]) for key in sample)
    if isinstance(sample, list):
        return len(export) == len(sample) and all(map(holds, export, sample))
    return export == sample
