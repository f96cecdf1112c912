"""What tuning gains for a stone with a bad step, and how much the search's own score flatters it.

python -m tests.bench.arena_tuning FOLDER [SEARCHES]
"""

import sys
from pathlib import Path

from cwide.arena.terms import Terms
from cwide.arena.tuning.search import DEFAULT_CHECK_ROUNDS, tune
from cwide.mars.rules import Rules
from cwide.mars.scheduling.scheduler import open_runner
from tests.arena.stable import entrant, field_of

STONE = """\
step    equ     2000    ;tune 4..7996 by 4
        spl     #0, 0
loop    add     #step, bomb
        mov     bomb, @bomb
        jmp     loop
bomb    dat     0, 0
"""


def main(folder, searches=1):
    terms, gained = Terms(Rules.named("94nop"), DEFAULT_CHECK_ROUNDS), True
    stone, field = entrant(STONE, terms), field_of(Path(folder), terms)
    with open_runner() as runner:
        for seed in range(int(searches)):
            tuning = tune(stone, field, terms, runner, seed=seed)
            print(f"seed {seed}: step {tuning.values}. {tuning.effort} {tuning.conclusion}")
            gained &= tuning.improves and tuning.gain.beyond_noise
    return not gained


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
