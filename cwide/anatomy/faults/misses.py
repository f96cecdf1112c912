"""A probe whose attack lands somewhere else."""

from collections.abc import Iterator, Sequence

from cwide.anatomy.evidence.probes import LEAST_PROBES
from cwide.anatomy.model import Fault, FaultKind, Moment, Probe
from cwide.mars.rules import Rules
from cwide.wording import counted

NEAR_CELLS, NEAR_LENGTHS = 8, 0.2
"""An attack has found the place if it comes within this many cells, or this share of the greatest
length: its bombs may be spaced as widely."""
LEAST_LANDING = 0.2
"""If a smaller share of the probes lands, the decoder is at fault, and one warning says so."""
LEAST_PROBES_OF_A_DECODER = 8
"""Fewer tests than this, of which none lands, may not be meant to aim an attack at all."""


def lands_well(probe: Probe, rules: Rules) -> bool:
    near = max(NEAR_CELLS, NEAR_LENGTHS * rules.length)
    return probe.attack_miss is not None and probe.attack_miss <= near


def _outcome(probe: Probe) -> str:
    start = f"When this line finds something in cell {probe.cell}"
    if probe.attack_miss is None or probe.attacked is None:
        return f"{start}, no attack follows."
    nearest = f"comes no nearer than {counted(probe.attack_miss, 'cell')}"
    return f"{start}, the attack begins at cell {probe.attacked}, and {nearest}."


def missing_probes(probes: Sequence[Probe], rules: Rules) -> Iterator[Fault]:
    misses = [probe for probe in probes if not lands_well(probe, rules)]
    landing = len(probes) - len(misses)
    tally = f"The attack lands well for {landing} of the {len(probes)} probes."
    if len(probes) < LEAST_PROBES:
        return
    if landing < LEAST_LANDING * len(probes):
        if len(probes) < LEAST_PROBES_OF_A_DECODER:
            return
        misses = [min(misses, key=lambda probe: probe.step)]
    for probe in misses:
        moment = probe.attack or Moment(probe.step, probe.cell)
        yield Fault(FaultKind.PROBE_MISSES, probe.offset, f"{_outcome(probe)} {tally}", moment)
