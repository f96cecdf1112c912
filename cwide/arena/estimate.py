"""Scores with their 95% confidence intervals."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cwide.arena.tally import WIN

Points = NDArray[np.int16]

_FEWEST_ROUNDS = 4
_Z = 1.959964


@dataclass(frozen=True)
class Estimate:
    value: float
    margin: float | None
    """Half the interval: 0 for an exact value, None where the rounds cannot tell."""

    @property
    def beyond_noise(self) -> bool:
        return self.margin is not None and abs(self.value) > self.margin

    def __format__(self, sign: str) -> str:
        """Format the estimate. The format `+` shows the sign of a difference."""
        return f"{self.value:{sign}.1f}" + (f" ± {self.margin:.1f}" if self.margin else "")


def estimate(points: Sequence[Points], weights: Sequence[float] = ()) -> Estimate:
    """Estimate the mean over opponents, each of which has played the same number of rounds.

    The n-th rounds against all opponents make one sample, since they may share a position.
    """
    rounds = len(points[0])
    samples, weights = np.zeros(rounds), weights or [1] * len(points)
    for row, weight in zip(points, weights, strict=True):
        samples += float(weight) * row
    samples /= sum(weights)
    if rounds < _FEWEST_ROUNDS:
        return Estimate(float(samples.mean()), None)
    # One round that went the other way is added, or a clean sweep would claim to be exact.
    squares = samples.var() * rounds + (WIN / len(points)) ** 2
    margin = _student(rounds - 1) * math.sqrt(squares / (rounds - 1) / rounds)
    return Estimate(float(samples.mean()), margin)


def _student(freedom: int) -> float:
    """Return the 97.5% point of Student's t, by its expansion around the normal distribution."""
    z = _Z
    return (
        z
        + (z**3 + z) / (4 * freedom)
        + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
        + (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / (384 * freedom**3)
    )


def verdict(difference: Estimate) -> str:
    if difference.margin is None:
        return "these rounds cannot tell which is better"
    if not difference.beyond_noise:
        return "within the noise" if difference.margin else "exactly as good"
    word = "better" if difference.value > 0 else "worse"
    return f"{word}, beyond the noise" if difference.margin else f"{word}, over all positions"
