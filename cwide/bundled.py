"""Find the files that ship with cwide."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent


def bundled(folder: Literal["docs", "resources", "warriors"]) -> Path:
    """A wheel holds these folders inside the package; a checkout holds them beside it."""
    installed = _PACKAGE / "_bundled" / folder
    return installed if installed.is_dir() else _PACKAGE.parent / folder
