"""What the subject's parts do in an autopsy: a quickscan fires, or one part hits another.

In place of its number, each of the subject's processes carries the part that it ran last.
"""

from cwide.mars.kernels.compiling import Array, inlined, unsigned
from cwide.mars.kernels.intrinsics import rarely
from cwide.mars.kernels.layouts import Marks
from cwide.mars.kernels.marks import note_throw
from cwide.mars.recording import ASTRAY, FIRED, FRIENDLY, NONE, WAYS


@inlined
def _note_friendly_hit(marks: Marks, roles: Array, victim: int, address: int) -> None:
    """Keep only the first hit on each part."""
    for way in range(FRIENDLY, WAYS):
        if marks.hits[way].step == NONE:
            note_throw(marks, way, address)
            return
        if roles[marks.hits[way].struck].part == victim:
            return


@inlined
def follow_part(marks: Marks, roles: Array, code: Array, part: int, address: int, cell: int) -> int:
    """Return the part of a process that comes from `part`, and now executes `cell`."""
    if part == ASTRAY:
        return ASTRAY
    mark, role = marks.cells[unsigned(address)], roles[marks.origin]
    if rarely(role.answers) and role.part == part and marks.hits[FIRED].felt == NONE:
        marks.hits[FIRED].felt, marks.hits[FIRED].felt_at = marks.step, address
        marks.hits[FIRED].by_origin = marks.origin
    thrower = roles[mark.thrown_by]
    by_other = (mark.thrown != NONE) & thrower.attacks & (thrower.part != part) & (part != NONE)
    if rarely(by_other):
        struck = roles[mark.thrown_over]
        if struck.lasts and struck.part == part and code[mark.thrown_over] != cell:
            _note_friendly_hit(marks, roles, part, address)
            return ASTRAY
    return int(role.part)
