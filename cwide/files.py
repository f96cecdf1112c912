"""Where cwide's files are."""

import os
from pathlib import Path
from typing import Literal

import platformdirs

_PACKAGE = Path(__file__).resolve().parent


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
