"""A hill on disk. One file holds it all, and is replaced whole by whoever holds the lock."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import combinations
from pathlib import Path

import numpy as np
from filelock import FileLock, Timeout

from cwide.arena.formats.hill import HILL, HILL_FILE
from cwide.arena.hill.export import to_html
from cwide.arena.hill.hill import Challenge, Hill, Member
from cwide.arena.hill_file import LOCK_FILE, read_stored_hill
from cwide.arena.lineup import sparring_set
from cwide.errors import CwideError, FileError
from cwide.files import home_folder
from cwide.mars.match import MatchSettings
from cwide.mars.rules import Rules
from cwide.progress import ProgressMeter
from cwide.stored import recast
from cwide.writing import make_folder, write_atomically

PAGE_FILE = "index.html"
_WAIT_SECONDS = 0.1


def own_files(folder: Path) -> list[Path]:
    return [folder / name for name in (HILL_FILE, PAGE_FILE, LOCK_FILE)]


def sparring_folder(rules: Rules) -> Path:
    """Return the place of the hill that needs no setting up."""
    return home_folder() / "hills" / sparring_set(rules.name).name


def read_hill(folder: Path, meter: ProgressMeter | None = None) -> Hill:
    stored = read_stored_hill(folder, meter)
    index = {member.number: at for at, member in enumerate(stored.members)}
    pairs = sorted((match.member, match.challenger) for match in stored.matches)
    try:
        if pairs != list(combinations(index, 2)) or len(index) != len(stored.members):
            raise ValueError("its matches are not those of its members")
        settings = recast(stored.settings, MatchSettings)
    except (ValueError, CwideError) as error:
        raise FileError(f"{folder / HILL_FILE} is damaged: {error}") from error
    counts = np.zeros((len(index), len(index), 3), np.int64)
    for match in stored.matches:
        challenger, member = index[match.challenger], index[match.member]
        counts[challenger, member] = match.wins, match.losses, match.ties
        counts[member, challenger] = match.losses, match.wins, match.ties
    return Hill(
        settings,
        stored.places,
        recast(stored.members, tuple[Member, ...]),
        counts,
        recast(stored.history, tuple[Challenge, ...]),
        recast(stored.fallen, tuple[Member, ...]),
    )


def write_hill(folder: Path, hill: Hill) -> None:
    """Write the hill. The caller must hold the lock."""
    matches = [
        {"challenger": challenger.number, "member": member.number}
        | dict(zip(("wins", "losses", "ties"), counts, strict=True))
        for at, challenger in enumerate(hill.members)
        for member, counts in zip(hill.members, hill.counts[at, :at].tolist(), strict=False)
    ]
    names = "settings", "places", "members", "history", "fallen"
    fields = {name: getattr(hill, name) for name in names}
    HILL.write(folder / HILL_FILE, fields | {"matches": matches})
    write_atomically(folder / PAGE_FILE, to_html(hill, folder.resolve().name).encode())


@contextmanager
def locked(folder: Path, meter: ProgressMeter) -> Iterator[None]:
    make_folder(folder)
    lock = FileLock(folder / LOCK_FILE, _WAIT_SECONDS)
    while not lock.is_locked:
        try:
            lock.acquire()
        except Timeout:
            meter.begin("Waiting for another challenge", 1, "challenges")
        except OSError as error:
            raise FileError(f"cannot write to the hill in {folder}: {error.strerror}") from error
    try:
        yield
    finally:
        lock.release()
