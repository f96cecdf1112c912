"""How long a step back takes anywhere in a round, and how much memory history needs.

    python -m tests.bench.stepping_back

A step back is timed with all that the window asks for after one: the frame, with the next
instruction explained.
"""

import random
import statistics
import time
from dataclasses import replace
from threading import Event

from cwide.debug.battle_setup import BattleSetup
from cwide.debug.debugger import Debugger
from cwide.debug.frame import FrameBuilder
from cwide.debug.stops import RunGoal
from cwide.mars.match import Placement
from cwide.mars.rules import Rules
from cwide.redcode.source import Source
from tests.debug.battles import run

# Two of these fill the core and their queues, and tie.
PAPER = """
        spl     1
        spl     1
silk    spl     @0, 1831
        mov.i   }silk, >silk
        mov.i   {silk, <next
next    jmp     @0, -2719
"""


def measure(title, rules):
    debugger, rng = Debugger(Event()), random.Random(1)
    debugger.load(BattleSetup((Source("paper", PAPER),) * 2, rules, 1, Placement(seed=1)))
    session, frames, times = debugger.session, FrameBuilder(debugger), []
    last = run(session, RunGoal()).step
    states = session.history.checkpoints.values()
    size = sum(part.nbytes for state in states for part in state.values())
    # Back across a checkpoint is the worst case: all of the stretch before it is replayed.
    worst = rng.choices([step for step in session.history.checkpoints if step], k=20)
    for step in (*worst, *(rng.randint(1, last) for _ in range(100))):
        session.go_to(step)
        began = time.perf_counter()
        session.go_to(step - 1)
        frames.frame()
        times.append(1000 * (time.perf_counter() - began))
    print(
        f"{title:22}{last:13,} steps  median {statistics.median(times):5.1f} ms"
        f"  worst {max(times):5.1f} ms  history {size / 1e6:4.0f} MB"
    )


if __name__ == "__main__":
    measure("94", Rules.named("94"))
    measure("94x", Rules.named("94x"))
    measure("94x, 100 times as long", replace(Rules.named("94x"), cycles=50_000_000))
