"""Rounds of the '88 and '94 machines at full speed, with nothing recorded."""

from threading import Event

import numpy as np

from cwide.errors import Interrupted
from cwide.mars.kernels.words94 import pack
from cwide.mars.machine import CancelFlag, PSpace
from cwide.mars.match import Match
from cwide.mars.placement import Placements, PlacementSeries
from cwide.mars.results import Survivors
from cwide.mars.rounds.pspace import as_seen, fresh_rows
from cwide.redcode.program import Opcode

_ROUNDS_AT_ONCE = 32


def play94(
    match: Match, kernel: str, rows: Placements, cancel: CancelFlag, pspace: PSpace | None
) -> Survivors:
    rules, size = match.rules, match.core_size
    code = np.array([pack(cell) for cell in match.code], np.int64)
    layout = np.array(
        [
            (first, len(program.instructions), program.start % size)
            for first, program in zip(match.first_origins, match.programs, strict=False)
        ],
        np.int64,
    )
    early_tie = pspace is None or not match.uses(Opcode.STP)
    pspace = fresh_rows(match) if pspace is None else pspace
    survivors = np.empty(len(rows), np.uint64)
    common = code, layout, pspace, rules.cycles, cancel.flag, rows, survivors
    if kernel == "duel":
        from cwide.mars.kernels import duel

        duel.run(duel.new_memory(size, rules.processes), size, rules.processes, early_tie, *common)
    else:
        from cwide.mars.kernels import melee
        from cwide.mars.rounds.queued import new_queues

        limits = rules.read_limit, rules.write_limit
        melee.run(np.empty(size, np.int64), new_queues(match), limits, *common)
    return survivors


def pspace_before(match: Match, number: int, stop: Event | None) -> PSpace:
    """What the rounds before round `number` leave."""
    linked = match.reads_pspace or match.uses(Opcode.STP)
    first = 0 if linked else number - 1
    pspace, series = fresh_rows(match), PlacementSeries(match, first)
    for done in range(first, number, _ROUNDS_AT_ONCE):
        if stop and stop.is_set():
            raise Interrupted
        rows = series.take(min(_ROUNDS_AT_ONCE, number - done))
        match.machine.play(match, done, rows, CancelFlag(), pspace)
    return as_seen(pspace)
