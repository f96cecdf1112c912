"""Who did what to whom in a round, as records. Sentences and statistics are made from these."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from enum import Enum

import numpy as np

from cwide.mars.machines import machine_for
from cwide.mars.match import Match
from cwide.mars.recording import NONE
from cwide.redcode.program import Opcode


class Cause(Enum):
    """The kind of cell that a warrior's last process ended on."""

    DIVISION = "division"
    ENEMY = "enemy"
    SELF = "self"
    OWN_CODE = "own code"
    ENEMY_CODE = "enemy code"
    EMPTY_CORE = "empty core"


@dataclass(frozen=True)
class Hit:
    """A write that harmed one of two warriors, with the victim's line and the attacker's."""

    step: int
    felt: int
    address: int
    offset: int | None
    by_offset: int | None
    line: int | None
    by_line: int | None

    @staticmethod
    def of(match: Match, record: Sequence[int], victim: int = 0, attacker: int = 1) -> "Hit | None":
        step, felt, _, address, struck, by = record
        if step == NONE:
            return None
        offset, line = _instruction(match, victim, struck)
        by_offset, by_line = _instruction(match, attacker, by)
        return Hit(step, felt, address, offset, by_offset, line, by_line)


def _instruction(match: Match, warrior: int, origin: int) -> tuple[int, int] | tuple[None, None]:
    """Return the offset and the line of an origin, if it belongs to this one of two warriors."""
    first = len(match.programs[0].instructions) if warrior else 0
    offset, lines = origin - first, match.programs[warrior].lines
    return (offset, lines[offset]) if 0 <= offset < len(lines) else (None, None)


@dataclass(frozen=True)
class Ending:
    step: int
    address: int
    cause: Cause
    planted: bool
    """The warrior copied the fatal cell there itself, from one that the enemy had put down."""

    @staticmethod
    def of(match: Match, record: Sequence[int], victim: int = 0) -> "Ending | None":
        """Decide who killed a warrior, for the autopsy and the debugger alike, from a `DEATH`."""
        step, word, planted, address, origin, replacer = record
        if step == NONE:
            return None
        if machine_for(match.rules).decode(word).opcode in (Opcode.DIV, Opcode.MOD):
            cause = Cause.DIVISION
        elif replacer != NONE:
            cause = Cause.SELF if replacer == victim else Cause.ENEMY
        elif origin != NONE:
            cause = Cause.OWN_CODE if match.split_origin(origin)[0] == victim else Cause.ENEMY_CODE
        else:
            cause = Cause.EMPTY_CORE
        return Ending(step, address, cause, cause is Cause.SELF and planted != NONE)


@dataclass(frozen=True)
class Execution:
    """One instruction that ran."""

    step: int
    warrior: int
    process: int
    address: int
    word: int
    origin: int

    @staticmethod
    def of(entry: np.void) -> "Execution":
        return Execution(*(int(entry[field.name]) for field in fields(Execution)))


@dataclass(frozen=True)
class Write:
    step: int
    address: int
    by: Execution | None
    """This is None for the player's own edit."""
    word: int
    """What the cell held afterwards."""


@dataclass(frozen=True)
class CellState:
    """A cell at one step, and how it came to be so."""

    address: int
    word: int
    origin: int
    owner: int
    replaced: Write | None
    """The last write of the whole cell."""
    changed: Write | None
    """The last write to a field, if that came after `replaced`."""


@dataclass(frozen=True)
class FirstHit:
    """The first of the enemy's changes that a warrior ran or read."""

    victim: int
    write: Write
    struck: int
    """The victim's origin that the cell was a copy of, if any."""
    felt: Execution
    felt_at: int
    """The damaged cell, which the victim may have copied there."""
    executed: bool


@dataclass(frozen=True)
class Death:
    """The end of a warrior's last process."""

    fatal: Execution
    cause: Cause
    cell: CellState
    """The cell that the process died on, as it was just before."""
    previous: Execution | None
    """What the process ran before that, if the trace reaches so far."""
    tampering: Write | None
    """The enemy's write to that instruction, if the last was the enemy's."""
    hits: tuple[FirstHit, ...]
    """The first hits, in the order in which the warrior met them."""
    overwritten: int
    """The origin that the fatal cell had before it was last replaced."""
    planted: Write | None
    """If the warrior copied the fatal cell there itself, the enemy's write that it came from."""
