"""Rounds to play, and how they are cut and packed into batches of about equal work."""

from collections import deque
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cwide.mars.machine import CancelFlag
from cwide.mars.machines import machine_for
from cwide.mars.match import Match
from cwide.mars.pairings import Pairings
from cwide.mars.placement import Placements, PlacementSeries
from cwide.mars.recording import Role
from cwide.mars.rounds.pspace import PSpace, fresh_rows
from cwide.mars.rounds.unrecorded94 import play_pairs94
from cwide.redcode.program import Opcode

_BATCH_WORK = 1 << 26
"""A batch takes a few tenths of a second: far longer than sending it, but little to lose."""
_MOST_ROUNDS, _MOST_PIECES, _LEAST_SHARE = 4096, 128, 64


@dataclass(frozen=True)
class Job:
    match: Match
    rounds: range
    examined: bool = False
    """The job gives the `FINDINGS` of each round, and not only its survivors."""
    roles: tuple[Role, ...] = ()
    """The parts of the warrior that is examined."""

    @staticmethod
    def whole(match: Match) -> "Job":
        return Job(match, range(match.rounds))


RoundResults = NDArray[Any]
"""The `Survivors` or the `FINDINGS` of some rounds."""
PieceResult = tuple[RoundResults, PSpace | None]


@dataclass(frozen=True)
class MatchPiece:
    """Successive rounds of a match."""

    match: Match
    first: int
    placements: Placements
    pspace: PSpace | None
    """The p-space to start from, if it links the rounds."""
    examined: bool
    roles: tuple[Role, ...] = ()

    def play(self, cancel: CancelFlag) -> PieceResult:
        match, machine = self.match, machine_for(self.match.rules)
        arguments = match, self.first, self.placements, cancel, self.pspace
        if self.examined:
            return machine.examine(*arguments, self.roles), self.pspace
        narrowest = np.min_scalar_type((1 << len(match.programs)) - 1).newbyteorder("<")
        return machine.play(*arguments).astype(narrowest), self.pspace


@dataclass(frozen=True)
class PairsPiece:
    """Short matches, which are all played in one call of a kernel."""

    pairings: Pairings
    rounds: range

    def play(self, cancel: CancelFlag) -> PieceResult:
        return play_pairs94(self.pairings, self.rounds, cancel), None


Piece = MatchPiece | PairsPiece
"""Some rounds, with all that an executor needs to play them."""


def round_work(match: Match) -> int:
    """Measure a round's work as the most instructions that it can run, plus the cells to clear."""
    return machine_for(match.rules).longest_round(len(match.programs)) + match.core_size


def play_batch(batch: Sequence[Piece], cancel: CancelFlag) -> list[PieceResult]:
    return [piece.play(cancel) for piece in batch]


class OpenJob:
    """A job that is being handed out. Linked rounds go from the first on, a piece at a time."""

    def __init__(self, key: Hashable, job: Job) -> None:
        self.key, self.job = key, job
        self.linked = job.match.reads_pspace
        self.pspace = fresh_rows(job.match) if self.linked else None
        self.left = range(0 if self.linked else job.rounds.start, job.rounds.stop)
        self._series = PlacementSeries(job.match, self.left.start)

    def take(self, most: int) -> MatchPiece:
        rounds, self.left = self.left[:most], self.left[most:]
        rows = self._series.take(len(rounds))
        job = self.job
        return MatchPiece(job.match, rounds.start, rows, self.pspace, job.examined, job.roles)


class JobQueue:
    """A queue that draws jobs only as they are needed, so there may be millions."""

    def __init__(self, jobs: Iterable[tuple[Hashable, Job]], rounds: int) -> None:
        self._unopened = (OpenJob(key, job) for key, job in jobs)
        self._open: deque[OpenJob] = deque()
        self._rounds_left = rounds

    def next_batch(self, threads: int) -> list[tuple[OpenJob, MatchPiece]]:
        """Return the pieces to play now, if any. The last batches shrink, to finish together."""
        batch: list[tuple[OpenJob, MatchPiece]] = []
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
        """Let `job` go on from the p-space that its last piece left."""
        if job.linked and job.left:
            job.pspace = pspace
            self._open.append(job)


def brief_rounds(pairings: Pairings) -> range | None:
    """Return the rounds of a match, if `PairsPiece`s can play them and they are too few to cut."""
    rules, sample = pairings.rules, pairings.match(0)
    rounds = pairings.rounds or range(rules.seatings)
    fits = rules.distance and sample.placement.addresses is None
    if not fits or machine_for(sample.rules).match_kernel(2) != "duel":
        return None
    if rounds.start and any(p.uses(Opcode.LDP) for p in (*pairings.firsts, *pairings.opponents)):
        return None
    return rounds if len(rounds) * round_work(sample) <= _BATCH_WORK // 4 else None


def cut_pairs(
    pairings: Pairings, rounds: range, threads: int
) -> Iterator[tuple[tuple[slice, slice], PairsPiece]]:
    """Yield pieces with their rows and columns. The last ones shrink, to finish together."""
    work, width = len(rounds) * round_work(pairings.match(0)), len(pairings.opponents)
    most, least, done = _BATCH_WORK // work, _BATCH_WORK // _LEAST_SHARE // work + 1, 0
    while left := len(pairings) - done:
        count = min(most, max(left if threads == 1 else left // (2 * threads), least))
        row, column = divmod(done, width)
        height = 1 if column else max(count // width, 1)
        rows, columns = slice(row, row + height), slice(column, column + count)
        part = pairings.rows(rows).columns(columns)
        done += len(part)
        yield (rows, columns), PairsPiece(part, rounds)
