"""Played rounds in SQLite. Each batch is one transaction, so a killed run loses no finished one."""

import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cwide.errors import CwideError
from cwide.files import home_folder
from cwide.mars.results import Survivors
from cwide.writing import make_folder

FILE_NAME = "results.sqlite"
VERSION = 2

_APPLICATION = int.from_bytes(b"cwid")
_BUSY_SECONDS = 30
_SCHEMA = (
    f"PRAGMA application_id = {_APPLICATION}",
    "CREATE TABLE results (key BLOB PRIMARY KEY, width INTEGER NOT NULL, survivors BLOB NOT NULL,"
    " swapped INTEGER) WITHOUT ROWID",
)
_MIGRATIONS = {1: "ALTER TABLE results ADD COLUMN swapped INTEGER"}


class StoredResult(NamedTuple):
    survivors: Survivors
    swapped: bool
    """The two warriors played in the opposite order to that of the key."""


class ResultStore:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def get(self, key: bytes) -> StoredResult | None:
        query = "SELECT width, survivors, swapped FROM results WHERE key = ?"
        if not (row := self._database.execute(query, (key,)).fetchone()):
            return None
        try:
            return StoredResult(np.frombuffer(zlib.decompress(row[1]), f"<u{row[0]}"), bool(row[2]))
        except (zlib.error, TypeError, ValueError):
            return None  # a damaged row is played again, and replaced

    def migrate_keys(self, keys: Iterable[tuple[bytes, bytes]]) -> None:
        """Move each row of version 1 that has a pair's second key to the first, once.

        Version 1 kept a pair in either order. A key is a hash, so a row can only be moved when its
        warriors are at hand. Until then its `swapped` is null.
        """
        if self._database.execute("SELECT 1 FROM results WHERE swapped IS NULL").fetchone():
            with self._database:
                self._database.executemany(
                    "UPDATE OR IGNORE results SET key = ?1, swapped = key != ?1"
                    " WHERE key IN (?1, ?2) AND swapped IS NULL",
                    keys,
                )

    def put(self, results: Mapping[bytes, Survivors]) -> None:
        rows = [
            (key, masks.itemsize, zlib.compress(masks.tobytes())) for key, masks in results.items()
        ]
        with self._database:
            self._database.executemany("INSERT OR REPLACE INTO results VALUES (?, ?, ?, 0)", rows)


def default_path() -> Path:
    """Return a path beside the settings, so that the window and the command line share results."""
    return home_folder() / FILE_NAME


@contextmanager
def open_store(path: Path | None) -> Iterator[ResultStore]:
    """Open the store. With no path, its results last only as long as the block."""
    if path:
        make_folder(path.parent)
    try:
        # SQLite takes an empty name for a temporary file of its own.
        with closing(sqlite3.connect(path or "", timeout=_BUSY_SECONDS)) as database:
            _prepare(database, path)
            yield ResultStore(database)
    except sqlite3.Error as error:
        damaged = getattr(error, "sqlite_errorname", "").startswith(
            ("SQLITE_CORRUPT", "SQLITE_NOTADB")
        )
        advice = ". Move that file away, and the matches are played again" if damaged else ""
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
        else:
            for older in range(max(version, 1), VERSION):
                database.execute(_MIGRATIONS[older])
        database.execute(f"PRAGMA user_version = {VERSION}")
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = NORMAL")
