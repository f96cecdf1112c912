"""Where searches are kept, and which of those files a search may remove."""

import json
from contextlib import suppress
from pathlib import Path

from cwide.errors import FileError
from cwide.files import home_folder
from cwide.writing import holds_stored_work, remove_file

MOST_KEPT = 50
"""The most searches of each kind that are kept in the settings folder."""


def usual_state_file(kind: str, key: str) -> Path:
    """Return the default state file of a search, and prune the oldest ones of its kind."""
    path = home_folder() / "searches" / f"{key}.json"
    with suppress(OSError, FileError):
        others = [
            other
            for other in path.parent.glob("*.json")
            if other != path and holds_stored_work(other, kind)
        ]
        others.sort(key=lambda other: other.stat().st_mtime, reverse=True)
        for old in others[MOST_KEPT - 1 :]:
            remove_file(old)
            remove_file(best_file(old))
    return path


def best_file(state_file: Path) -> Path:
    """Return the file beside a search's state that holds its best warrior so far."""
    return state_file.with_name(f"{state_file.stem}-best.red")


def is_damaged_state(path: Path, kind: str) -> bool:
    """Whether a file that is no whole search is the remains of one, and not something else."""
    try:
        json.loads(path.read_bytes())
    except (ValueError, RecursionError):
        is_nameless = path.suffix == ".json" and not holds_stored_work(path)
        return is_nameless or holds_stored_work(path, kind)
    return holds_stored_work(path, kind)
