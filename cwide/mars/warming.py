"""Compile kernels before they are needed, by playing a trial round on each.

`python -m cwide.mars.warming KERNEL...` does so in a process of its own.
"""

import sys
from dataclasses import replace

from cwide.mars.machine import CancelFlag
from cwide.mars.machines import machine_for
from cwide.mars.match import Match
from cwide.mars.placement import placements
from cwide.mars.recording import Traps
from cwide.mars.rounds.alone94 import Alone94
from cwide.mars.rules import Rules
from cwide.redcode.program import Program

_RULES = {
    **dict.fromkeys(("record94", "duel", "autopsy94", "anatomy94"), Rules()),
    "melee": Rules(read_limit=400),
    "record84": Rules.named("dewdney"),
    "record86": Rules.named("icws86"),
    "record30": Rules.named("cw30"),
}
KERNELS = tuple(_RULES)
USUAL_KERNELS = ("anatomy94", "duel", "autopsy94")
"""The kernels that the editor's checks and the arena need under the hills' rules."""


def compile_kernel(name: str) -> None:
    machine = machine_for(replace(_RULES[name], cycles=1))
    match = Match((Program((machine.decode(machine.empty),)),) * 2, machine.rules)
    if name == "anatomy94":
        Alone94(replace(match, programs=match.programs[:1]), CancelFlag()).run(1, 1)
    elif name == machine.kernel:
        machine.load(match, 0).run(1, Traps.none(match.core_size, 2, match.rules.processes))
    else:
        play = machine.examine if name == machine.autopsy_kernel else machine.play
        play(match, 0, placements(match, 0, 1), CancelFlag(), None)


if __name__ == "__main__":
    for kernel in sys.argv[1:] or KERNELS:
        compile_kernel(kernel)
