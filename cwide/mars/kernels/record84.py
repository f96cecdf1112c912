"""The decimal machines of 1984. A word is `op, modeA, modeB, AAAA, BBBB`, in digits."""

from cwide.mars.kernels import historic_words as op
from cwide.mars.kernels.compiling import Array, inlined, kernel
from cwide.mars.kernels.historic_words import IMMEDIATE, INDIRECT
from cwide.mars.kernels.layouts import Queues, Recorder
from cwide.mars.kernels.queues import ENDS, GOES_ON, front
from cwide.mars.kernels.recorded_turn import GOING, TRAPPED, conclude
from cwide.mars.kernels.recorder import (
    begin,
    note_copy,
    note_operands,
    note_read,
    read_value,
    store,
)
from cwide.mars.recording import NONE

_FIELD, _MODE_B, _MODE_A, _OPCODE = 10**4, 10**8, 10**9, 10**10


@inlined
def _address(core: Array, pc: int, mode: int, number: int, recorder: Recorder) -> int:
    if mode == IMMEDIATE:
        return NONE
    address = (pc + number) % len(core)
    if mode == INDIRECT:
        note_read(recorder, address)
        address = (address + core[address] % _FIELD) % len(core)
    return address


@inlined
def _combine(left: int, right: int, sign: int, size: int) -> int:
    """Add or subtract two words field by field, with no carry."""
    word = 0
    for unit in (1, _FIELD, _MODE_B, _MODE_A, _OPCODE):
        digits, modulus = (_FIELD, size) if unit < _MODE_B else (10, 10)
        word += (left // unit % digits + sign * (right // unit % digits)) % modulus * unit
    return word


@inlined
def _step(core: Array, pc: int, recorder: Recorder) -> int:
    """Run one instruction, and return the next address, or `NONE` if the program loses."""
    word, size = core[pc], len(core)
    opcode, a_mode, b_mode = word // _OPCODE, word // _MODE_A % 10, word // _MODE_B % 10
    a_number, b_number = word // _FIELD % _FIELD, word % _FIELD
    note_operands(recorder, NONE, NONE)
    if not op.MOV <= opcode <= op.CMP or a_mode > INDIRECT or b_mode > INDIRECT:
        return NONE
    b_mode = IMMEDIATE if opcode == op.JMP else b_mode
    jumps, writes = op.JMP <= opcode <= op.DJZ, opcode <= op.SUB or opcode == op.DJZ
    if (jumps and a_mode == IMMEDIATE) or (writes and b_mode == IMMEDIATE):
        return NONE
    a = _address(core, pc, a_mode, a_number, recorder)
    b = _address(core, pc, b_mode, b_number, recorder)
    note_operands(recorder, a, b)
    source = 1 if jumps else read_value(core, a, a_number, recorder)
    tested = 0 if opcode == op.MOV else read_value(core, b, b_number, recorder)
    if opcode == op.MOV:
        store(core, b, source, recorder)
        note_copy(recorder, b, a)
    elif writes:
        tested = _combine(tested, source, 1 if opcode == op.ADD else -1, size)
        store(core, b, tested, recorder)
    if opcode == op.JMG:
        taken = tested >= _OPCODE or (tested > 0 and 2 * tested < size)
    else:
        taken = opcode == op.JMP or (tested == 0 and (opcode in (op.JMZ, op.DJZ)))
    return a if taken else (pc + 1 + (opcode == op.CMP and source != tested)) % size


@kernel
def run(steps: int, core: Array, queues: Queues, recorder: Recorder) -> bool:
    """Run up to `steps` instructions, and return whether a trap ended the run."""
    warrior, process, pc = front(queues)
    for _ in range(steps):
        recorder = begin(recorder, warrior, process, pc, core[pc])
        address = _step(core, pc, recorder)
        fate = ENDS if address == NONE else GOES_ON
        status, (warrior, process, pc) = conclude(queues, recorder, fate, address, 0, False)
        if status != GOING:
            return status == TRAPPED
    return False
