"""Rounds to play, and how they are cut and packed into batches of about equal work."""

from collections import deque
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from cwide.mars.machine import CancelFlag, PSpace
from cwide.mars.match import Match
from cwide.mars.placement import Placements, PlacementSeries
from cwide.mars.results import Survivors
from cwide.mars.rounds.pspace import fresh_rows

_BATCH_WORK = 1 << 26
"""A few tenths of a second: long against the cost of sending it, short to lose or wait for."""
_MOST_ROUNDS, _MOST_PIECES, _LEAST_SHARE = 4096, 128, 64


@dataclass(frozen=True)
class Job:
    match: Match
    rounds: range

    @staticmethod
    def whole(match: Match) -> "Job":
        return Job(match, range(match.rounds))


@dataclass(frozen=True)
class Piece:
    """Successive rounds of a match, with all that an executor needs to play them."""

    match: Match
    first: int
    placements: Placements
    pspace: PSpace | None
    """Only where it links the rounds."""


PieceResult = tuple[Survivors, PSpace | None]


def round_work(match: Match) -> int:
    """The instructions of the longest round, and the cells to clear for it."""
    return match.machine.longest_round(len(match.programs)) + match.core_size


def play_batch(batch: Sequence[Piece], cancel: CancelFlag) -> list[PieceResult]:
    results = []
    for piece in batch:
        match = piece.match
        survivors = match.machine.play(match, piece.first, piece.placements, cancel, piece.pspace)
        narrowest = np.min_scalar_type((1 << len(match.programs)) - 1).newbyteorder("<")
        results.append((survivors.astype(narrowest), piece.pspace))
    return results


class OpenJob:
    """A job that is being handed out. Linked rounds go from the first on, a piece at a time."""

    def __init__(self, key: Hashable, job: Job) -> None:
        self.key, self.job = key, job
        self.linked = job.match.reads_pspace
        self.pspace = fresh_rows(job.match) if self.linked else None
        self.left = range(0 if self.linked else job.rounds.start, job.rounds.stop)
        self._series = PlacementSeries(job.match, self.left.start)

    def take(self, most: int) -> Piece:
        rounds, self.left = self.left[:most], self.left[most:]
        return Piece(self.job.match, rounds.start, self._series.take(len(rounds)), self.pspace)


class JobQueue:
    """Draws jobs only as they are needed, so there may be millions."""

    def __init__(self, jobs: Iterable[tuple[Hashable, Job]], rounds: int) -> None:
        self._unopened = (OpenJob(key, job) for key, job in jobs)
        self._open: deque[OpenJob] = deque()
        self._rounds_left = rounds

    def next_batch(self, threads: int) -> list[tuple[OpenJob, Piece]]:
        """Empty if nothing can be played now. They shrink near the end, to finish together."""
        batch: list[tuple[OpenJob, Piece]] = []
        share = self._rounds_left if threads == 1 else self._rounds_left // (2 * threads)
        taken = 0
        while job := self._open.popleft() if self._open else next(self._unopened, None):
            most = max(min(_BATCH_WORK // round_work(job.job.match), _MOST_ROUNDS), 1)
            room = max(max(min(most, share), most // _LEAST_SHARE) - taken, 1)
            piece = job.take(most if job.linked else room)
            batch.append((job, piece))
            taken += len(piece.placements)
            if job.left and not job.linked:
                self._open.appendleft(job)
            if len(piece.placements) >= room or len(batch) == _MOST_PIECES:
                break
        self._rounds_left -= taken
        return batch

    def resume(self, job: OpenJob, pspace: PSpace | None) -> None:
        """A piece of `job` is done, and has left this p-space."""
        if job.linked and job.left:
            job.pspace = pspace
            self._open.append(job)
