"""What tuning gains for a stone with a bad step, and how much the search's own score flatters it.

python -m tests.bench.arena_tuning FOLDER [SEARCHES]
"""

import sys
from pathlib import Path

from cwide.arena.lineup import Lineup
from cwide.arena.tuning.request import TuningRequest
from cwide.mars.rules import Rules
from cwide.mars.scheduling.scheduler import open_scheduler
from cwide.redcode.source import Source

STONE = """\
step    equ     2000    ;tune 4..7996 by 4
        spl     #0, 0
loop    add     #step, bomb
        mov     bomb, @bomb
        jmp     loop
bomb    dat     0, 0
"""


def main(folder, searches=1):
    stone, opponents, gained = Source("stone", STONE), Lineup((Path(folder),)), True
    with open_scheduler() as scheduler:
        for seed in range(int(searches)):
            tuning = TuningRequest(
                warrior=stone,
                rules=Rules.named("94nop"),
                opponents=opponents,
                seed=seed,
                fresh=True,
            ).run(scheduler)
            print(f"seed {seed}: step {tuning.values}. {tuning.effort} {tuning.conclusion}")
            gained &= tuning.improves
    return not gained


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
