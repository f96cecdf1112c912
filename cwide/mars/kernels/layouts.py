"""The arrays in which the recording kernels keep a round. Importing this does not load Numba."""

from typing import Any, NamedTuple

import numpy as np

from cwide.mars.recording import NONE

Array = np.ndarray[Any, Any]

TURNS = np.dtype(
    [
        ("left", np.int64),  # 0 once the round is over
        ("warrior", np.int64),
        ("alive", np.int64),
        ("next_process", np.int64),
        ("process_limit", np.int64),
    ]
)
ADDRESS, PROCESS = range(2)
HEAD, COUNT = range(2)


class Queues(NamedTuple):
    turns: Array
    ends: Array
    """The `HEAD` and `COUNT` of each warrior's ring."""
    rings: Array
    """Each warrior's ring of `ADDRESS` and `PROCESS` pairs. Its length is a power of two."""


class Marks(NamedTuple):
    cells: Array
    hits: Array
    subject: int
    first_origin: int
    end_origin: int
    """The subject's origins end before this."""
    loaded_at: int
    step: int = 0
    """This field and the next two describe the instruction in progress."""
    warrior: int = NONE
    origin: int = NONE


MOST_ACCESSES = 16
CLOCK = np.dtype(
    [
        ("step", np.int64),
        ("stop_warrior", np.int64),
        ("stop_process", np.int64),
        ("accesses", np.int64),  # how many traps that instruction has sprung
        ("counted", np.int64),
        ("stops_stores", np.int64),
        ("stored", np.int64),
    ]
)


class Recorder(NamedTuple):
    clock: Array
    stamps: Array
    trace: Array
    executions: Array
    losses: Array
    accesses: Array
    """Rows of an address, its traps and its origin."""
    cell_traps: Array
    origin_traps: Array
    count_traps: Array
    marks: Marks
    """The marks are left alone unless they have a subject."""
    step: int = 0
    """This and the next two describe the running instruction. As values, they stay in registers."""
    warrior: int = NONE
    process: int = NONE


FREE, RUNNING, LOST, KILLED = range(4)
SLOT = np.dtype(
    [
        (name, np.int64)
        for name in ("status", "id", "parent", "warrior", "pc", "increment", "steps", "lost_to")
    ]
)
CONTROL = np.dtype(
    [
        (name, np.int64)
        for name in ("rounds_left", "slot", "next_id", "random", "pct", "pci", "automatic")
    ]
)
"""`rounds_left` is 0 once the battle is over. `automatic` is what mode 3 adds to a pointer."""


class ProcessTable(NamedTuple):
    control: Array
    slots: Array
    counts: Array
    """The number of processes of each program."""
