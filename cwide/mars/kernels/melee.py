"""Matches on the '88 and '94 machines with any number of warriors and any limits."""

from cwide.mars.kernels.compiling import Array, kernel, unsigned, wrap
from cwide.mars.kernels.layouts import Queues
from cwide.mars.kernels.loading import load, seat, tell_result
from cwide.mars.kernels.queues import end_turn, front, living
from cwide.mars.kernels.step94 import flat, step
from cwide.mars.kernels.words94 import WORD_MASK, WORD_SHIFT


@kernel
def run(
    core: Array,
    queues: Queues,
    limits: tuple[int, int],
    code: Array,
    layout: Array,
    pspace: Array,
    cycles: int,
    cancel: Array,
    placements: Array,
    results: Array,
) -> None:
    turns = queues.turns[0]
    for number in range(len(placements)):
        placement = placements[number]
        load(core, code, layout, placement)
        seat(queues, core, layout, placement, cycles)
        while turns.left and not cancel[0]:
            warrior, process, pc = front(queues)
            cell = core[unsigned(pc)]
            word = cell >> WORD_SHIFT & WORD_MASK
            fate, address, child = step(
                word, cell, pc, core, len(core), flat(pspace), warrior, limits, None, None
            )
            end_turn(queues, process, fate, wrap(address, len(core)), child, False)
        survivors = living(queues)
        tell_result(pspace, survivors, len(core))
        results[number] = survivors
