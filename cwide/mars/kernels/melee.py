"""Matches on the '88 and '94 machines with any number of warriors and any limits."""

from cwide.mars.kernels.compiling import Array, kernel, unsigned, wrap
from cwide.mars.kernels.loading import entry, load, tell_result
from cwide.mars.kernels.queues import ADDRESS, COUNT, HEAD, Queues, end_turn, front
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
    warriors, turns = len(layout), queues.turns[0]
    for number in range(len(placements)):
        placement = placements[number]
        load(core, code, layout, placement)
        for warrior in range(warriors):
            queues.ends[warrior, HEAD], queues.ends[warrior, COUNT] = 0, 1
            queues.rings[warrior, 0, ADDRESS] = entry(core, layout, placement, warrior)
        turns.left, turns.warrior, turns.alive = warriors * cycles, placement[warriors], warriors
        while turns.left and not cancel[0]:
            warrior, process, pc = front(queues)
            cell = core[unsigned(pc)]
            word = cell >> WORD_SHIFT & WORD_MASK
            fate, address, child = step(
                word, cell, pc, core, len(core), flat(pspace), warrior, limits, None
            )
            end_turn(queues, process, fate, wrap(address, len(core)), child, False)
        survivors = 0
        for warrior in range(warriors):
            survivors |= (queues.ends[warrior, COUNT] > 0) << warrior
        tell_result(pspace, survivors, len(core))
        results[number] = survivors
