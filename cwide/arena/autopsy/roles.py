"""What the kernel is told of the examined warrior's parts."""

from cwide.anatomy.model import Anatomy, Kind
from cwide.mars.recording import Role
from cwide.redcode.program import Opcode

_BUILDERS = Kind.BOOT, Kind.SWITCHER
"""These kinds write into other parts on purpose."""
_OPENINGS = *_BUILDERS, Kind.QUICKSCAN, Kind.DECOY


def has_quickscan(anatomy: Anatomy | None) -> bool:
    """Tell whether a quickscan runs in the first round, so that its attack is known."""
    return bool(anatomy and anatomy.coverage)


def roles_of(anatomy: Anatomy) -> tuple[Role, ...]:
    """Give each line its role. A quickscan's lines that never run alone answer its finds."""
    code = anatomy.program.instructions
    roles = [Role()] * len(code)
    for index, part in enumerate(anatomy.parts):
        scans = part.kind is Kind.QUICKSCAN and has_quickscan(anatomy)
        for offset in part.offsets:
            waits = not anatomy.runs[offset] and code[offset].opcode is not Opcode.DAT
            roles[offset] = Role(
                index,
                attacks=part.kind not in _BUILDERS,
                answers=scans and waits,
                lasts=part.kind not in _OPENINGS,
            )
    return tuple(roles)
