"""The formats of a replay, and the one way to write one."""

from collections.abc import Callable
from pathlib import Path

from cwide.debug.replay.animation import animation
from cwide.debug.replay.page import page
from cwide.debug.replay.recording import Recording, ReplayRequest
from cwide.errors import CwideError
from cwide.progress import ProgressMeter
from cwide.writing import check_export, write_export

FORMATS: dict[str, Callable[[Recording], bytes]] = {"html": page, "gif": animation}
_SUFFIXES = {"": "html", ".htm": "html", ".html": "html", ".gif": "gif"}


def export_replay(
    request: ReplayRequest, path: Path, meter: ProgressMeter, format: str | None = None
) -> None:
    """Record the round and write it, in the format that the file's suffix names by default."""
    check_export(path, request.inputs)
    format = format or _SUFFIXES.get(path.suffix.lower())
    if format is None:
        raise CwideError(f"a replay is not a {path.suffix} file: end its name in .html or .gif")
    data = FORMATS[format](Recording(request, meter))
    meter.check()
    write_export(path, data, request.inputs)
