"""Played rounds in SQLite. Each batch is one transaction, so a killed run loses no finished one."""

import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np

from cwide.errors import CwideError
from cwide.files import home_folder
from cwide.mars.results import Survivors

FILE_NAME = "results.sqlite"
VERSION = 1

_APPLICATION = int.from_bytes(b"cwid")
_BUSY_SECONDS = 30
_SCHEMA = (
    f"PRAGMA application_id = {_APPLICATION}",
    f"PRAGMA user_version = {VERSION}",
    "CREATE TABLE results (key BLOB PRIMARY KEY, width INTEGER NOT NULL, survivors BLOB NOT NULL)"
    " WITHOUT ROWID",
)


class ResultStore:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def get(self, key: bytes) -> Survivors | None:
        query = "SELECT width, survivors FROM results WHERE key = ?"
        if not (row := self._database.execute(query, (key,)).fetchone()):
            return None
        try:
            return np.frombuffer(zlib.decompress(row[1]), f"<u{row[0]}")
        except (zlib.error, TypeError, ValueError):
            return None  # a damaged row is played again, and replaced

    def put(self, results: Mapping[bytes, Survivors]) -> None:
        rows = [
            (key, masks.itemsize, zlib.compress(masks.tobytes())) for key, masks in results.items()
        ]
        with self._database:
            self._database.executemany("INSERT OR REPLACE INTO results VALUES (?, ?, ?)", rows)


def default_path() -> Path:
    """Beside the window's settings, so that it and the command line share their results."""
    return home_folder() / FILE_NAME


@contextmanager
def open_store(path: Path | None) -> Iterator[ResultStore]:
    """With no path, results last only as long as the block."""
    try:
        if path:
            path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CwideError(f"cannot keep results in {path}: {error.strerror}") from error
    try:
        # SQLite takes an empty name for a temporary file of its own.
        with closing(sqlite3.connect(path or "", timeout=_BUSY_SECONDS)) as database:
            _prepare(database, path)
            yield ResultStore(database)
    except sqlite3.Error as error:
        damaged = getattr(error, "sqlite_errorname", "").startswith(
            ("SQLITE_CORRUPT", "SQLITE_NOTADB")
        )
        advice = ". Move or delete that file: its matches are then played again" if damaged else ""
        raise CwideError(
            f"cannot keep results in {path or 'a temporary file'}: {error}{advice}"
        ) from error


def _prepare(database: sqlite3.Connection, path: Path | None) -> None:
    with database:
        database.execute("BEGIN IMMEDIATE")
        application, version, tables = (
            database.execute(query).fetchone()[0]
            for query in (
                "PRAGMA application_id",
                "PRAGMA user_version",
                "SELECT count(*) FROM sqlite_master",
            )
        )
        if not (application or tables):
            for statement in _SCHEMA:
                database.execute(statement)
        elif application != _APPLICATION:
            raise CwideError(f"{path} is some other program's database")
        elif version > VERSION:
            raise CwideError(
                f"{path} is from a newer cwide: its format is {version}, and this reads {VERSION}"
            )
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = NORMAL")
