"""Who did what to whom in a round, as records. Sentences and statistics are made from these."""

from dataclasses import dataclass, fields

import numpy as np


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
        """From an entry of the trace."""
        return Execution(*(int(entry[field.name]) for field in fields(Execution)))


@dataclass(frozen=True)
class Write:
    step: int
    address: int
    by: Execution | None
    """None for the player's own edit."""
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
    """The last write, if that came later."""


@dataclass(frozen=True)
class FirstHit:
    """The enemy's change that a warrior was first to suffer from, by running or reading it."""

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
    cell: CellState
    """The one that it died on, just before."""
    previous: Execution | None
    """What the process ran before that, if the trace reaches so far."""
    tampering: Write | None
    """The enemy's write to that instruction, if the last was the enemy's."""
    hits: tuple[FirstHit, ...]
    """In the order felt."""
    overwritten: int
    """The origin that the fatal cell had before it was last replaced."""
    planted: Write | None
    """If the warrior copied the fatal cell there itself, the enemy's write that it came from."""
