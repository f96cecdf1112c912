"""A probe whose attack lands somewhere else."""

from collections.abc import Iterator, Sequence

from cwide.anatomy.evidence.probes import LEAST_PROBES
from cwide.anatomy.model import Fault, FaultKind, Moment, Probe
from cwide.wording import counted

WIDEST_HIT = 12
"""An attack that comes this near has found the place: its bombs may be spaced as widely."""
LEAST_HITS = 2
"""With fewer hits than this, the tests may not be meant to aim an attack at all."""


def lands(probe: Probe) -> bool:
    return probe.miss is not None and probe.miss <= WIDEST_HIT


def missing_probes(probes: Sequence[Probe]) -> Iterator[Fault]:
    hits = sum(map(lands, probes))
    if len(probes) < LEAST_PROBES or hits < LEAST_HITS:
        return
    for probe in probes:
        if not lands(probe):
            if probe.miss is None:
                outcome = "no bomb is thrown"
            else:
                outcome = f"the nearest bomb lands {counted(probe.miss, 'cell')} away"
            message = (
                f"When this line finds something in cell {probe.cell}, {outcome}. "
                f"{hits} of the {len(probes)} probes are answered well."
            )
            moment = probe.attack or Moment(probe.step, probe.cell)
            yield Fault(FaultKind.PROBE_MISSES, probe.offset, message, moment)
