"""A hill's `hill.json`."""

from datetime import datetime
from typing import Annotated, Any

from msgspec import Meta, Struct

from cwide.arena.formats.settings import StoredSettings
from cwide.arena.hill_orders import hashed_password
from cwide.redcode.header import without_passwords
from cwide.stored import StoredFormat

HILL_FILE = "hill.json"
_Count = Annotated[int, Meta(ge=0, le=1 << 31)]


class StoredMember(Struct):
    number: int
    name: str
    author: str
    text: str
    age: int
    password_hash: str


class StoredMatch(Struct):
    challenger: int
    member: int
    wins: _Count
    losses: _Count
    ties: _Count


class StoredChallenge(Struct):
    number: int
    member: int
    time: datetime
    name: str
    author: str
    rank: int
    score: float
    pushed_off: str | None
    killed: list[str]
    order: list[int]


class StoredHill(Struct):
    settings: StoredSettings
    places: Annotated[int, Meta(ge=1)]
    members: list[StoredMember]
    matches: list[StoredMatch]
    history: list[StoredChallenge]
    fallen: list[StoredMember]


def _from_version_1(hill: dict[str, Any]) -> dict[str, Any]:
    """Version 1 held passwords in clear, and forgot the warriors that fell."""
    for member in hill["members"]:
        member["password_hash"] = hashed_password(member["text"])
        member["text"] = without_passwords(member["text"])
    for challenge in hill["history"]:
        challenge["member"] = challenge["number"]
    return hill | {"fallen": []}


HILL = StoredFormat("hill", 2, StoredHill, {1: _from_version_1})
