"""A hill on disk. One file holds it all, and is replaced whole by whoever holds the lock."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from itertools import combinations
from pathlib import Path

from cwide.arena.hill.export import to_html
from cwide.arena.hill.hill import MOST_PLACES, Hill
from cwide.arena.limits import MOST_ROUNDS, exact_if_no_dearer
from cwide.arena.roster import enter, find_warriors, gather, sparring_set
from cwide.errors import CwideError
from cwide.files import home_folder
from cwide.mars.machines import machine_for
from cwide.mars.rules import Rules, require_range
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.progress import ProgressMeter
from cwide.redcode.program import Program
from cwide.redcode.source import Source, all_errors
from cwide.stored import StoredFormat
from cwide.writing import write_atomically

FILE_NAME, PAGE_NAME = "hill.json", "index.html"
STORED_HILL = StoredFormat("hill", 1, Hill)
_SPARRING_ROUNDS = 150
_WAIT_SECONDS = 0.1


def read_hill(folder: Path) -> Hill:
    path = folder / FILE_NAME
    if not path.exists():
        raise CwideError(f"{folder} is no hill: it has no {FILE_NAME}")
    hill = STORED_HILL.read(path)
    numbers = [member.number for member in hill.members]
    pairs = {(it.member, it.challenger) for it in hill.matches if it.wins + it.losses + it.ties > 0}
    if pairs != set(combinations(numbers, 2)) or len(pairs) != len(hill.matches):
        raise CwideError(f"{path} is damaged: its matches are not those of its members")
    return hill


def create_hill(folder: Path, hill: Hill, meter: ProgressMeter) -> None:
    require_range("the number of places", hill.places, 1, MOST_PLACES)
    require_range(
        "the number of rounds",
        1 if hill.settings.exact else hill.settings.rounds or 0,
        1,
        MOST_ROUNDS,
    )
    machine = machine_for(hill.settings.rules)
    hill.settings.match([Program((machine.decode(machine.empty),))] * 2)  # fails as any match would
    with _locked(folder, meter):
        if (folder / FILE_NAME).exists():
            raise CwideError(f"{folder} is a hill already")
        if (folder / PAGE_NAME).exists():
            raise CwideError(f"{folder} has an {PAGE_NAME}, which a hill would overwrite")
        _write(folder, hill)


def challenge(folder: Path, source: Source, scheduler: Scheduler, trial: bool = False) -> Hill:
    """The hill afterwards. A trial changes nothing on disk."""
    hill = read_hill(folder)
    challenger = enter(source, hill.settings.target(), all_errors)
    if trial:
        return hill.challenged(challenger, scheduler)
    with _locked(folder, scheduler.meter):
        hill = read_hill(folder).challenged(challenger, scheduler)
        _write(folder, hill)
    return hill


def with_sparring_set(hill: Hill, scheduler: Scheduler) -> Hill:
    files = find_warriors([sparring_set(hill.settings.rules.name)])
    for entrant in gather(files, hill.settings.target(), scheduler.meter).entrants:
        hill = hill.challenged(entrant, scheduler)
    return hill


def sparring_folder(rules: Rules) -> Path:
    """Where the window keeps the hill that needs no setting up."""
    return home_folder() / "hills" / sparring_set(rules.name).name


def ready_sparring_hill(rules: Rules, scheduler: Scheduler) -> Path:
    """Made when it is first asked for, and full, so that a challenger has to earn its place."""
    folder = sparring_folder(rules)
    if not (folder / FILE_NAME).exists():
        own = Rules.named("94" if folder.name == "94nop" else folder.name)
        hill = with_sparring_set(
            Hill(exact_if_no_dearer(own, _SPARRING_ROUNDS), MOST_PLACES), scheduler
        )
        create_hill(folder, replace(hill, places=len(hill.members)), scheduler.meter)
    return folder


def _write(folder: Path, hill: Hill) -> None:
    STORED_HILL.write(folder / FILE_NAME, hill)
    write_atomically(folder / PAGE_NAME, to_html(hill, folder.resolve().name).encode())


@contextmanager
def _locked(folder: Path, meter: ProgressMeter) -> Iterator[None]:
    """SQLite's lock works on every system, and ends with the process that holds it."""
    with ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            lock = stack.enter_context(closing(sqlite3.connect(folder / ".lock", _WAIT_SECONDS)))
            while not _take(lock):
                meter.begin("Waiting for another challenge", 1, "challenges")
        except (OSError, sqlite3.Error) as error:
            raise CwideError(f"cannot write to the hill in {folder}: {error}") from error
        yield


def _take(lock: sqlite3.Connection) -> bool:
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True
