"""Run every check."""

from collections.abc import Sequence

from cwide.anatomy.faults.case import Case
from cwide.anatomy.faults.death import early_death
from cwide.anatomy.faults.friendly_fire import destroyed_parts
from cwide.anatomy.faults.incomplete import incomplete_copies
from cwide.anatomy.faults.misses import missing_probes
from cwide.anatomy.faults.rings import open_rings
from cwide.anatomy.faults.self_scan import scanners_finding_themselves
from cwide.anatomy.model import Fault, Probe

_CHECKS = (incomplete_copies, open_rings, scanners_finding_themselves, destroyed_parts, early_death)


def find_faults(cases: Sequence[Case], probes: Sequence[Probe]) -> tuple[Fault, ...]:
    """Return the warnings in the order of their lines. A switcher's runs may show the same one."""
    faults = {
        (fault.offset, fault.kind): fault
        for case in reversed(cases)
        for check in _CHECKS
        for fault in check(case)
    }
    found = [*missing_probes(probes), *faults.values()]
    return tuple(sorted(found, key=lambda fault: fault.offset))
