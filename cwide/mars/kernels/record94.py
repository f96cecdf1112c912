"""The debugger's kernel for the '88 and '94 machines."""

from cwide.mars.kernels.compiling import Array, kernel, unsigned, wrap
from cwide.mars.kernels.layouts import Queues, Recorder
from cwide.mars.kernels.queues import front
from cwide.mars.kernels.recorded_turn import GOING, TRAPPED, conclude
from cwide.mars.kernels.recorder import begin
from cwide.mars.kernels.step94 import flat, step
from cwide.mars.kernels.words94 import WORD_MASK, WORD_SHIFT


@kernel
def run(
    steps: int,
    core: Array,
    queues: Queues,
    recorder: Recorder,
    pspace: Array,
    limits: tuple[int, int],
) -> bool:
    """Run up to `steps` instructions, and return whether a trap ended the run."""
    warrior, process, pc = front(queues)
    for _ in range(steps):
        cell = core[unsigned(pc)]
        word = cell >> WORD_SHIFT & WORD_MASK
        recorder = begin(recorder, warrior, process, pc, cell)
        fate, address, child = step(
            word, cell, pc, core, len(core), flat(pspace), warrior, limits, recorder, None
        )
        address = wrap(address, len(core))
        status, (warrior, process, pc) = conclude(queues, recorder, fate, address, child, False)
        if status != GOING:
            return status == TRAPPED
    return False
