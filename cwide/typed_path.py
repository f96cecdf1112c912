"""A path that a player typed where no shell expands it."""

import os
from pathlib import Path


def typed_path(text: str) -> Path:
    """`Path.expanduser` raises for an unknown user, where this leaves a missing folder."""
    return Path(os.path.expanduser(text))  # noqa: PTH111
