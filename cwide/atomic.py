"""Replace a file whole or not at all."""

import contextlib
import os
import secrets
import shutil
from pathlib import Path

from cwide.errors import CwideError


def write_atomically(path: Path, data: bytes) -> None:
    """On failure the old file is as it was. Code that may import Qt uses `QSaveFile`."""
    target = path.resolve()
    scratch = target.parent / f".{target.name}.{secrets.token_hex(4)}"
    try:
        if target.exists() and not target.is_file():
            target.write_bytes(data)  # a device or pipe must be written to, never replaced
            return
        with scratch.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, scratch)
        scratch.replace(target)
    except OSError as error:
        with contextlib.suppress(OSError):
            scratch.unlink()
        raise CwideError(f"cannot write {path}: {error.strerror}") from error
