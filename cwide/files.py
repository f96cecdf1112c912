"""Where cwide's files are."""

import os
from pathlib import Path
from typing import Literal

import platformdirs

_PACKAGE = Path(__file__).resolve().parent


def home_folder() -> Path:
    """Return where settings and stored results are kept."""
    return Path(os.environ.get("CWIDE_HOME") or platformdirs.user_config_dir("cwide", False))


def typed_path(text: str) -> Path:
    """Expand `~` in a path. Unlike `Path.expanduser`, this does not raise for an unknown user."""
    return Path(os.path.expanduser(text))  # noqa: PTH111


def bundled(folder: Literal["docs", "kernels", "resources", "warriors"]) -> Path:
    """Find a folder of data, which is inside the package in a wheel and beside it in a checkout.

    Only an installer's bundle has kernels.
    """
    installed = _PACKAGE / "_bundled" / folder
    return installed if installed.is_dir() else _PACKAGE.parent / folder
