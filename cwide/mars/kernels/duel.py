"""Matches of two warriors without read or write limits: nearly all play, so the fastest kernel.

All that a turn needs is in one block of memory, so that one register, `base`, finds it: a header
below `base`, the core from `base` on, one cell past its end, and then the queue.

The warriors take turns strictly, so one queue holds both, in alternate entries, and turn t runs
entry t. `tail` is the next free entry of the warrior whose turn it is, which is two ahead of the
turn for each process that it has. Entries never wrap: now and then they are all moved down.
"""

import numpy as np

from cwide.mars.kernels.compiling import Array, inlined, kernel, signed, wrap
from cwide.mars.kernels.dispatch import State, enter, handlers
from cwide.mars.kernels.intrinsics import pointer, rarely
from cwide.mars.kernels.loading import entry, load, tell_result
from cwide.mars.kernels.queues import ENDS, SPLITS
from cwide.mars.kernels.step94 import may_end, may_write, step
from cwide.mars.kernels.words94 import RANK_MASK, RANKED, WORD_MASK, WORD_SHIFT
from cwide.mars.recording import NONE

_TIE, _ANY_WORD = 0b11, -1
_STOP, _GO_ON = range(2)  # If these were booleans, LLVM would test them again after each handler.
_TURNS_BETWEEN_CHECKS, _TURNS_BETWEEN_MOVES = 512, 1 << 14
# The header has the handler for each rank, and then these.
_TURN, _TAIL, _OTHER_TAIL, _PAUSE, _ROOM, _PSPACE, _PSPACE_WIDTH, _HEADER = range(256, 264)


def new_memory(size: int, processes: int) -> Array:
    entries = 2 * processes + _TURNS_BETWEEN_MOVES + 2 * _TURNS_BETWEEN_CHECKS
    return np.empty(_HEADER + size + 1 + entries // 2, np.int64)


@inlined
def _views(base: int) -> tuple[Array, Array, Array]:
    """Return the header, the core and the queue, whose entries also count from `base`."""
    return pointer(base - 8 * _HEADER, np.int64), pointer(base, np.int64), pointer(base, np.uint32)


@inlined
def _fetch(base: int, turn: int) -> tuple[int, int, int]:
    """Return the address that a turn runs, its cell, and the handler for that."""
    header, core, queue = _views(base)
    pc = signed(queue[turn])
    return pc, core[pc], header[core[pc] & RANK_MASK]


@inlined
def _turn(word: int, state: State) -> tuple[int, int, State]:
    """Run one turn. The next cell is fetched early, to shorten a mispredicted jump's wait."""
    base, size, turn, tail, other_tail, pc, cell, next_pc, next_cell, next_handler = state
    header, core, queue = _views(base)
    if word == _ANY_WORD:
        if pc == size:  # `step` leaves this wrap out, and the cell past the end leads here
            pc, cell = 0, core[0]
        word = cell >> WORD_SHIFT & WORD_MASK
    pspace = pointer(header[_PSPACE], np.int32), header[_PSPACE_WIDTH]
    fate, address, child = step(word, cell, pc, core, size, pspace, turn & 1, None, None, None)
    outdated = may_write(word) and core[next_pc] != next_cell
    lost = fate == ENDS and tail == turn + 2
    turn += 1
    if fate != ENDS:
        queue[tail] = address
        tail += 2
    if fate == SPLITS:
        queue[tail] = child
        tail += 2 if tail - turn < header[_ROOM] else 0
    if rarely(outdated):
        next_pc, next_cell, next_handler = _fetch(base, turn)
    if rarely(lost) or rarely(turn == header[_PAUSE]):
        header[_TURN], header[_TAIL], header[_OTHER_TAIL] = turn, other_tail, tail
        return _STOP, 0, state
    ahead = _fetch(base, turn + 1)
    return _GO_ON, next_handler, (base, size, turn, other_tail, tail, next_pc, next_cell, *ahead)


_write_handlers = handlers(_turn, (_ANY_WORD, *RANKED), 10)


@inlined
def _lethal_cell(core: Array, size: int, last: int) -> int:
    """Find the first cell from `last` on, wrapping, where a process could end, or `NONE`."""
    for address in range(last, last + size):
        if may_end(core[wrap(address, size)] >> WORD_SHIFT & WORD_MASK):
            return wrap(address, size)
    return NONE


@inlined
def _round(base: int, size: int, first: int, turns: int, early_tie: bool, cancel: Array) -> int:
    header, core, queue = _views(base)
    lethal, interval = 0, min(2 * size, _TURNS_BETWEEN_CHECKS)
    turn, tail, other_tail, last = first, first + 2, first + 3, first + turns
    while turn < last and not cancel[0]:
        # A turn ends one process at most, so neither can lose now.
        if early_tie and min(tail, other_tail) > last + 2:
            break
        # No instruction makes a new word, so once the last lethal one is gone, nobody can die.
        lethal = _lethal_cell(core, size, lethal) if early_tie else 0
        if lethal == NONE:
            break
        if turn >= first + _TURNS_BETWEEN_MOVES:
            by = _TURNS_BETWEEN_MOVES
            for index in range(turn, max(tail, other_tail)):
                queue[index - by] = queue[index]
            turn, tail, other_tail, last = turn - by, tail - by, other_tail - by, last - by
        header[_PAUSE] = min(turn + interval, last)
        pc, cell, handler = _fetch(base, turn)
        enter(handler, (base, size, turn, tail, other_tail, pc, cell, *_fetch(base, turn + 1)))
        turn, tail, other_tail = header[_TURN], header[_TAIL], header[_OTHER_TAIL]
        if other_tail == turn + 1:
            return 1 << signed(turn & 1)
    return _TIE


@kernel
def run(
    memory: Array,
    size: int,
    limit: int,
    code: Array,
    layouts: Array,
    pspaces: Array,
    early_ties: Array,
    cycles: int,
    cancel: Array,
    placements: Array,
    results: Array,
) -> None:
    """Play several matches, each of which has an entry in the plural arguments. An early tie ends a
    round once it can only tie, which loses any later `STP`.
    """
    _write_handlers(memory)
    memory[_ROOM], memory[_HEADER + size] = 2 * limit, 0
    base, core = signed(memory.ctypes.data) + 8 * _HEADER, memory[_HEADER : _HEADER + size]
    queue = _views(base)[2]
    for pair in range(len(layouts)):
        layout, pspace = layouts[pair], pspaces[pair]
        memory[_PSPACE], memory[_PSPACE_WIDTH] = pspace.ctypes.data, pspace.shape[1]
        for number in range(placements.shape[1]):
            placement = placements[pair, number]
            load(core, code, layout, placement)
            mover = placement[2]
            first = 2 * (size + 1) + mover
            queue[first] = entry(core, layout, placement, mover)
            queue[first + 1] = entry(core, layout, placement, 1 - mover)
            survivors = _round(base, size, first, 2 * cycles, early_ties[pair], cancel)
            tell_result(pspace, survivors, size)
            results[pair, number] = survivors
