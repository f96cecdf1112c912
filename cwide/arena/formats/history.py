"""One run in a warrior's benchmark history."""

from datetime import datetime

from msgspec import Struct

from cwide.stored import StoredFormat


class StoredRun(Struct):
    file: str
    text: str
    time: datetime
    score: float
    margin: float | None
    conditions: str


BENCHMARKED_VERSION = StoredFormat("benchmarked version", 1, StoredRun)
