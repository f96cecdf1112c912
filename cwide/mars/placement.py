"""Where the warriors load in each round of a match, and who moves first."""

import hashlib
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from cwide.mars import kernels
from cwide.mars.match import Match, Placement
from cwide.mars.pairings import Pairings
from cwide.redcode.program import Program

Placements = NDArray[np.int32]
"""A row for each round: each warrior's first cell, and then the warrior that moves first."""

_MULTIPLIER, _MODULUS = 16807, (1 << 31) - 1
_CHECKSUM_MODES = (0, 1, 2, 3, 4, 130, 131, 132)
_SKIP_AT_ONCE = 1 << 16


def checksum(programs: Iterable[Program], skipped: int = 0) -> int:
    """Return pMARS's checksum of the code. `skipped` instructions come before these programs."""
    numbers = (
        number
        for program in programs
        for opcode, modifier, a_mode, a, b_mode, b in program.instructions
        for number in (
            8 * opcode + (modifier or 0),
            _CHECKSUM_MODES[a_mode],
            _CHECKSUM_MODES[b_mode],
            a,
            b,
        )
    )
    return sum(number ^ counter for counter, number in enumerate(numbers, 5 * skipped))


@lru_cache(1 << 14)
def scrambled(*numbers: int) -> int:
    """Return the generator's state for the seed, so that close seeds give unrelated series."""
    digest = hashlib.sha256(" ".join(map(str, numbers)).encode()).digest()
    return 1 + int.from_bytes(digest[:8]) % (_MODULUS - 1)


def first_state(match: Match) -> int:
    chosen = _chosen_state(match.placement, match.spans[0])
    return checksum(match.programs) * _MULTIPLIER % _MODULUS if chosen is None else chosen


def _chosen_state(placement: Placement, distance: int) -> int | None:
    if placement.seed is not None:
        return scrambled(placement.seed)
    if placement.fixed is not None:
        return max(placement.fixed - distance, 0) * (1 + placement.all_positions)
    return None


class PlacementSeries:
    """The placements of a match, handed out round by round."""

    def __init__(self, match: Match, first: int = 0) -> None:
        self._match, self._warriors = match, len(match.programs)
        self._state = np.array([[first_state(match), 0, 0]], np.int64)
        self._distance, self._slots = match.spans[0], match.positions
        if self._warriors > 2:
            self._distance = max(match.spans)
            self._slots = match.rules.core_size - 2 * self._distance + 1
        self._unplayed = np.empty(2 * self._slots * match.placement.all_positions, np.int32)
        for skipped in range(0, first, _SKIP_AT_ONCE):
            self.take(min(_SKIP_AT_ONCE, first - skipped))

    def take(self, count: int) -> Placements:
        rows = np.zeros((count, self._warriors + 1), np.int32)
        if self._match.placement.addresses is not None:
            rows[:, :-1] = self._match.placement.addresses
        elif self._warriors > 1:
            kernels.placing.run(
                self._state, self._unplayed, self._distance, self._slots, 0, rows[None]
            )
        return rows


def placements(match: Match, first: int, count: int) -> Placements:
    return PlacementSeries(match, first).take(count)


def placements_of_pairs(pairings: Pairings, rounds: range) -> Placements:
    """Return the placements of each pair, where the distance alone keeps two warriors apart."""
    rules, firsts = pairings.rules, pairings.firsts
    states = np.zeros((len(firsts), len(pairings.opponents), 3), np.int64)
    chosen = [_chosen_state(placement, rules.distance) for placement in pairings.placements]
    if None in chosen:
        lengths = [len(program.instructions) for program in firsts]
        after = {n: [checksum([other], n) for other in pairings.opponents] for n in set(lengths)}
        sums = np.array([after[n] for n in lengths]) + [[checksum([own])] for own in firsts]
        states[..., kernels.placing.SEED] = sums % _MODULUS * _MULTIPLIER % _MODULUS
    else:
        states[..., kernels.placing.SEED] = np.array(chosen)
    unplayed = np.empty(rules.seatings * pairings.placements[0].all_positions, np.int32)
    rows = np.empty((len(pairings), len(rounds), 3), np.int32)
    slots = rules.seatings // 2
    kernels.placing.run(states.reshape(-1, 3), unplayed, rules.distance, slots, rounds.start, rows)
    return rows
