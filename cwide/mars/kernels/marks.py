"""The marks that the subject and its enemy leave on each other, and the hits that come of them."""

from cwide.mars.kernels.compiling import inlined, signed, unsigned, wrap
from cwide.mars.kernels.intrinsics import rarely
from cwide.mars.kernels.layouts import Marks
from cwide.mars.recording import (
    BOOTED,
    ENEMY_EXECUTED,
    ENEMY_LAST,
    ENEMY_READ,
    EXECUTED,
    NONE,
    READ,
)


@inlined
def _own(marks: Marks, origin: int) -> int:
    return origin if marks.first_origin <= origin < marks.end_origin else NONE


@inlined
def _foreign(marks: Marks, origin: int) -> int:
    return NONE if marks.first_origin <= origin < marks.end_origin else origin


@inlined
def _feel(marks: Marks, way: int, address: int) -> None:
    mark, hit = marks.cells[unsigned(address)], marks.hits[way]
    hit.step, hit.felt, hit.felt_at = mark.step, marks.step, address
    hit.address, hit.struck, hit.by_origin = mark.address, mark.struck, mark.by_origin


@inlined
def _enemy_feels(marks: Marks, way: int, address: int) -> None:
    mark, hit = marks.cells[unsigned(address)], marks.hits[way]
    hit.step, hit.felt, hit.felt_at = mark.dealt, marks.step, address
    hit.address, hit.struck, hit.by_origin = mark.dealt_at, mark.dealt_to, mark.dealt_by


@inlined
def note_throw(marks: Marks, way: int, address: int) -> None:
    """Keep the subject's last move of a whole cell to `address`, which is now executed."""
    mark, hit = marks.cells[unsigned(address)], marks.hits[way]
    hit.step, hit.felt, hit.felt_at = mark.thrown, marks.step, address
    hit.address, hit.struck, hit.by_origin = address, mark.thrown_over, mark.thrown_by


@inlined
def mark_execution(marks: Marks, step: int, warrior: int, address: int) -> Marks:
    """Return the marks to use for this instruction."""
    cells, hits, subject, first, end, loaded_at, _, _, _ = marks
    mark = cells[unsigned(address)]
    instruction = step, signed(warrior), signed(mark.origin)
    now = Marks(cells, hits, subject, first, end, loaded_at, *instruction)
    if warrior != subject:
        if rarely((hits[ENEMY_EXECUTED].step == NONE) & (mark.dealt != NONE)):
            _enemy_feels(now, ENEMY_EXECUTED, address)
        note_throw(now, ENEMY_LAST, address)
        return now
    if rarely((hits[EXECUTED].step == NONE) & (mark.step != NONE)):
        _feel(now, EXECUTED, address)
    if rarely(hits[BOOTED].felt == NONE):
        home = wrap(loaded_at + mark.origin - first, len(cells))
        if first <= mark.origin < end and address != home:
            hits[BOOTED].felt = step
    return now


@inlined
def mark_read(marks: Marks, address: int) -> None:
    mark = marks.cells[unsigned(address)]
    if marks.warrior == marks.subject:
        if rarely(marks.hits[READ].step == NONE and mark.struck != NONE):
            _feel(marks, READ, address)
    elif rarely(marks.hits[ENEMY_READ].step == NONE and mark.dealt_to != NONE):
        _enemy_feels(marks, ENEMY_READ, address)


@inlined
def mark_write(marks: Marks, address: int, changes: bool) -> None:
    mark = marks.cells[unsigned(address)]
    if marks.warrior != marks.subject:
        if changes & (mark.step == NONE):
            mark.step, mark.address = marks.step, address
            mark.struck, mark.by_origin = _own(marks, mark.origin), _foreign(marks, marks.origin)
    elif changes & (mark.dealt == NONE):
        mark.dealt, mark.dealt_at = marks.step, address
        mark.dealt_to, mark.dealt_by = _foreign(marks, mark.origin), _own(marks, marks.origin)


@inlined
def mark_copy(marks: Marks, address: int, source: int) -> None:
    """Note that the last write replaced the whole cell, with `source` or else with a number. A
    warrior that moves a cell moves the other's damage to it too.
    """
    mark = marks.cells[unsigned(address)]
    moved = marks.cells[unsigned(address if source == NONE else source)]
    if marks.warrior != marks.subject:
        mark.planted, mark.planted_at, mark.thrown = marks.step, address, NONE
        mark.dealt, mark.dealt_at = moved.dealt, moved.dealt_at
        mark.dealt_to, mark.dealt_by = moved.dealt_to, moved.dealt_by
        if source == NONE:
            mark.dealt = mark.dealt_to = NONE
    else:
        mark.thrown, mark.thrown_over = marks.step, mark.origin
        mark.thrown_by = _own(marks, marks.origin)
        mark.step, mark.address = moved.step, moved.address
        mark.struck, mark.by_origin = moved.struck, moved.by_origin
        mark.planted, mark.planted_at = moved.planted, moved.planted_at
        if source == NONE:
            mark.step = mark.planted = mark.struck = NONE
    mark.origin = NONE if source == NONE else moved.origin
    mark.replacer = marks.warrior
