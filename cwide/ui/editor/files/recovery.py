"""Keep unsaved buffers for the next start, whether cwide quits or is killed."""

import logging
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec
from PySide6.QtCore import QLockFile

from cwide.errors import CwideError
from cwide.writing import remove_file, write_atomically

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class UnsavedBuffer:
    title: str
    path: str | None
    text: str
    saved_text: str | None = None
    """The file's text before these edits. Version 1 lacks this and the next two fields."""
    line: int = 1
    current: bool = False


@dataclass(frozen=True)
class _RecoveryFile:
    version: Literal[1, 2]
    buffers: tuple[UnsavedBuffer, ...]


class RecoveryStore:
    """Each running cwide keeps one file, and locks it so that no other takes it for abandoned."""

    def __init__(self, folder: Path) -> None:
        self._file = folder / f"{secrets.token_hex(8)}.json"
        self._lock = _lock_of(self._file)
        self._adopted: list[tuple[Path, QLockFile]] = []

    def keep(self, buffers: Sequence[UnsavedBuffer]) -> None:
        """Store these buffers in place of the last ones, and of those that `abandoned` has read."""
        try:
            if buffers:
                self._file.parent.mkdir(parents=True, exist_ok=True)
                if not self._lock.isLocked():
                    self._lock.tryLock(0)
                write_atomically(self._file, msgspec.json.encode(_RecoveryFile(2, tuple(buffers))))
            elif self._lock.isLocked():
                remove_file(self._file)
            while self._adopted:
                file, lock = self._adopted.pop()
                remove_file(file)
                lock.unlock()
        except OSError as error:
            raise CwideError(f"cannot write {self._file.parent}: {error.strerror}") from error
        except UnicodeEncodeError as error:
            raise CwideError("a tab holds a character that is not Unicode") from error

    def abandoned(self) -> Iterator[UnsavedBuffer]:
        """Yield what other runs left. A damaged file, or a newer cwide's, is left where it is."""
        for file in sorted(self._file.parent.glob("*.json")):
            lock = _lock_of(file)
            if not lock.tryLock(0):
                continue
            try:
                stored = msgspec.json.decode(file.read_bytes(), type=_RecoveryFile)
            except (OSError, ValueError, msgspec.DecodeError) as error:
                _log.warning("cannot recover %s: %s", file, error)
                lock.unlock()
            else:
                yield from stored.buffers
                self._adopted.append((file, lock))

    def release(self) -> None:
        self._lock.unlock()


def _lock_of(file: Path) -> QLockFile:
    lock = QLockFile(str(file.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # A lock is stale only once its owner has gone, however old it is.
    return lock
