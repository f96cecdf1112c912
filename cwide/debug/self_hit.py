"""Find when a warrior that is alone in the core bombs the code that it is running."""

from dataclasses import replace
from threading import Event

import numpy as np

from cwide.anatomy.description import hit_sentence
from cwide.anatomy.examine import MOST_LOGGED_STEPS, examine
from cwide.anatomy.model import Kind
from cwide.anatomy.runs import has_anatomy
from cwide.debug.history import Replay, RoundHistory, death_traps
from cwide.debug.session import FOREVER
from cwide.mars.machines import machine_for
from cwide.mars.match import Match, Placement
from cwide.mars.recording import Trap
from cwide.wording import counted

_LATELY = 1024
"""Code that has not run for this many steps is taken to be left behind, as a boot is."""


def first_self_hit(match: Match, warrior: int, interrupt: Event) -> str:
    if has_anatomy(match.rules):
        return _hits_on_parts(match, warrior)
    return _first_hit_on_historic_machine(match, warrior, interrupt)


def _first(name: str, step: int, by: object, struck: object) -> str:
    return (
        f"Alone, {name} first hits its own running code with its instruction {step:,}: "
        f"{by} overwrites {struck}. In a duel that is about step {2 * step:,}."
    )


def _never(name: str, survives: bool, steps: int) -> str:
    end = "survives" if survives else "dies after"
    return f"Alone, {name} {end} {counted(steps, 'instruction')}, and never hits its running code."


def _hits_on_parts(match: Match, warrior: int) -> str:
    """Describe the self-hits from the anatomy, which knows the parts that are still at work."""
    rules = replace(match.rules, cycles=min(match.rules.cycles, MOST_LOGGED_STEPS))
    name, anatomy = match.names[warrior], examine(match.programs[warrior], rules)
    hits = [
        (part, hit)
        for part in anatomy.parts
        for hit in (part.self_hit, part.friendly_hit)
        if hit and not hit.moment.pspace
    ]
    if not hits:
        if any(part.kind in (Kind.PAPER, Kind.IMP) for part in anatomy.parts):
            return f"Alone, {name} never hits a running stone, scanner or clear of its own."
        return _never(name, not anatomy.dies, anatomy.dies or rules.cycles)
    hits.sort(key=lambda found: found[1].moment.step)
    first = hits[0][1]
    by, struck = (
        match.line_of(match.first_origins[warrior] + offset)
        for offset in (first.by_offset, first.offset)
    )
    told = [hit_sentence(anatomy, part, hit) for part, hit in hits]
    return "\n".join([_first(name, first.moment.step, by, struck), *told])


def _first_hit_on_historic_machine(match: Match, warrior: int, interrupt: Event) -> str:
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
                return _first(name, round.step, by or "a cell", alone.line_of(origin))
    return _never(name, bool(round.survivors), round.step)
