"""One warrior alone on the '88 or '94 machine, with a log of every step."""

from typing import Any

from cwide.mars.kernels.compiling import Array, inlined, kernel, unsigned, wrap
from cwide.mars.kernels.layouts import Queues
from cwide.mars.kernels.queues import ENDS, end_turn, front
from cwide.mars.kernels.step94 import B_INDIRECT, MOD, MOV, WHOLE, flat, step
from cwide.mars.kernels.words94 import A_SHIFT, B_SHIFT, FIELD_MASK, WORD_MASK, WORD_SHIFT
from cwide.mars.recording import NONE


@inlined
def _use(cells: Array, log: Array, address: int, now: int) -> None:
    cell = cells[unsigned(address)]
    cell.used = now
    cell.uses += 1
    log[unsigned(cell.placed)].copy_is_used = True


@inlined
def _pointer_line(cells: Array, log: Array, pc: int, mode: int, number: int, now: int) -> int:
    if mode < B_INDIRECT:
        return NONE
    address = wrap(pc + number, len(cells))
    _use(cells, log, address, now)
    return int(cells[unsigned(address)].line)


@inlined
def _log_operands(entry: Any, cells: Array, log: Array, cell: int, now: int) -> None:
    """Complete the entry of a step that has run, and pass a copied cell's line on."""
    word, pc = cell >> WORD_SHIFT & WORD_MASK, entry.address
    target = cells[unsigned(entry.b)]
    entry.a_line, entry.b_line = cells[unsigned(entry.a)].line, target.line
    entry.b_placed, entry.b_used, entry.b_uses = target.placed, target.used, target.uses
    a_number, b_number = cell >> A_SHIFT & FIELD_MASK, cell >> B_SHIFT
    entry.a_pointer_line = _pointer_line(cells, log, pc, word >> 3 & 7, a_number, now)
    entry.b_pointer_line = _pointer_line(cells, log, pc, word & 7, b_number, now)
    entry.opcode, entry.copies = word >> 9, word >> 6 == MOV << 3 | WHOLE
    entry.copy_runs = entry.copy_is_used = False
    if entry.opcode <= MOD:
        _use(cells, log, entry.a, now)
    if entry.copies:
        target.line = entry.a_line
        if entry.b_differs or entry.a_line != entry.b_line:
            target.uses = 0
        target.placed = now


@kernel
def run(
    core: Array,
    queues: Queues,
    limits: tuple[int, int],
    pspace: Array,
    cancel: Array,
    cells: Array,
    runs: Array,
    log: Array,
) -> int:
    """Run until the turns are used up or the warrior dies, and return the number of steps.

    The log's last entry is scratch paper for the steps that it has no room for. `runs` has a count
    for each line, and a last one for `NONE`. A process is named by its previous step.
    """
    turns, steps = queues.turns[0], 0
    while turns.left and not cancel[0]:
        steps += 1
        now = min(steps, len(log) - 1)
        _, before, pc = front(queues)
        entry, running = log[unsigned(now)], cells[unsigned(pc)]
        entry.address, entry.before = pc, before
        entry.line, entry.placed = running.line, running.placed
        entry.earlier_runs = runs[running.line]
        runs[running.line] += 1
        log[unsigned(running.placed)].copy_runs = True
        _use(cells, log, pc, now)
        cell = core[unsigned(pc)]
        word = cell >> WORD_SHIFT & WORD_MASK
        fate, address, child = step(
            word, cell, pc, core, len(core), flat(pspace), 0, limits, None, None, entry
        )
        _log_operands(entry, cells, log, cell, now)
        turns.next_process = now
        _, count = end_turn(queues, now, fate, wrap(address, len(core)), child, False)
        entry.processes, entry.ends = count, fate == ENDS
    return steps
