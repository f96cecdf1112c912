"""Rounds of the '88 and '94 machines at full speed, with no recorder."""

from collections.abc import Sequence
from threading import Event

import numpy as np
from numpy.typing import NDArray

from cwide.errors import Interrupted
from cwide.mars import kernels
from cwide.mars.kernels.words94 import pack
from cwide.mars.machine import CancelFlag, Machine
from cwide.mars.match import Match
from cwide.mars.pairings import Pairings
from cwide.mars.placement import Placements, PlacementSeries, placements_of_pairs
from cwide.mars.recording import ASTRAY, FINDINGS, MARK, ROLE, Role, blank
from cwide.mars.results import Survivors
from cwide.mars.rounds.pspace import PSpace, as_seen, fresh_rows, fresh_rows_of_pairs
from cwide.mars.rounds.queued import new_queues
from cwide.mars.rules import Rules
from cwide.redcode.program import Opcode, Program

_ROUNDS_AT_ONCE = 32


def _packed(programs: Sequence[Program], size: int) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Return the code of all the programs in one array, and its layout."""
    code, layout = list[int](), []
    for program in programs:
        layout.append((len(code), len(program.instructions), program.start % size))
        code += map(pack, program.instructions)
    return np.array(code, np.int64), np.array(layout, np.int64)


def play94(
    match: Match, kernel: str, rows: Placements, cancel: CancelFlag, pspace: PSpace | None
) -> Survivors:
    rules, size = match.rules, match.core_size
    code, layout = _packed(match.programs, size)
    early_tie = pspace is None or not match.uses(Opcode.STP)
    pspace = fresh_rows(match) if pspace is None else pspace
    if kernel == "duel":
        one = layout[None], pspace[None], np.array([early_tie])
        survivors: Survivors = _duels(rules, code, *one, cancel, rows[None])[0]
        return survivors
    survivors = np.empty(len(rows), np.uint64)
    machine = np.empty(size, np.int64), new_queues(match), (rules.read_limit, rules.write_limit)
    kernels.melee.run(*machine, code, layout, pspace, rules.cycles, cancel.flag, rows, survivors)
    return survivors


def play_pairs94(pairings: Pairings, rounds: range, cancel: CancelFlag) -> Survivors:
    """Play matches that need only the `duel` kernel. No round may depend on an unplayed one."""
    rules, firsts, others = pairings.rules, pairings.firsts, pairings.opponents
    programs = [*firsts, *others]
    code, layout = _packed(programs, rules.core_size)
    pairs = np.stack(np.divmod(np.arange(len(pairings)), len(others)), 1) + np.array(
        [0, len(firsts)]
    )
    reads = np.array([program.uses(Opcode.LDP) for program in programs])
    pspaces = fresh_rows_of_pairs(programs, pairs, rules)
    rows = placements_of_pairs(pairings, rounds)
    return _duels(rules, code, layout[pairs], pspaces, ~reads[pairs].any(1), cancel, rows)


def _duels(
    rules: Rules,
    code: NDArray[np.int64],
    layouts: NDArray[np.int64],
    pspaces: PSpace,
    early_ties: NDArray[np.bool_],
    cancel: CancelFlag,
    rows: Placements,
) -> Survivors:
    size, limit, survivors = rules.core_size, rules.processes, np.empty(rows.shape[:2], np.uint8)
    matches = code, layouts, pspaces, early_ties, rules.cycles
    kernels.duel.run(
        kernels.duel.new_memory(size, limit), size, limit, *matches, cancel.flag, rows, survivors
    )
    return survivors


def examine94(
    match: Match, rows: Placements, cancel: CancelFlag, pspace: PSpace | None, roles: Sequence[Role]
) -> NDArray[np.void]:
    rules, size = match.rules, match.core_size
    limits = rules.read_limit, rules.write_limit
    machine = np.empty(size, np.int64), new_queues(match), limits if any(limits) else None
    warriors = *_packed(match.programs, size), fresh_rows(match) if pspace is None else pspace
    findings, survivors = blank(len(rows), FINDINGS), np.empty(len(rows), np.uint64)
    hits, deaths = findings["hits"].copy(), findings["death"].copy()
    all_roles = np.array([Role(ASTRAY)] * (match.first_origins[-1] + 1), ROLE)
    all_roles[: len(roles)] = np.array(list(roles), ROLE)
    found = all_roles, survivors, blank(size, MARK), hits, deaths
    kernels.autopsy94.run(*machine, *warriors, rules.cycles, cancel.flag, rows, *found)
    findings["survivors"], findings["hits"], findings["death"] = survivors, hits, deaths
    return findings


def pspace_before(machine: Machine, match: Match, number: int, stop: Event | None) -> PSpace:
    """Return the p-space that the rounds before round `number` leave."""
    first = 0 if match.uses_pspace else number - 1
    pspace, series = fresh_rows(match), PlacementSeries(match, first)
    for done in range(first, number, _ROUNDS_AT_ONCE):
        if stop and stop.is_set():
            raise Interrupted
        rows = series.take(min(_ROUNDS_AT_ONCE, number - done))
        machine.play(match, done, rows, CancelFlag(), pspace)
    return as_seen(pspace)
