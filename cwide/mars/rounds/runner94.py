"""Rounds of the '88 and '94 machines at full speed, with nothing recorded."""

from collections.abc import Callable
from functools import partial
from threading import Event

import numpy as np

from cwide.errors import Interrupted
from cwide.mars.kernels.words94 import pack
from cwide.mars.machine import Halter, Machine, PSpace
from cwide.mars.match import Match
from cwide.mars.placement import Seatings, Series
from cwide.mars.results import Outcomes
from cwide.mars.rounds.pspace import as_seen, fresh_rows
from cwide.redcode.program import Opcode

_ROUNDS_AT_ONCE = 32


class Player94:
    def __init__(self, machine: Machine, match: Match, halt: Halter, watched: bool = False) -> None:
        """`watched` says that p-space will be looked at, even if no warrior reads it."""
        rules, programs = match.rules, match.programs
        code = np.array([pack(it) for program in programs for it in program.instructions], np.int64)
        layout, first = np.empty((len(programs), 3), np.int64), 0
        for row, program in zip(layout, programs, strict=True):
            row[:] = first, len(program.instructions), program.start % rules.core_size
            first += len(program.instructions)
        self.pspace, size = fresh_rows(match), rules.core_size
        self._run: Callable[..., None]
        if machine.match_kernel(len(programs)) == "duel":
            from cwide.mars.kernels import duel

            memory = duel.new_memory(size, rules.processes)
            hasty = not ((watched or match.reads_pspace) and match.uses(Opcode.STP))
            self._run = partial(duel.run, memory, size, rules.processes, hasty)
        else:
            from cwide.mars.kernels import melee
            from cwide.mars.rounds.queued import new_queues

            limits = rules.read_limit, rules.write_limit
            self._run = partial(melee.run, np.empty(size, np.int64), new_queues(match), limits)
        self._settings = code, layout, self.pspace, rules.cycles, halt.flag

    def __call__(self, first: int, seatings: Seatings) -> Outcomes:
        results = np.empty(len(seatings), np.uint64)
        self._run(*self._settings, seatings, results)
        return results


def pspace_before(machine: Machine, match: Match, number: int, stop: Event | None) -> PSpace:
    """What the rounds before round `number` leave."""
    linked = match.reads_pspace or match.uses(Opcode.STP)
    first = 0 if linked else number - 1
    player, series = Player94(machine, match, Halter(), watched=True), Series(match, first)
    for done in range(first, number, _ROUNDS_AT_ONCE):
        if stop and stop.is_set():
            raise Interrupted
        player(done, series.take(min(_ROUNDS_AT_ONCE, number - done)))
    return as_seen(player.pspace)
