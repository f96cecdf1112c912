"""The start and the end of a round of a match on the '88 and '94 machines."""

from cwide.mars.kernels.compiling import Array, inlined, unsigned, wrap
from cwide.mars.kernels.layouts import ADDRESS, COUNT, HEAD, Queues
from cwide.mars.kernels.words94 import EMPTY

FIRST, LENGTH, START = range(3)
"""The columns of `layout`: where a warrior is in `code`, and its entry point."""


@inlined
def load(core: Array, code: Array, layout: Array, placement: Array) -> None:
    size = len(core)
    for address in range(size):
        core[unsigned(address)] = EMPTY
    for warrior in range(len(layout)):
        for offset in range(layout[warrior, LENGTH]):
            cell = code[unsigned(layout[warrior, FIRST] + offset)]
            core[unsigned(wrap(placement[warrior] + offset, size))] = cell


@inlined
def entry(core: Array, layout: Array, placement: Array, warrior: int) -> int:
    return wrap(placement[warrior] + layout[warrior, START], len(core))


@inlined
def tell_result(pspace: Array, survivors: int, size: int) -> None:
    count = 0
    for warrior in range(len(pspace)):
        count += survivors >> warrior & 1
    for warrior in range(len(pspace)):
        pspace[warrior, 0] = count % size * (survivors >> warrior & 1)


@inlined
def seat(queues: Queues, core: Array, layout: Array, placement: Array, cycles: int) -> None:
    """Give each warrior its first process."""
    warriors, turns = len(layout), queues.turns[0]
    for warrior in range(warriors):
        queues.ends[warrior, HEAD], queues.ends[warrior, COUNT] = 0, 1
        queues.rings[warrior, 0, ADDRESS] = entry(core, layout, placement, warrior)
    turns.left, turns.warrior, turns.alive = warriors * cycles, placement[warriors], warriors
