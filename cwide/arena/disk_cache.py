"""What was worked out about opponents, kept between runs in the kernels' cache folder."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Generic, TypeVar

import msgspec

from cwide import __version__
from cwide.arena.fingerprint import digest
from cwide.mars.kernels.cache import cache_folder

_Value = TypeVar("_Value")
_MOST_ENTRIES = 8000


@cache
def version_of(package: ModuleType) -> bytes:
    """Return a hash of a package's code, so that no entry outlives the code that made it."""
    sources = sorted(Path(package.__path__[0]).rglob("*.py"))
    return digest([__version__.encode(), *map(Path.read_bytes, sources)])


class DiskCache(Generic[_Value]):
    """A cache on disk. Where it cannot be read or written, everything is worked out afresh."""

    def __init__(
        self, database: sqlite3.Connection | None, kind: type[_Value], conditions: bytes
    ) -> None:
        self._database, self._kind, self._conditions = database, kind, conditions
        self._new: list[tuple[bytes, bytes]] = []

    def get(self, key: bytes) -> _Value | None:
        query = "SELECT value FROM entries WHERE key = ?"
        with suppress(sqlite3.Error, msgspec.DecodeError):
            found = self._database and self._database.execute(query, [self._whole_key(key)])
            if row := found and found.fetchone():
                return msgspec.json.decode(row[0], type=self._kind)
        return None

    def put(self, key: bytes, value: _Value) -> None:
        self._new.append((self._whole_key(key), msgspec.json.encode(value)))

    def flush(self) -> None:
        if (database := self._database) and self._new:
            with suppress(sqlite3.Error), database:
                database.execute("CREATE TABLE IF NOT EXISTS entries (key BLOB UNIQUE, value)")
                database.executemany("REPLACE INTO entries VALUES (?, ?)", self._new)
                database.execute(
                    "DELETE FROM entries WHERE rowid <= (SELECT max(rowid) FROM entries) - ?",
                    [_MOST_ENTRIES],
                )

    def _whole_key(self, key: bytes) -> bytes:
        return digest([self._conditions, key])


@contextmanager
def open_cache(
    name: str, kind: type[_Value], package: ModuleType, conditions: object
) -> Iterator[DiskCache[_Value]]:
    """Open a cache of what `package` works out from a key and from `conditions`."""
    with ExitStack() as stack:
        database = None
        with suppress(sqlite3.Error):
            if folder := cache_folder():
                file = folder / f"{name}.sqlite"
                database = stack.enter_context(closing(sqlite3.connect(file, 1)))
        opened = DiskCache(database, kind, digest([version_of(package), repr(conditions).encode()]))
        stack.callback(opened.flush)
        yield opened
