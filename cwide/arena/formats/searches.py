"""The state of a tuning, an evolution or a search for parts."""

from typing import Any, Generic, TypeVar

from msgspec import Struct

from cwide.arena.formats.settings import StoredRules
from cwide.stored import StoredFormat

State = TypeVar("State")


class Checkpoint(Struct, Generic[State]):
    """What every search stores around the state of its source of candidates."""

    key: str
    method: str
    written: list[str]
    state: State


class StoredTrial(Struct):
    number: int
    values: list[int] | None
    code: str
    heat: int
    rounds: int
    points: float
    first_score: float = 0
    parent: int | None = None


class StoredTuning(Struct):
    batches: int
    trials: list[StoredTrial]
    passed_over: list[list[int]]
    refused: int


class StoredDesign(Struct):
    parts: list[str]
    constants: list[str]
    trials: list[StoredTrial]


class StoredBuilding(Struct):
    designs: list[StoredDesign]
    batches: int
    refused: int


class StoredIndividual(Struct):
    number: int
    parent: int | None
    code: list[tuple[int, int | None, int, int, int, int]]
    start: int
    pin: int | None
    points: list[float]
    score: float
    tries: int
    idle: int


class StoredMilestone(Struct):
    candidates: int
    seconds: float
    number: int
    score: float
    held_out: float | None


class StoredPopulation(Struct):
    rules: StoredRules
    seed: int
    candidates: int
    seconds: float
    alive: list[StoredIndividual]
    ancestors: list[StoredIndividual]
    milestones: list[StoredMilestone]
    rivals: list[StoredIndividual] = []


def _from_version_1(search: dict[str, Any]) -> dict[str, Any]:
    """Version 1 did not say by which method it scored, or which warriors it had written."""
    written = [trial["code"] for trial in search.get("trials", ())]
    return {"key": search["key"], "method": "", "written": written, "state": search}


TUNING = StoredFormat("tuning search", 2, Checkpoint[StoredTuning], {1: _from_version_1})
EVOLUTION = StoredFormat("evolution", 2, Checkpoint[StoredPopulation], {1: _from_version_1})
BUILDING = StoredFormat("building search", 1, Checkpoint[StoredBuilding])
