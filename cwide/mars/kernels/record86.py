"""ICWS'86, and the Archimedes machine, which adds JMG, DJZ and PCT to it."""

from cwide.mars.kernels import historic_words as op
from cwide.mars.kernels.compiling import Array, inlined, kernel
from cwide.mars.kernels.historic_words import (
    A_SHIFT,
    AUTOMATIC,
    B_SHIFT,
    DIRECT,
    FIELD_MASK,
    IMMEDIATE,
)
from cwide.mars.kernels.layouts import Queues, Recorder
from cwide.mars.kernels.queues import ENDS, GOES_ON, SPLITS, front
from cwide.mars.kernels.recorded_turn import GOING, TRAPPED, conclude
from cwide.mars.kernels.recorder import begin, note_copy, note_operands, note_read, protect, store
from cwide.mars.recording import NONE


@inlined
def _store(core: Array, address: int, cell: int, recorder: Recorder) -> bool:
    """Write a cell, and return False if protection blocked the write."""
    stamp = recorder.stamps[address]
    if stamp.protected:
        stamp.protected = False
        return False
    store(core, address, cell, recorder)
    return True


@inlined
def _store_field(core: Array, address: int, number: int, recorder: Recorder) -> None:
    cell = core[address] & ~(FIELD_MASK << B_SHIFT) | number % len(core) << B_SHIFT
    _store(core, address, cell, recorder)


@inlined
def _address(core: Array, pc: int, mode: int, number: int, recorder: Recorder) -> int:
    if mode == IMMEDIATE:
        return pc
    address = (pc + number) % len(core)
    if mode == DIRECT:
        return address
    note_read(recorder, address)
    return int(address + (core[address] >> B_SHIFT) - (mode == AUTOMATIC)) % len(core)


@inlined
def _decrement(core: Array, pc: int, mode: int, number: int, recorder: Recorder) -> None:
    if mode == AUTOMATIC:
        pointer = (pc + number) % len(core)
        _store_field(core, pointer, (core[pointer] >> B_SHIFT) - 1, recorder)


@inlined
def _step(core: Array, pc: int, recorder: Recorder) -> tuple[int, int, int]:
    cell, size = core[pc], len(core)
    opcode, a_mode, b_mode = cell >> 4 & 15, cell >> 2 & 3, cell & 3
    a_number, b_number = cell >> A_SHIFT & FIELD_MASK, cell >> B_SHIFT
    a = _address(core, pc, a_mode, a_number, recorder)
    b = _address(core, pc, b_mode, b_number, recorder)
    a_cell, b_cell = core[a], core[b]
    _decrement(core, pc, a_mode, a_number, recorder)
    _decrement(core, pc, b_mode, b_number, recorder)
    a_used = a_mode != IMMEDIATE and opcode != op.DAT and opcode != op.SPL
    b_used = b_mode != IMMEDIATE and opcode != op.DAT and opcode != op.JMP and opcode != op.PCT
    note_operands(recorder, a if a_used else NONE, b if b_used else NONE)
    if a_used and (opcode <= op.SUB or opcode == op.CMP):
        note_read(recorder, a)
    if b_used and opcode != op.MOV and opcode != op.SPL:
        note_read(recorder, b)
    source, tested = a_number if a_mode == IMMEDIATE else a_cell >> B_SHIFT, b_cell >> B_SHIFT
    whole, following = a_mode != IMMEDIATE and b_mode != IMMEDIATE, (pc + 1) % size
    if opcode in (op.DAT, op.SPL):
        return ENDS if opcode == op.DAT else SPLITS, following, b
    if opcode == op.MOV and whole:
        if _store(core, b, a_cell, recorder):
            note_copy(recorder, b, a)
    elif opcode <= op.SUB:
        number = source if opcode == op.MOV else tested + (source if opcode == op.ADD else -source)
        _store_field(core, b, number, recorder)
    elif opcode == op.PCT:
        protect(recorder, a)
    elif opcode == op.CMP:
        following = (following + (a_cell == b_cell if whole else source == tested)) % size
    else:
        if opcode in (op.DJN, op.DJZ):
            tested = (tested - 1) % size
            _store_field(core, b, (core[b] >> B_SHIFT) - 1, recorder)
        if opcode == op.JMG:
            taken = tested > 0 and 2 * tested < size
        else:
            taken = opcode == op.JMP or (tested != 0) == (opcode in (op.JMN, op.DJN))
        following = a if taken else following
    return GOES_ON, following, 0


@kernel
def run(steps: int, core: Array, queues: Queues, recorder: Recorder) -> bool:
    """Run up to `steps` instructions, and return whether a trap ended the run."""
    warrior, process, pc = front(queues)
    for _ in range(steps):
        recorder = begin(recorder, warrior, process, pc, core[pc])
        fate, address, child = _step(core, pc, recorder)
        status, (warrior, process, pc) = conclude(queues, recorder, fate, address, child, True)
        if status != GOING:
            return status == TRAPPED
    return False
