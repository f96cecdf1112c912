"""Rounds to play, and how they are cut and packed into batches of about equal work."""

import threading
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from cwide.mars.match import Match
from cwide.mars.scheduling.play import independent, outcomes

Masks = NDArray[np.unsignedinteger]
"""For each round, bit w says that warrior w survived."""
Key = TypeVar("Key", bound=Hashable)

_BATCH_TURNS = 1 << 26
"""A few tenths of a second: long against the cost of sending it, short to lose or wait for."""
_LEAST_SHARE = 64
_MOST_PIECES = 128


@dataclass(frozen=True)
class Job:
    match: Match
    rounds: range

    @staticmethod
    def whole(match: Match) -> "Job":
        return Job(match, range(match.rounds))


def mask_type(match: Match) -> np.dtype[np.unsignedinteger]:
    return np.min_scalar_type((1 << len(match.programs)) - 1).newbyteorder("<")


def play_batch(batch: Sequence[Job], stop: threading.Event | None = None) -> list[Masks]:
    return [
        outcomes(job.match, job.rounds.start, len(job.rounds), stop).astype(mask_type(job.match))
        for job in batch
    ]


@dataclass(frozen=True)
class Piece:
    key: Hashable
    whole: Job
    part: Job


def batches(jobs: Iterable[tuple[Key, Job]], rounds: int, threads: int) -> Iterator[list[Piece]]:
    """`rounds` is the sum over `jobs`. Batches shrink near the end, so threads finish together."""
    batch: list[Piece] = []
    room = 0
    for key, job in jobs:
        match, left = job.match, job.rounds
        while left:
            if not batch:
                most = _BATCH_TURNS // (match.rules.cycles * len(match.programs))
                room = max(min(most, rounds // (2 * threads)), most // _LEAST_SHARE, 1)
            part = left[:room] if len(left) > room and independent(match) else left
            batch.append(Piece(key, job, Job(match, part)))
            left, room, rounds = left[len(part) :], room - len(part), rounds - len(part)
            if room <= 0 or len(batch) == _MOST_PIECES:
                yield batch
                batch = []
    if batch:
        yield batch
