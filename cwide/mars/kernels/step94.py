"""One instruction of the '88 and '94 machines. Every kernel of theirs inlines this one function.

An argument that is None is known when compiling, so a match pays nothing for limits that it does
not have, for the debugger's recorder, for an autopsy's marks or for an anatomy's log.
"""

from typing import Any

import numpy as np

from cwide.mars.kernels.compiling import Array, inlined, unsigned, wrap
from cwide.mars.kernels.intrinsics import pointer, rarely
from cwide.mars.kernels.layouts import (
    Marks,
    Recorder,
)
from cwide.mars.kernels.marks import mark_copy, mark_read, mark_write
from cwide.mars.kernels.queues import ENDS, GOES_ON, SPLITS
from cwide.mars.kernels.recorder import note_copy, note_operands, note_read, note_store, store
from cwide.mars.kernels.words94 import A_SHIFT, B_SHIFT, EMPTY, FIELD_MASK
from cwide.mars.recording import NONE
from cwide.redcode.program import Mode, Modifier, Opcode

MOV, ADD, SUB, MUL, DIV, MOD, JMZ, JMN, DJN, CMP, SLT, SPL, DAT, JMP, SEQ, SNE, NOP, LDP, STP = (
    opcode.value for opcode in Opcode if opcode <= Opcode.STP
)
A, B, AB, BA, F, X, WHOLE = map(int, Modifier)
IMMEDIATE, DIRECT, B_INDIRECT, B_DECREMENT, B_INCREMENT, A_INDIRECT, A_DECREMENT, A_INCREMENT = map(
    int, Mode
)
_READS_A = sum(1 << op for op in (MOV, ADD, SUB, MUL, DIV, MOD, CMP, SLT, SEQ, SNE, LDP, STP))
_READS_B = _READS_A & ~(1 << MOV | 1 << LDP) | 1 << JMZ | 1 << JMN | 1 << DJN
_WRITES_B = sum(1 << op for op in (MOV, ADD, SUB, MUL, DIV, MOD, DJN, LDP))
_LETHAL = 1 << DAT | 1 << DIV | 1 << MOD
_CHANGES_POINTER = sum(1 << mode for mode in (A_DECREMENT, A_INCREMENT, B_DECREMENT, B_INCREMENT))

FlatPSpace = tuple[Array, int]
"""P-space's rows end to end, and their width. A row ends with the index of the row it shares."""
Limits = tuple[int, int] | None
"""The read limit and the write limit, where 0 means no limit."""


@inlined
def _field(cell: int, shift: int) -> int:
    return cell >> B_SHIFT if shift == B_SHIFT else cell >> A_SHIFT & FIELD_MASK


@inlined
def _with(cell: int, shift: int, number: int) -> int:
    return cell & ~(FIELD_MASK << shift) | number << shift


@inlined
def _bumped(cell: int, shift: int, by: int, size: int) -> int:
    """Raise or lower one field of a cell by 1. A field is often 0, so that wrap is done without a
    branch. It is seldom the highest number.
    """
    if by < 0:
        return cell - (1 << shift) + (_field(cell, shift) == 0) * (size << shift)
    if rarely(_field(cell, shift) == size - 1):
        return cell - (size - 1 << shift)
    return cell + (1 << shift)


@inlined
def _fold(address: int, pc: int, size: int, limit: int) -> int:
    if not rarely(limit != 0):
        return address
    distance = wrap(address - pc + size, size) % limit
    return wrap(pc + (distance + size - limit if distance > limit // 2 else distance), size)


@inlined
def _read(address: int, recorder: Recorder | None, marks: Marks | None) -> None:
    if recorder is not None:
        note_read(recorder, address)
    if marks is not None:
        mark_read(marks, address)


@inlined
def _store(
    core: Array, address: int, cell: int, recorder: Recorder | None, marks: Marks | None
) -> None:
    if marks is not None:
        mark_write(marks, address, core[unsigned(address)] != cell)
    store(core, address, cell, recorder)


@inlined
def _operand(
    mode: int,
    number: int,
    pc: int,
    core: Array,
    size: int,
    limits: Limits,
    recorder: Recorder | None,
    marks: Marks | None,
) -> tuple[int, int, int]:
    """Return where an operand reads, where it writes, and a copy of the cell that it reads."""
    if mode == IMMEDIATE:
        return pc, pc, core[unsigned(pc)]
    read = write = wrap(pc + number, size)
    if limits is not None:
        read, write = _fold(read, pc, size, limits[0]), _fold(write, pc, size, limits[1])
    if mode == DIRECT:
        return read, write, core[unsigned(read)]
    shift = A_SHIFT if mode >= A_INDIRECT else B_SHIFT
    place = read if mode == A_INDIRECT or mode == B_INDIRECT else write
    via = core[unsigned(place)]
    _read(place, recorder, marks)
    if mode == A_DECREMENT or mode == B_DECREMENT:
        via = _bumped(via, shift, -1, size)
        _store(core, place, via, recorder, marks)
    offset = _field(via, shift)
    read, write = wrap(place + offset, size), wrap(write + offset, size)
    if limits is not None:
        read, write = _fold(read, pc, size, limits[0]), _fold(write, pc, size, limits[1])
    copy = core[unsigned(read)]
    if mode == A_INCREMENT or mode == B_INCREMENT:
        _store(core, place, _bumped(via, shift, 1, size), recorder, marks)
    return read, write, copy


@inlined
def _calculate(opcode: int, left: int, right: int, size: int) -> int:
    """Return the result of an arithmetic opcode, or `NONE` for a division by zero."""
    if opcode == MOV:
        return right
    if opcode == ADD:
        return wrap(left + right, size)
    if opcode == SUB:
        return wrap(left - right + size, size)
    if opcode == MUL:
        return left * right % size
    if right == 0:
        return NONE
    return left // right if opcode == DIV else left % right


@inlined
def flat(pspace: Array) -> FlatPSpace:
    return pointer(pspace.ctypes.data, np.int32), pspace.shape[1]


@inlined
def may_write(word: int) -> bool:
    modes = _CHANGES_POINTER >> (word & 7) | _CHANGES_POINTER >> (word >> 3 & 7)
    return (_WRITES_B >> (word >> 9) | modes) & 1 == 1


@inlined
def may_end(word: int) -> bool:
    return _LETHAL >> (word >> 9) & 1 == 1


@inlined
def step(
    word: int,
    cell: int,
    pc: int,
    core: Array,
    size: int,
    pspace: FlatPSpace,
    warrior: int,
    limits: Limits,
    recorder: Recorder | None,
    marks: Marks | None,
    logged: Any = None,
) -> tuple[int, int, int]:
    """Execute `cell`, which is at `pc`, and note its operands in `logged`, a `LOGGED_STEP`.

    Return the process's fate, its next address, which may be `size` for 0, and a child's address.
    """
    opcode, modifier, a_mode, b_mode = word >> 9, word >> 6 & 7, word >> 3 & 7, word & 7
    target, _, a_cell = _operand(
        a_mode, _field(cell, A_SHIFT), pc, core, size, limits, recorder, marks
    )
    b_read, b, b_cell = _operand(
        b_mode, _field(cell, B_SHIFT), pc, core, size, limits, recorder, marks
    )
    if recorder is not None:
        a_used = a_mode != IMMEDIATE and opcode != DAT and opcode != NOP
        b_used = b_mode != IMMEDIATE and (_READS_B | _WRITES_B) >> opcode & 1
        b_shown = b if _WRITES_B >> opcode & 1 else b_read
        note_operands(recorder, target if a_used else NONE, b_shown if b_used else NONE)
    if logged is not None:
        logged.a, logged.b = target, b if _WRITES_B >> opcode & 1 else b_read
        logged.a_empty, logged.b_empty = a_cell == EMPTY, b_cell == EMPTY
        logged.a_number = _field(a_cell, A_SHIFT)
        logged.a_is_same, logged.b_differs = a_cell == cell, core[unsigned(b)] != a_cell
    if a_mode != IMMEDIATE and _READS_A >> opcode & 1:
        _read(target, recorder, marks)
    if b_mode != IMMEDIATE and _READS_B >> opcode & 1:
        _read(b_read, recorder, marks)
    following = pc + 1

    if opcode == MOV and modifier == WHOLE:
        _store(core, b, a_cell, recorder, marks)
        if recorder is not None:
            note_copy(recorder, b, target)
        if marks is not None:
            mark_copy(marks, b, target)
        return GOES_ON, following, 0
    if opcode == SPL:
        return SPLITS, following, target
    if opcode == DAT:
        return ENDS, 0, 0
    if opcode == JMP or opcode == NOP:
        return GOES_ON, target if opcode == JMP else following, 0

    # The modifier chooses the fields of B, and for each the field of A that it meets.
    on_a, on_b = modifier != B and modifier != AB, modifier != A and modifier != BA
    crossed = modifier == AB or modifier == BA or modifier == X
    for_a = _field(a_cell, B_SHIFT if crossed else A_SHIFT)
    for_b = _field(a_cell, A_SHIFT if crossed else B_SHIFT)
    b_a, b_b = _field(b_cell, A_SHIFT), _field(b_cell, B_SHIFT)
    now = core[unsigned(b)]

    if opcode <= MOD:
        new_a = _calculate(opcode, b_a, for_a, size) if on_a else 0
        new_b = _calculate(opcode, b_b, for_b, size) if on_b else 0
        writes_a = on_a and (opcode < DIV or new_a != NONE)
        writes_b = on_b and (opcode < DIV or new_b != NONE)
        now = _with(now, A_SHIFT, new_a) if writes_a else now
        now = _with(now, B_SHIFT, new_b) if writes_b else now
        if writes_a or writes_b:
            _store(core, b, now, recorder, marks)
        return GOES_ON if writes_a == on_a and writes_b == on_b else ENDS, following, 0
    if opcode <= DJN:
        zero = 1 if opcode == DJN else 0
        if opcode == DJN:
            now = _bumped(now, A_SHIFT, -1, size) if on_a else now
            _store(core, b, _bumped(now, B_SHIFT, -1, size) if on_b else now, recorder, marks)
        all_zero = (not on_a or b_a == zero) and (not on_b or b_b == zero)
        return GOES_ON, target if all_zero == (opcode == JMZ) else following, 0
    if opcode < LDP:
        if opcode == SLT:
            skips = (not on_a or for_a < b_a) and (not on_b or for_b < b_b)
        elif modifier == WHOLE:
            skips = (a_cell == b_cell) != (opcode == SNE)
        else:
            skips = ((not on_a or for_a == b_a) and (not on_b or for_b == b_b)) != (opcode == SNE)
        return GOES_ON, wrap(pc + 2, size) if skips else following, 0

    source = for_a if not on_b else _field(a_cell, A_SHIFT if modifier == AB else B_SHIFT)
    rows, width = pspace
    index = (source if opcode == LDP else b_b if on_b else b_a) % (width - 1)
    # Cell 0 is always the warrior's own.
    place = (rows[(warrior + 1) * width - 1] if index else warrior) * width + index
    if opcode == LDP:
        _store(core, b, _with(now, B_SHIFT if on_b else A_SHIFT, rows[place]), recorder, marks)
    else:
        rows[place] = source
        if recorder is not None:
            note_store(recorder, index)
    return GOES_ON, following, 0
