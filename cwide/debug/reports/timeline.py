"""The course of a round: each warrior's processes and territory over time."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cwide.debug.history import Replay
from cwide.debug.session import Session

_SAMPLES = 256
_LOOK_AHEAD = 1 << 21
"""Longer than any hill's round, so only very long custom rounds are surveyed in parts."""


_Sample = tuple[int, list[int], list[int]]


@dataclass(frozen=True)
class Timeline:
    steps: NDArray[np.int64]
    processes: NDArray[np.int64]
    """The process counts, with a row for each of `steps` and a column for each warrior."""
    territory: NDArray[np.int64]
    """The cells that each warrior owns, shaped like `processes`."""
    deaths: tuple[tuple[int, int], ...]
    """The warrior and the step of each death."""


class TimelineSampler:
    """A sampler that plays the round ahead of the session, since the future is determined too."""

    def __init__(self, session: Session) -> None:
        self._session, self._replay = session, session.side_replay()
        self._revision = session.revision
        self._replay.seek(_LOOK_AHEAD)
        self._stride = max(1, self._replay.round.step // _SAMPLES)
        self._replay.seek(0)
        self._samples = [_sample(self._replay)]

    def is_of(self, session: Session) -> bool:
        return session is self._session and session.revision == self._revision

    @property
    def behind(self) -> bool:
        round = self._replay.round
        return round.turn is not None and round.step < self._session.round.step + _LOOK_AHEAD

    def extend(self) -> Timeline:
        """Sample a bounded stretch more, if the session has come near the end of the last one."""
        round = self._replay.round
        limit = round.step + _LOOK_AHEAD
        while self.behind and round.step < limit:
            self._replay.seek(round.step + self._stride)
            self._samples.append(_sample(self._replay))
            if len(self._samples) > 2 * _SAMPLES:
                self._samples, self._stride = self._samples[::2], 2 * self._stride
        return _timeline(self._samples, self._replay)


def sample_between(session: Session, first: int, last: int) -> Timeline | None:
    """Sample a stretch of the round in detail, unless the whole timeline is fine enough for it."""
    if last - first > _LOOK_AHEAD:
        return None
    replay, samples = session.side_replay(), []
    for step in np.unique(np.linspace(first, last, _SAMPLES).astype(np.int64)).tolist():
        replay.seek(step)
        samples.append(_sample(replay))
    return _timeline(samples, replay)


def _sample(replay: Replay) -> _Sample:
    round = replay.round
    counts = round.process_counts()
    territory = np.bincount(round.stamps["owner"] + 1, minlength=len(counts) + 1)[1:]
    return round.step, counts, territory.tolist()


def _timeline(samples: list[_Sample], replay: Replay) -> Timeline:
    steps, processes, territory = map(np.array, zip(*samples, strict=True))
    return Timeline(steps, processes, territory, tuple(replay.history.deaths.items()))
