"""The debugger's kernel for the '88 and '94 machines."""

from cwide.mars.kernels.compiling import Array, kernel, unsigned, wrap
from cwide.mars.kernels.queues import ENDS, Queues, end_turn, front
from cwide.mars.kernels.recorder import Recorder, begin, finish, stops_before
from cwide.mars.kernels.step94 import flat, step
from cwide.mars.words94 import WORD_MASK, WORD_SHIFT


@kernel
def run(
    steps: int,
    core: Array,
    queues: Queues,
    recorder: Recorder,
    pspace: Array,
    limits: tuple[int, int],
) -> bool:
    """Whether a trap ended the run."""
    warrior, process, pc = front(queues)
    for _ in range(steps):
        cell = core[unsigned(pc)]
        word = cell >> WORD_SHIFT & WORD_MASK
        recorder = begin(recorder, warrior, process, pc, cell)
        fate, address, child = step(
            word, cell, pc, core, len(core), flat(pspace), warrior, limits, recorder
        )
        before, after = end_turn(queues, process, fate, wrap(address, len(core)), child, False)
        trapped = finish(recorder, fate == ENDS, before, after)
        if trapped or not queues.turns[0].left:
            return trapped
        warrior, process, pc = front(queues)
        if stops_before(recorder, warrior, process, pc):
            return True
    return False
