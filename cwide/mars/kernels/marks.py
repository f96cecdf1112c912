"""The marks that an enemy's writes leave, and the first hit that the subject takes from them."""

from cwide.mars.kernels.compiling import inlined, signed, unsigned, wrap
from cwide.mars.kernels.intrinsics import rarely
from cwide.mars.kernels.layouts import Marks
from cwide.mars.recording import BOOTED, EXECUTED, NONE, READ


@inlined
def _feel(marks: Marks, way: int, address: int) -> None:
    mark, hit = marks.cells[unsigned(address)], marks.hits[way]
    hit.step, hit.felt, hit.felt_at = mark.step, marks.step, address
    hit.address, hit.struck, hit.by_origin = mark.address, mark.struck, mark.by_origin


@inlined
def mark_execution(marks: Marks, step: int, warrior: int, address: int) -> Marks:
    """The marks to use for this instruction."""
    cells, hits, subject, first, end, loaded_at, _, _, _ = marks
    mark = cells[unsigned(address)]
    instruction = step, signed(warrior), signed(mark.origin)
    now = Marks(cells, hits, subject, first, end, loaded_at, *instruction)
    if rarely((warrior == subject) & (hits[EXECUTED].step == NONE) & (mark.step != NONE)):
        _feel(now, EXECUTED, address)
    if rarely((warrior == subject) & (hits[BOOTED].felt == NONE)):
        home = wrap(loaded_at + mark.origin - first, len(cells))
        if first <= mark.origin < end and address != home:
            hits[BOOTED].felt = step
    return now


@inlined
def mark_read(marks: Marks, address: int) -> None:
    unfelt = (marks.warrior == marks.subject) & (marks.hits[READ].step == NONE)
    if rarely(unfelt & (marks.cells[unsigned(address)].struck != NONE)):
        _feel(marks, READ, address)


@inlined
def mark_write(marks: Marks, address: int, changes: bool) -> None:
    mark, first, end = marks.cells[unsigned(address)], marks.first_origin, marks.end_origin
    if marks.warrior != marks.subject and changes & (mark.step == NONE):
        mark.step, mark.address = marks.step, address
        mark.struck = mark.origin if first <= mark.origin < end else NONE
        mark.by_origin = NONE if first <= marks.origin < end else marks.origin


@inlined
def mark_copy(marks: Marks, address: int, source: int) -> None:
    """The last write replaced the whole cell, with `source` or else with a number."""
    mark = marks.cells[unsigned(address)]
    if marks.warrior != marks.subject:
        mark.planted, mark.planted_at = marks.step, address
        mark.origin = NONE if source == NONE else marks.cells[unsigned(source)].origin
    elif source == NONE:
        mark.step = mark.planted = mark.struck = mark.origin = NONE
    else:
        marks.cells[unsigned(address)] = marks.cells[unsigned(source)]
    mark.replacer = marks.warrior
