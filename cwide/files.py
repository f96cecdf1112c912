"""Where cwide's files are, and how it writes them."""

import contextlib
import os
import secrets
import shutil
from pathlib import Path
from typing import Literal

import platformdirs

from cwide.errors import CwideError

_PACKAGE = Path(__file__).resolve().parent


def write_atomically(path: Path, data: bytes) -> None:
    """Replace the file whole or not at all."""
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


def home_folder() -> Path:
    """Where settings and stored results are kept."""
    return Path(os.environ.get("CWIDE_HOME") or platformdirs.user_config_dir("cwide", False))


def typed_path(text: str) -> Path:
    """`Path.expanduser` raises for an unknown user, where this leaves a missing folder."""
    return Path(os.path.expanduser(text))  # noqa: PTH111


def bundled(folder: Literal["docs", "kernels", "resources", "warriors"]) -> Path:
    """A wheel holds these folders inside the package; a checkout holds them beside it.

    Only an installer's bundle has kernels.
    """
    installed = _PACKAGE / "_bundled" / folder
    return installed if installed.is_dir() else _PACKAGE.parent / folder
