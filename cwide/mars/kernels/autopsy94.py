"""Matches on the '88 and '94 machines that keep marks, and nothing else of what the debugger does.

The subject is the first of two warriors.
"""

import numpy as np

from cwide.mars.kernels.compiling import Array, kernel, signed, unsigned, wrap
from cwide.mars.kernels.intrinsics import pointer
from cwide.mars.kernels.layouts import PROCESS, Marks, Queues
from cwide.mars.kernels.loading import FIRST, LENGTH, load, seat, tell_result
from cwide.mars.kernels.marks import mark_execution
from cwide.mars.kernels.own_parts import follow_part
from cwide.mars.kernels.queues import end_turn, front, living
from cwide.mars.kernels.step94 import Limits, flat, step
from cwide.mars.kernels.words94 import WORD_MASK, WORD_SHIFT
from cwide.mars.recording import NONE


@kernel
def run(
    core: Array,
    queues: Queues,
    limits: Limits,
    code: Array,
    layout: Array,
    pspace: Array,
    cycles: int,
    cancel: Array,
    placements: Array,
    roles: Array,
    results: Array,
    cells: Array,
    hits: Array,
    deaths: Array,
) -> None:
    """Play the rounds and keep their marks in `cells`.

    `hits` and `deaths` come blank, with a row for each round. `roles` has a `ROLE` for each origin,
    and a last one for `NONE`.
    """
    size, turns, numbers = len(core), queues.turns[0], pointer(cells.ctypes.data, np.int64)
    for number in range(len(placements)):
        placement = placements[number]
        load(core, code, layout, placement)
        seat(queues, core, layout, placement, cycles)
        queues.rings[0, 0, PROCESS] = NONE
        for index in range(size * cells.itemsize // 8):
            numbers[index] = NONE
        for warrior in range(2):
            for offset in range(layout[warrior, LENGTH]):
                mark = cells[wrap(placement[warrior] + offset, size)]
                mark.origin = layout[warrior, FIRST] + offset
        marks = Marks(
            cells, hits[number], 0, 0, layout[0, LENGTH], signed(placement[0]), 0, NONE, NONE
        )
        pc = cell = 0
        while turns.left and not cancel[0]:
            warrior, part, pc = front(queues)
            marks = mark_execution(marks, marks.step + 1, warrior, pc)
            cell = core[unsigned(pc)]
            if warrior == 0:
                part = follow_part(marks, roles, code, part, pc, cell)
            word = cell >> WORD_SHIFT & WORD_MASK
            fate, address, child = step(
                word, cell, pc, core, size, flat(pspace), warrior, limits, None, marks
            )
            turns.next_process = part
            end_turn(queues, part, fate, wrap(address, size), child, False)
        results[number] = survivors = living(queues)
        tell_result(pspace, survivors, size)
        if not survivors & 1:
            death, mark = deaths[number], cells[pc]
            death.step, death.word, death.address = marks.step, cell, pc
            death.planted, death.origin, death.replacer = mark.planted, mark.origin, mark.replacer
