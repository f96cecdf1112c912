"""The formats of a replay, and the one way to write one."""

from collections.abc import Callable
from pathlib import Path

from cwide.debug.replay.animation import animation
from cwide.debug.replay.page import page
from cwide.debug.replay.recording import Recording, ReplayRequest
from cwide.progress import ProgressMeter
from cwide.writing import check_export, write_export

FORMATS: dict[str, Callable[[Recording], bytes]] = {"html": page, "gif": animation}


def export_replay(
request: ReplayRequest, format: str, path: Path, meter: ProgressMeter) -> None:
    """Record the round and write it. The file never replaces a warrior."""
    sources = [Path(file) for file in request.match.files]
    check_export(path, sources)
    data = FORMATS[format](Recording(request, meter))
    meter.check()
    write_export(path, data, sources)
