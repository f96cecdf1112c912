"""What tuning gains for a stone with a bad step, and how much the search's own score flatters it.

python -m tests.bench.arena_tuning FOLDER [SEARCHES]
"""

import sys
from pathlib import Path

from cwide.arena.limits import DEFAULT_CHECK_ROUNDS, arena_settings
from cwide.arena.tuning.search import tune
from cwide.mars.rules import Rules
from cwide.mars.scheduling.scheduler import open_scheduler
from tests.arena.warriors import entrant, roster_of

STONE = """\
step    equ     2000    ;tune 4..7996 by 4
        spl     #0, 0
loop    add     #step, bomb
        mov     bomb, @bomb
        jmp     loop
bomb    dat     0, 0
"""


def main(folder, searches=1):
    settings, gained = arena_settings(Rules.named("94nop"), DEFAULT_CHECK_ROUNDS), True
    stone, roster = entrant(STONE, settings), roster_of(Path(folder), settings)
    with open_scheduler() as scheduler:
        for seed in range(int(searches)):
            tuning = tune(stone, roster, settings, scheduler, seed=seed)
            print(f"seed {seed}: step {tuning.values}. {tuning.effort} {tuning.conclusion}")
            gained &= tuning.improves and tuning.gain.beyond_noise
    return not gained


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
