"""The end of a recorded turn, on the machines whose warriors have queues."""

from cwide.mars.kernels.compiling import inlined
from cwide.mars.kernels.layouts import Queues, Recorder
from cwide.mars.kernels.queues import ENDS, end_turn, front
from cwide.mars.kernels.recorder import finish, stops_before

GOING, OVER, TRAPPED = range(3)


@inlined
def conclude(
    queues: Queues, recorder: Recorder, fate: int, address: int, child: int, child_first: bool
) -> tuple[int, tuple[int, int, int]]:
    """End the turn. Return the run's status and, if that is `GOING`, the next `front`."""
    before, after = end_turn(queues, recorder.process, fate, address, child, child_first)
    if finish(recorder, fate == ENDS, before, after):
        return TRAPPED, (0, 0, 0)
    if not queues.turns[0].left:
        return OVER, (0, 0, 0)
    turn = front(queues)
    return TRAPPED if stops_before(recorder, *turn) else GOING, turn
