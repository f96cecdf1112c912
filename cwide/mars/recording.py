"""What a recording kernel writes down, and what makes it stop. The same for every machine.

The step of an instruction is the number executed in the round once it is done, so the first is
step 1 and step 0 is the loading. An *origin* numbers a source instruction: warrior w's offset i is
`i + sum(len(p.instructions) for p in programs[:w])`.
"""

from dataclasses import dataclass
from enum import IntFlag
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

NONE = -1
"""This stands for no warrior, process, origin, address or step."""

STAMP = np.dtype(
    [
        ("written_at", np.int64),  # any write, a decrement or a write of the same value too
        ("replaced_at", np.int64),  # the last write of the whole cell
        ("read_at", np.int64),  # as a pointer, or as an operand whose content is used
        ("executed_at", np.int64),
        ("writes", np.uint32),
        ("reads", np.uint32),
        ("executions", np.uint32),
        ("own_reads", np.uint32),  # the reads by `placer`, since it put the cell there
        ("origin", np.int32),  # kept when only fields change; passed on by a whole-cell move
        ("process", np.int32),  # the last to write or execute here
        ("owner", np.int8),  # the warrior that last wrote or loaded the cell
        ("placer", np.int8),  # the warrior that last replaced or loaded the whole cell
        ("executor", np.int8),
        ("protector", np.int8),  # the last warrior to protect the cell; outlasts the protection
        ("protected", np.bool_),
    ],
    align=True,
)
"""The record of each cell. Its counts start at 0, `protected` as false, and all else at `NONE`."""

LOSS = np.dtype(
    [
        ("step", np.int64),  # when the copy was overwritten
        ("ran_at", np.int64),  # when its author last ran it
        ("own_reads", np.int64),
        ("address", np.int32),
        ("warrior", np.int16),  # the warrior that overwrote it
        ("author", np.int16),  # the warrior that the origin belongs to
    ]
)
"""The copy of an origin that was run last, or else read most, of those that were overwritten.

Each origin has two, `AS_LOADED` and `COPIED`. Until a loss, they hold only the author, and the
first also the address at which the origin was loaded.
"""
AS_LOADED, COPIED = range(2)

TRACE_LENGTH = 1024
TRACE = np.dtype(
    [
        ("step", np.int64),
        ("word", np.int64),  # as it was when execution began
        ("address", np.int32),
        ("a_address", np.int32),  # what the A operand resolved to; `NONE` if immediate or unused
        ("b_address", np.int32),
        ("origin", np.int32),
        ("process", np.int32),
        ("warrior", np.int8),
        ("ended", np.bool_),  # the process did not survive this instruction
    ],
    align=True,
)
"""The record of each of the last `TRACE_LENGTH` instructions."""


MARK = np.dtype(
    [
        ("step", np.int64),  # of the enemy's first change to the cell, or to what it is a copy of
        ("planted", np.int64),  # when the enemy put down what the cell is, or is a copy of
        ("address", np.int32),  # where that change was made
        ("struck", np.int32),  # the subject's origin that was there
        ("by_origin", np.int32),  # the enemy's origin that made the change
        ("planted_at", np.int32),
        ("origin", np.int32),  # as in a stamp
        ("replacer", np.int32),  # the warrior that last wrote the whole cell
        ("dealt", np.int64),  # these four are the same for the subject's first change
        ("dealt_at", np.int32),
        ("dealt_to", np.int32),
        ("dealt_by", np.int32),
        ("thrown_by", np.int32),
        ("thrown", np.int64),  # when the subject replaced the whole cell, if it was the last to
        ("thrown_over", np.int64),  # the origin that was there before
    ]
)
"""The record of each cell while one warrior, the *subject*, is followed. Fields start at `NONE`."""

HIT = np.dtype(
    [
        ("step", np.int64),  # this field and the last three come from the mark
        ("felt", np.int64),
        ("felt_at", np.int32),
        ("address", np.int32),
        ("struck", np.int32),
        ("by_origin", np.int32),
    ]
)
"""A marked cell that was used in one of the ways below."""
EXECUTED, READ, BOOTED, ENEMY_EXECUTED, ENEMY_READ, ENEMY_LAST, FIRED, FRIENDLY = range(8)
"""The ways in which a marked cell is used. Only a damaged copy of a warrior's own code counts as
read. The first two are the first hits on the subject, and `ENEMY_EXECUTED` and `ENEMY_READ` are
those on its enemy. `ENEMY_LAST` is the cell that the enemy ran last, which has a `step` if the
subject put it there. From `FRIENDLY` on come the first hits on each of the subject's parts by
another. Two are not hits: at the step `felt`, `BOOTED` first ran code away from where it was
loaded, and `FIRED` first answered a quickscan's find.
"""
WAYS = FRIENDLY + 4


class Role(NamedTuple):
    """What an autopsy is told of one of the subject's instructions."""

    part: int = NONE
    attacks: bool = False
    """The instruction's writes over another part count as hits. A boot's copies do not."""
    answers: bool = False
    """The instruction runs only when the quickscan has found something."""
    lasts: bool = False
    """The instruction's part keeps working, unlike a quickscan or a boot, so a hit on it counts."""


ROLE = np.dtype([("part", np.int32), *((flag, np.bool_) for flag in Role._fields[1:])], align=True)
ASTRAY = -2
"""The part of a process that has left the subject's code, or was hit by another part."""

DEATH = np.dtype(
    [
        ("step", np.int64),
        ("word", np.int64),
        ("planted", np.int64),  # this field and the last two come from the mark
        ("address", np.int64),
        ("origin", np.int32),
        ("replacer", np.int32),
    ]
)
FINDINGS = np.dtype([("survivors", np.uint64), ("death", DEATH), ("hits", HIT, WAYS)])
"""What an autopsy keeps of a round. Whatever did not happen is `NONE` throughout."""


def blank(count: int, kind: np.dtype[np.void]) -> NDArray[np.void]:
    """Records in which every number is `NONE`."""
    return np.full(count * kind.itemsize, NONE, np.int8).view(kind)


class Trap(IntFlag):
    EXECUTE = 1
    READ = 2
    WRITE = 4
    CHANGE = 8


@dataclass
class Traps:
    """Where a run stops. The kernel only tests flags; conditions are the caller's business."""

    cells: NDArray[np.uint8]
    """The `Trap`s of each cell."""
    origins: NDArray[np.uint8]
    """The `Trap`s of every copy of each source instruction. A last one, for `NONE`, is empty."""
    counts: NDArray[np.bool_]
    """Stop after an instruction changes a warrior's number of processes to such an index."""
    warrior: int = NONE
    """Stop before this warrior's turn."""
    process: int = NONE
    """Stop before this process's turn, or after it ends."""
    stores: bool = False
    """Stop after every `STP`."""

    @staticmethod
    def none(core_size: int, origins: int, processes: int) -> "Traps":
        return Traps(
            np.zeros(core_size, np.uint8),
            np.zeros(origins + 1, np.uint8),
            np.zeros(processes + 1, np.bool_),
        )


class Access(NamedTuple):
    address: int
    traps: Trap
    origin: int
    """What the cell was a copy of before the instruction."""


@dataclass(frozen=True)
class Halt:
    """The reason why a run ended. The caller can see for itself what lies ahead, such as a turn."""

    trapped: bool
    """This is False if the run only used up its steps or finished the round."""
    accesses: tuple[Access, ...] = ()
    """The watched cells that the last instruction touched, each once, with the traps sprung."""
    counted: bool = False
    """The last instruction brought its warrior to a trapped number of processes."""
    stored: int = NONE
    """The p-cell that the last instruction stored to, if `Traps.stores` is set."""
