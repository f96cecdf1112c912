"""The format of a saved battle.

It is kept apart from the classes in use, which are free to change. A file holds what is needed to
replay the round, which is what lets it step back, and also the state that the replay has to arrive
at.
"""

import hashlib
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

SUFFIX = ".cwbattle"
FORMAT = "cwide battle"
VERSION = 3
LARGEST_FILE = 128 << 20

Natural = Annotated[int, Meta(ge=0, le=1 << 62)]
Cell = int | str
"""A number on machines whose cells are words, and otherwise an instruction's text."""


class SavedInclude(Struct):
    """A file that a warrior includes, as it was when the battle was saved."""

    path: str
    file: str
    text: str
    problem: str
    lines: dict[Natural, Natural]
    """The line in this file of each instruction that came from it, by offset."""


class SavedWarrior(Struct):
    file: str
    text: str
    name: str
    author: str
    code: list[tuple[str, Natural]]
    """Each instruction with its source line, so that the file does not depend on the assembler."""
    start: int
    pin: int | None
    labels: dict[str, int]
    stops: list[Natural]
    includes: list[SavedInclude] = msgspec.field(default_factory=list)


class SavedPlacement(Struct):
    seed: int | None
    fixed: int | None
    addresses: tuple[Natural, ...] | None
    all_positions: bool


class SavedEdit(Struct):
    round: Natural
    step: Natural


class FillEdit(SavedEdit, tag="fill"):
    first: Natural
    last: Natural
    cell: Cell


class PatchEdit(SavedEdit, tag="patch"):
    origin: Natural
    old: str
    new: str


class QueueEdit(SavedEdit, tag="queue"):
    warrior: Natural
    addresses: tuple[Natural, ...]


class PSpaceEdit(SavedEdit, tag="pspace"):
    warrior: Natural
    first: Natural
    last: Natural
    value: Natural


class SwitchEdit(SavedEdit, tag="switch"):
    name: str
    on: bool


AnyEdit = FillEdit | PatchEdit | QueueEdit | PSpaceEdit | SwitchEdit


class SavedBreakpoint(Struct):
    number: Annotated[int, Meta(ge=1)]
    kind: Literal[
        "execute", "line", "mark", "read", "write", "change", "death", "processes", "pspace"
    ]
    cells: str
    line: tuple[str, Natural] | None
    count: Natural
    condition: str
    warrior: Natural | None
    from_hit: Natural
    enabled: bool
    hits: Natural
    counted_until: tuple[int, int]
    armed_at: tuple[int, int] | None


class SavedState(Struct):
    round: Natural
    step: Natural
    cells: dict[Natural, Cell]
    """The cells that have been loaded or written."""
    queues: list[tuple[Natural, ...]]
    pspace: list[dict[Natural, Natural]]
    """Each warrior's cells that are not zero."""


class SavedBattle(Struct):
    rules: dict[str, int | bool | str]
    rounds: Natural
    placement: SavedPlacement
    warriors: list[SavedWarrior]
    results: dict[Natural, tuple[Natural, ...]]
    """The survivors of each round played."""
    edits: list[AnyEdit]
    breakpoints: list[SavedBreakpoint]
    state: SavedState
    engine: int
    """The `engine_version` that played the battle."""
    displays: Annotated[dict[Natural, Annotated[str, Meta(max_length=200)]], Meta(max_length=100)]
    """The Watch panel's list, by number."""


class Envelope(Struct):
    format: str
    version: int
    sha256: str = ""
    battle: msgspec.Raw = msgspec.Raw()


def digest(battle: bytes) -> str:
    return hashlib.sha256(battle).hexdigest()
