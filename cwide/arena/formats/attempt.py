"""The file that holds a player's work on one lesson or challenge."""

from datetime import datetime

from msgspec import Struct

from cwide.stored import StoredFormat


class StoredVersion(Struct):
    text: str
    time: datetime
    passed: bool


class StoredAttempt(Struct):
    text: str | None
    file: str | None
    versions: list[StoredVersion]


ATTEMPT = StoredFormat("attempt", 1, StoredAttempt)
