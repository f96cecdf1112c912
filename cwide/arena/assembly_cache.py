"""Assembled opponents, kept between runs: assembling one takes as long as dozens of rounds."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path

import msgspec

from cwide import __version__, redcode
from cwide.arena.fingerprint import digest
from cwide.mars.kernels.cache import cache_folder
from cwide.redcode.program import Program
from cwide.redcode.target import Target

FILE_NAME = "assembled.sqlite"
_MOST_PROGRAMS = 8000


@cache
def _assembler() -> bytes:
    """Part of every key, so that no program outlives the assembler that made it."""
    sources = sorted(Path(redcode.__file__).parent.rglob("*.py"))
    return blake2b(b"".join([__version__.encode(), *map(Path.read_bytes, sources)])).digest()


class AssemblyCache:
    """Only a cache: where it cannot be read or written, everything is assembled afresh."""

    def __init__(self, database: sqlite3.Connection | None, target: Target) -> None:
        self._database, self._target = database, target
        self._new: list[tuple[bytes, bytes]] = []

    def get(self, text: str) -> Program | None:
        query = "SELECT program FROM programs WHERE key = ?"
        with suppress(sqlite3.Error, msgspec.DecodeError):
            found = self._database and self._database.execute(query, [self._key(text)])
            if row := found and found.fetchone():
                return msgspec.json.decode(row[0], type=Program)
        return None

    def put(self, text: str, program: Program) -> None:
        self._new.append((self._key(text), msgspec.json.encode(program)))

    def flush(self) -> None:
        if (database := self._database) and self._new:
            with suppress(sqlite3.Error), database:
                database.execute("CREATE TABLE IF NOT EXISTS programs (key BLOB UNIQUE, program)")
                database.executemany("REPLACE INTO programs VALUES (?, ?)", self._new)
                database.execute(
                    "DELETE FROM programs WHERE rowid <= (SELECT max(rowid) FROM programs) - ?",
                    [_MOST_PROGRAMS],
                )

    def _key(self, text: str) -> bytes:
        return digest([_assembler(), f"{self._target!r}\n{text}".encode()])


@contextmanager
def open_assembly_cache(target: Target) -> Iterator[AssemblyCache]:
    with ExitStack() as stack:
        database = None
        with suppress(sqlite3.Error):
            if folder := cache_folder():
                database = stack.enter_context(closing(sqlite3.connect(folder / FILE_NAME, 1)))
        cache = AssemblyCache(database, target)
        stack.callback(cache.flush)
        yield cache
