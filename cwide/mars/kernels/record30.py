"""COREWARS 3.0: words of 32 bits, and one table of processes for all the programs."""

from cwide.mars.kernels import historic_words as op
from cwide.mars.kernels.compiling import Array, inlined, kernel, signed
from cwide.mars.kernels.historic_words import AUTOMATIC, DIRECT, IMMEDIATE
from cwide.mars.kernels.layouts import KILLED, LOST, RUNNING, ProcessTable, Recorder
from cwide.mars.kernels.queues import ENDS, GOES_ON, SPLITS
from cwide.mars.kernels.recorder import (
    begin,
    finish,
    note_copy,
    note_operands,
    note_read,
    protect,
    read_value,
    stops_before,
    store,
)
from cwide.mars.recording import NONE

_TWO_OPERANDS = sum(
    1 << code for code in (op.MOV, op.ADD, op.SUB, op.JMZ, op.JMG, op.DJZ, op.CMP, op.DJN, op.RND)
)
_A_IS_A_PLACE = sum(1 << code for code in (op.JMP, op.JMZ, op.JMG, op.DJZ, op.DJN, op.SPL, op.PCT))
_WRITES_B = sum(1 << code for code in (op.MOV, op.ADD, op.SUB, op.DJZ, op.DJN, op.RND))


@inlined
def _sign_extend(number: int, bits: int) -> int:
    half = 1 << (bits - 1)
    return ((number + half) & (2 * half - 1)) - half


@inlined
def _store(core: Array, address: int, number: int, recorder: Recorder) -> bool:
    """Write a cell, and return False if protection blocked the write."""
    if recorder.stamps[address].protected:
        return False
    store(core, address, _sign_extend(number, 32), recorder)
    return True


@inlined
def _address(core: Array, pc: int, mode: int, number: int, change: int, recorder: Recorder) -> int:
    if mode == IMMEDIATE:
        return NONE
    address = (pc + number) % len(core)
    if mode == DIRECT:
        return address
    note_read(recorder, address)
    offset = core[address]
    if mode == AUTOMATIC:
        _store(core, address, offset + change, recorder)
        offset = _sign_extend(offset + min(change, 0), 32)
    return int(address + offset) % len(core)


@inlined
def _draw(table: ProcessTable, bound: int) -> int:
    """Draw a number from 0 to `bound`, which may be negative, by the minimal standard generator."""
    control = table.control[0]
    high = control.random * 16807 % 0x7FFFFFFF
    control.random = high * 16807 % 0x7FFFFFFF
    number = int(high << 31 | control.random) % (abs(bound) + 1)
    return number if bound >= 0 else -number


@inlined
def _step(core: Array, table: ProcessTable, recorder: Recorder) -> tuple[int, int]:
    """Run one instruction and move its process on. Return its fate, and where a child starts."""
    control = table.control[0]
    slot = table.slots[control.slot]
    pc, word = slot.pc, core[slot.pc]
    recorder.stamps[pc].protected = False
    opcode = word >> 28 & 15
    a_mode, b_mode = word >> 26 & 3, word >> 12 & 3
    a_number, b_number = _sign_extend(word >> 14, 12), _sign_extend(word, 12)
    is_place, writes = _A_IS_A_PLACE >> opcode & 1, _WRITES_B >> opcode & 1
    note_operands(recorder, NONE, NONE)
    if max(a_mode, b_mode) == AUTOMATIC and not control.automatic:
        return ENDS, 0
    if (opcode == op.PCT and not control.pct) or (opcode == op.PCI and not control.pci):
        slot.pc = (pc + slot.increment) % len(core)
        return GOES_ON, 0
    if opcode in (op.DAT, op.HLT) or opcode > op.PCI:
        return ENDS, 0
    if (is_place and a_mode == IMMEDIATE) or (writes and b_mode == IMMEDIATE):
        return ENDS, 0
    b_mode = b_mode if _TWO_OPERANDS >> opcode & 1 else IMMEDIATE
    a = _address(core, pc, a_mode, a_number, control.automatic, recorder)
    source = 1 if is_place else read_value(core, a, a_number, recorder)
    b = _address(core, pc, b_mode, b_number, control.automatic, recorder)
    note_operands(recorder, a, b)
    tested = 0
    if opcode in (op.MOV, op.RND):
        if _store(core, b, source if opcode == op.MOV else _draw(table, source), recorder):
            note_copy(recorder, b, a if opcode == op.MOV else NONE)
    else:
        tested = read_value(core, b, b_number, recorder)
        if writes:
            tested = _sign_extend(tested + (source if opcode == op.ADD else -source), 32)
            _store(core, b, tested, recorder)
    if opcode == op.PCT:
        protect(recorder, a)
    elif opcode == op.PCI:
        slot.increment = source
    zero_test = opcode in (op.JMZ, op.DJZ)
    taken = tested == 0 if zero_test else tested > 0 if opcode == op.JMG else tested != 0
    jumps = opcode == op.JMP or (taken and (zero_test or opcode in (op.JMG, op.DJN)))
    skips = opcode == op.CMP and source != tested
    slot.pc = a if jumps else (pc + slot.increment * (1 + skips)) % len(core)
    return SPLITS if opcode == op.SPL else GOES_ON, a


@inlined
def _spawn(table: ProcessTable, address: int) -> bool:
    """Add a process, and return False if the table is full."""
    control = table.control[0]
    parent = table.slots[control.slot]
    for child in table.slots:
        if child.status != RUNNING:
            child.status, child.id, child.parent = RUNNING, control.next_id, parent.id
            child.warrior, child.pc, child.increment = parent.warrior, address, parent.increment
            child.steps, child.lost_to = 0, NONE
            control.next_id = (control.next_id + 1) & 0x7FFFFFFF
            table.counts[parent.warrior] += 1
            return True
    return False


@inlined
def _pass_turn(table: ProcessTable) -> None:
    control, alive = table.control[0], 0
    for count in table.counts:
        alive += count > 0
    if alive < min(len(table.counts), 2):
        control.rounds_left = 0
    while control.rounds_left:
        control.slot += 1
        if control.slot == len(table.slots):
            control.slot, control.rounds_left = 0, control.rounds_left - 1
        if table.slots[control.slot].status == RUNNING:
            break


@kernel
def run(steps: int, core: Array, table: ProcessTable, recorder: Recorder) -> bool:
    """Run up to `steps` instructions, and return whether a trap ended the run."""
    control = table.control[0]
    for _ in range(steps):
        slot = table.slots[control.slot]
        pc, before = slot.pc, table.counts[slot.warrior]
        recorder = begin(recorder, slot.warrior, slot.id, pc, core[pc])
        slot.steps += 1
        fate, child = _step(core, table, recorder)
        if fate == ENDS:
            slot.status, slot.lost_to = LOST, signed(recorder.stamps[pc].owner)
        elif fate == SPLITS and not _spawn(table, child):
            slot.status, slot.pc = KILLED, pc
        table.counts[slot.warrior] -= slot.status != RUNNING
        trapped = finish(recorder, slot.status != RUNNING, before, table.counts[slot.warrior])
        _pass_turn(table)
        if trapped or not control.rounds_left:
            return trapped
        slot = table.slots[control.slot]
        if stops_before(recorder, slot.warrior, slot.id, slot.pc):
            return True
    return False
