"""The one place that decides whether a file may be written, and that writes it."""

import contextlib
import errno
import os
import re
import secrets
import shutil
import stat
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from bs4.dammit import UnicodeDammit

from cwide.errors import CwideError, FileError

_SOURCE_SUFFIXES = (".red", ".rc", ".inc", ".war", ".cw", ".red.txt")
_SOURCE_HEADER = re.compile(r"^[ \t]*;(?:redcode|name)\b", re.I | re.M)
_HEADER_BYTES = 4096
_DATABASE = b"SQLite format 3\0"
_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
_FILE_IN_USE = (5, 32, 33)
"""The errors by which Windows refuses to replace or remove a file that a program has open."""
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, *[1.0] * 9)
"""The seconds between tries, which add up to about ten."""


class OverwriteError(CwideError):
    """Writing the file would destroy a player's work."""


def same_file(first: Path, second: Path) -> bool:
    """Whether two paths lead to one file, through any links. The file need not exist yet."""
    try:
        return first.samefile(second)
    except OSError:
        return Path(os.path.realpath(first)) == Path(os.path.realpath(second))


def stored_bytes(path: Path, most: int = -1) -> bytes:
    """Return what a file holds, which is nothing if it is no plain file or cannot be read."""
    with contextlib.suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(most)
    return b""


def holds_stored_work(path: Path, name: str = "") -> bool:
    """Whether the file begins as one of that format does, or of any format if none is named."""
    opening = f'{{"format":"cwide {name}'.encode()
    return stored_bytes(path, len(opening)) == opening


def refuse_stored_work(path: Path, own_format: str = "") -> None:
    """Refuse to write over a hill, a search or a battle, unless with another of `own_format`."""
    if holds_stored_work(path) and not (own_format and holds_stored_work(path, own_format)):
        raise OverwriteError(f"{path} holds a hill, a search or a battle: name another file")
    if stored_bytes(path, len(_DATABASE)) == _DATABASE:
        raise OverwriteError(
            f"{path} holds a database, such as tournament results: name another file"
        )


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path | None] = ()) -> None:
    """Refuse, before any work starts, an output that cannot be written or is needed otherwise."""
    needed = [path for path in inputs if path]
    checked: list[Path] = []
    for output in filter(None, outputs):
        if is_stream(output):
            continue
        if any(same_file(output, path) for path in needed):
            raise OverwriteError(f"{output} is in use here, and would be lost: name another file")
        if any(same_file(output, path) for path in checked):
            raise OverwriteError(f"{output} is named for two things: give each a file of its own")
        _require_writable(output)
        checked.append(output)


def check_export(
    path: Path | None, inputs: Iterable[Path | None] = (), own_format: str = ""
) -> None:
    """Check a file that will not hold Redcode. It never replaces a warrior or stored work."""
    if not path:
        return
    if _is_warrior(path):
        raise OverwriteError(f"{path} is a warrior's source, and would be lost: name another file")
    check_outputs([path], inputs)
    refuse_stored_work(path, own_format)


def write_export(
    path: Path, data: bytes, inputs: Iterable[Path | None] = (), own_format: str = ""
) -> None:
    check_export(path, inputs, own_format)
    write_atomically(path, data)


def write_atomically(path: Path, data: bytes) -> None:
    """Replace the file whole or not at all."""
    _require_writable(path)
    target = Path(os.path.realpath(path))
    scratch = target.parent / f".{target.name}.{secrets.token_hex(4)}"
    try:
        if is_stream(path):
            path.write_bytes(data)
            return
        with scratch.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, scratch)
        _when_free(lambda: scratch.replace(target))
    except OSError as error:
        with contextlib.suppress(OSError):
            scratch.unlink()
        raise FileError(f"cannot write {path}: {error.strerror}") from error


def remove_file(path: Path) -> None:
    """Remove the file, if there is one."""
    try:
        _when_free(lambda: path.unlink(missing_ok=True))
    except OSError as error:
        raise FileError(f"cannot remove {path}: {error.strerror}") from error


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(f"cannot write {folder}: {error.strerror}") from error


def _is_warrior(path: Path) -> bool:
    if path.is_file() and path.resolve().name.lower().endswith(_SOURCE_SUFFIXES):
        return True
    opening = UnicodeDammit(stored_bytes(path, _HEADER_BYTES), user_encodings=["latin-1"])
    return bool(_SOURCE_HEADER.search(opening.unicode_markup or ""))


def _when_free(change: Callable[[], object]) -> None:
    """Wait for a virus scanner or an indexer, which on Windows holds each new file for a moment."""
    for pause in _PAUSES:
        try:
            change()
            return
        except OSError as error:
            if getattr(error, "winerror", None) not in _FILE_IN_USE:
                raise
        time.sleep(pause)
    change()


def is_stream(path: Path) -> bool:
    """Whether a path is a device or a pipe, which is written to and never replaced."""
    return os.path.exists(path) and not path.is_file() and not path.is_dir()  # noqa: PTH110


def _require_writable(path: Path) -> None:
    try:
        if path.is_dir():
            raise FileError(f"cannot write {path}: it is a folder")
        if not path.parent.is_dir():
            raise FileError(f"cannot write {path}: its folder does not exist")
        # A rename would get round the file's permissions, and root is let past them anyway.
        if path.is_file() and not (os.access(path, os.W_OK) and path.stat().st_mode & _WRITABLE):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    except OSError as error:
        raise FileError(f"cannot write {path}: {error.strerror}") from error
