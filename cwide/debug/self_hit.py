"""When a warrior, left alone in the core, first bombs the code that it is running."""

from threading import Event

import numpy as np

from cwide.debug.history import Replay, RoundHistory, death_traps
from cwide.debug.session import FOREVER
from cwide.mars.machines import machine_for
from cwide.mars.match import Match, Placement
from cwide.mars.recording import Trap
from cwide.wording import counted

_LATELY = 1024
"""Steps. Code that has not run for longer is taken to be left behind, as a boot is."""


def first_self_hit(match: Match, warrior: int, interrupt: Event) -> str:
    name, program = match.names[warrior], match.programs[warrior]
    alone = Match(
        (program,), match.rules, 1, Placement(addresses=(0,)), match.sources[warrior:][:1]
    )
    traps, round = death_traps(alone), machine_for(alone.rules).load(alone, 0)
    replay = Replay(alone, round, RoundHistory(round, []), interrupt)
    while round.turn:
        replay.run(FOREVER)
    traps.origins[np.flatnonzero(round.executions)] = Trap.CHANGE
    replay.rewind()
    while round.turn:
        for address, _, origin in replay.run(FOREVER, traps).accesses:
            stamp, by = round.stamps[address], alone.line_of(int(round.last()["origin"]))
            lately = max(_LATELY, 2 * round.process_counts()[0])
            running = stamp["executed_at"] > max(round.step - lately, 0)
            if running and stamp["replaced_at"] == round.step and stamp["origin"] != origin:
                return (
                    f"Alone, {name} first hits its own running code with its instruction "
                    f"{round.step:,}: {by or 'a cell'} overwrites {alone.line_of(origin)}. "
                    f"In a duel that is about step {2 * round.step:,}."
                )
    end = "survives" if round.survivors else "dies after"
    lived = counted(round.step, "instruction")
    return f"Alone, {name} {end} {lived}, and never hits its running code."
