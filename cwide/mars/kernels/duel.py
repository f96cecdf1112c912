"""Matches of two warriors without read or write limits: nearly all play, so the fastest kernel."""

from cwide.mars.kernels.compiling import Array, inlined, kernel, signed, unsigned
from cwide.mars.kernels.dispatch import step_by_rank
from cwide.mars.kernels.loading import entry, load, tell_result
from cwide.mars.kernels.queues import ENDS, SPLITS

_TIE = 0b11
_TURNS_BETWEEN_CHECKS = 512


@inlined
def _round(
    core: Array,
    ring: Array,
    pspace: Array,
    first: int,
    turns: int,
    limit: int,
    hasty: bool,
    halt: Array,
) -> int:
    """The warriors take turns strictly, so one ring holds both queues, in alternate entries.

    Turn t runs entry t. `tail` is the next free entry of the warrior whose turn it is, which is
    two ahead of the turn for each process that it has.
    """
    size, mask = len(core), len(ring) - 1
    turn, tail, other_tail, last = first, first + 2, first + 3, first + turns
    while turn < last and not halt[0]:
        # A turn ends one process at most, so neither can lose now.
        if hasty and min(tail, other_tail) > last + 2:
            break
        pause = min(turn + _TURNS_BETWEEN_CHECKS, last)
        while turn < pause:
            pc = signed(ring[unsigned(turn & mask)])
            cell = core[unsigned(pc)]
            fate, address, child = step_by_rank(
                (cell, pc, core, size, pspace, turn & 1, None, None)
            )
            if fate == ENDS:
                if tail == turn + 2:
                    return 2 - (turn & 1)
            else:
                ring[unsigned(tail & mask)] = address
                tail += 2
                if fate == SPLITS and tail - turn <= 2 * limit:
                    ring[unsigned(tail & mask)] = child
                    tail += 2
            turn, tail, other_tail = turn + 1, other_tail, tail
    return _TIE


@kernel
def run(
    ring: Array,
    limit: int,
    hasty: bool,
    code: Array,
    layout: Array,
    core: Array,
    pspace: Array,
    cycles: int,
    halt: Array,
    seatings: Array,
    results: Array,
) -> None:
    """`hasty` allows a round to end once it can only tie, which loses any later `STP`."""
    for number in range(len(seatings)):
        seating = seatings[number]
        load(core, code, layout, seating)
        first = seating[2]
        ring[first] = entry(core, layout, seating, first)
        ring[first + 1] = entry(core, layout, seating, 1 - first)
        survivors = _round(core, ring, pspace, first, 2 * cycles, limit, hasty, halt)
        tell_result(pspace, survivors, len(core))
        results[number] = survivors
