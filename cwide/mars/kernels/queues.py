"""Warriors that take turns, each with a queue of its own: every machine but COREWARS 3.0."""

from cwide.mars.kernels.compiling import inlined, signed, unsigned
from cwide.mars.kernels.layouts import ADDRESS, COUNT, HEAD, PROCESS, Queues

ENDS, GOES_ON, SPLITS = range(3)
"""What an instruction does to its process."""


@inlined
def front(queues: Queues) -> tuple[int, int, int]:
    """Return the warrior, process and address that run next."""
    warrior = queues.turns[0].warrior
    ring, head = queues.rings[unsigned(warrior)], unsigned(queues.ends[unsigned(warrior), HEAD])
    return warrior, signed(ring[head, PROCESS]), signed(ring[head, ADDRESS])


@inlined
def _put(queues: Queues, warrior: int, place: int, address: int, process: int) -> None:
    index = unsigned(place & (queues.rings.shape[1] - 1))
    queues.rings[unsigned(warrior), index, ADDRESS] = address
    queues.rings[unsigned(warrior), index, PROCESS] = process


@inlined
def end_turn(
    queues: Queues, process: int, fate: int, address: int, child: int, child_first: bool
) -> tuple[int, int]:
    """Requeue the process, pass the turn on, and return its warrior's count before and after."""
    turns = queues.turns[0]
    warrior, warriors = turns.warrior, len(queues.ends)
    ends = queues.ends[unsigned(warrior)]
    head, before = ends[HEAD] + 1, ends[COUNT]
    count = before - 1
    if fate != ENDS:
        _put(queues, warrior, head + count, address, process)
        count += 1
        if fate == SPLITS and count < turns.process_limit:
            head -= child_first
            _put(queues, warrior, head if child_first else head + count, child, turns.next_process)
            turns.next_process = (turns.next_process + 1) & 0x7FFFFFFF
            count += 1
    ends[HEAD], ends[COUNT] = head & (queues.rings.shape[1] - 1), count
    turns.left -= 1
    if count == 0:
        turns.left = max(turns.left - 1 - turns.left // turns.alive, 0)
        turns.alive -= 1
        if turns.alive <= 1:
            turns.left = 0
    while turns.left:
        warrior = warrior + 1 if warrior + 1 < warriors else 0
        if queues.ends[unsigned(warrior), COUNT]:
            break
    turns.warrior = warrior
    return before, count


@inlined
def living(queues: Queues) -> int:
    """Return the mask of the warriors that have a process."""
    survivors = 0
    for warrior in range(len(queues.ends)):
        survivors |= (queues.ends[warrior, COUNT] > 0) << warrior
    return survivors
