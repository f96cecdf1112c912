"""What a recording kernel writes down, and what makes it stop. The same for every machine.

The step of an instruction is the number executed in the round once it is done, so the first is
step 1 and step 0 is the loading. An *origin* numbers a source instruction: warrior w's offset i is
`i + sum(len(p.instructions) for p in programs[:w])`.
"""

from dataclasses import dataclass
from enum import IntFlag

import numpy as np
from numpy.typing import NDArray

NONE = -1
"""No warrior, process, origin, address or step."""

STAMP = np.dtype(
    [
        ("written_at", np.int64),  # any write, a decrement or a write of the same value too
        ("replaced_at", np.int64),  # the last write of the whole cell
        ("read_at", np.int64),  # as a pointer, or as an operand whose content is used
        ("executed_at", np.int64),
        ("writes", np.uint32),
        ("reads", np.uint32),
        ("executions", np.uint32),
        ("origin", np.int32),  # kept when only fields change; passed on by a whole-cell move
        ("process", np.int32),  # the last to write or execute here
        ("owner", np.int8),  # the warrior that last wrote or loaded the cell
        ("executor", np.int8),
        ("protector", np.int8),  # the last warrior to protect the cell; outlasts the protection
        ("protected", np.bool_),
    ],
    align=True,
)
"""One for each cell. Counts start at 0, `protected` false, and all else at `NONE`."""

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
"""One for each of the last `TRACE_LENGTH` instructions."""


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
    origins: NDArray[np.bool_]
    """Stop before executing any copy of these source instructions."""
    counts: NDArray[np.bool_]
    """Stop after an instruction changes a warrior's number of processes to such an index."""
    warrior: int = NONE
    """Stop before this warrior's turn."""
    process: int = NONE
    """Stop before this process's turn, or after it ends."""

    @staticmethod
    def none(core_size: int, origins: int, processes: int) -> "Traps":
        return Traps(
            np.zeros(core_size, np.uint8),
            np.zeros(origins, np.bool_),
            np.zeros(processes + 1, np.bool_),
        )


@dataclass(frozen=True)
class Halt:
    """Why a run ended. What lies ahead (`EXECUTE`, a turn) the caller can see for itself."""

    trapped: bool
    """False if the run only used up its steps or finished the round."""
    accesses: tuple[tuple[int, Trap], ...] = ()
    """The watched cells that the last instruction touched, each once, with the traps sprung."""
    counted: bool = False
    """The last instruction brought its warrior to a trapped number of processes."""
