"""The one way to read a hill's file, whether to challenge the hill or to borrow its members."""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from cwide.arena.formats.hill import HILL, HILL_FILE, StoredHill
from cwide.errors import CwideError, FileError
from cwide.progress import ProgressMeter

LOCK_FILE = ".lock"


def is_hill(folder: Path) -> bool:
    return (folder / HILL_FILE).is_file()


def read_stored_hill(folder: Path, meter: ProgressMeter | None = None) -> StoredHill:
    """Read a hill. An old file is rewritten at once, since it may hold passwords in clear."""
    path = folder / HILL_FILE
    if not is_hill(folder):
        raise FileError(f"{folder} is no hill: it has no {HILL_FILE}")
    try:
        stored, version = HILL.read_with_version(path)
    except CwideError as error:
        raise FileError(str(error)) from error
    if version < HILL.version:
        try:
            # A locked hill is rewritten by the lock's holder.
            with suppress(Timeout), FileLock(folder / LOCK_FILE, timeout=0):
                HILL.write(path, HILL.read(path))
        except (FileError, OSError):
            if meter and any(member.password_hash for member in stored.members):
                meter.note(f"{path} cannot be written, so it still holds passwords in clear")
    return stored
