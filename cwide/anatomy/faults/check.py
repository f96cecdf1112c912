"""Run every check."""

from collections.abc import Sequence
from dataclasses import replace

from cwide.anatomy.faults.case import Case
from cwide.anatomy.faults.death import early_death, early_self_hits
from cwide.anatomy.faults.friendly_fire import destroyed_parts
from cwide.anatomy.faults.incomplete import incomplete_copies
from cwide.anatomy.faults.misses import missing_probes
from cwide.anatomy.faults.rings import open_rings
from cwide.anatomy.faults.self_scan import scanners_finding_themselves
from cwide.anatomy.model import Fault, FaultKind, Probe
from cwide.mars.rules import Rules

_CHECKS = (
    incomplete_copies,
    open_rings,
    scanners_finding_themselves,
    destroyed_parts,
    early_self_hits,
    early_death,
)


def find_faults(cases: Sequence[Case], probes: Sequence[Probe], rules: Rules) -> tuple[Fault, ...]:
    """Return the warnings in the order of their lines. A switcher's runs may show the same one."""
    faults: dict[tuple[int, FaultKind], Fault] = {}
    for fault in (fault for case in cases for check in _CHECKS for fault in check(case)):
        when = " This happens in a later round." if fault.moment.pspace else ""
        faults.setdefault((fault.offset, fault.kind), replace(fault, message=fault.message + when))
    found = [*missing_probes(probes, rules), *faults.values()]
    return tuple(sorted(found, key=lambda fault: fault.offset))
