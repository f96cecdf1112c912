"""The state and the result of a tuning."""

from dataclasses import dataclass

from cwide.arena.constants.marks import Constant
from cwide.arena.estimate import Estimate, verdict
from cwide.arena.scoring import Benchmark
from cwide.arena.search.heats import Trial, Values


@dataclass(frozen=True)
class TuningState:
    trials: tuple[Trial, ...]
    batches: int = 0
    passed_over: tuple[Values, ...] = ()
    """Values that gave no new code."""
    refused: int = 0
    """The number of `passed_over` values that gave no working warrior."""


@dataclass(frozen=True)
class TuningResult:
    constants: tuple[Constant, ...]
    check: Benchmark
    """The best candidate against the original, on positions that the search never saw."""
    trials: tuple[Trial, ...]
    """Every candidate, the original too, with the best first."""
    refused: int
    followers: tuple[tuple[Constant, str], ...]
    """Each constant that follows others, with its value in the best candidate."""
    delivery: str = ""
    """A sentence that says what was written to the output file."""

    @property
    def best(self) -> Trial:
        return self.trials[0]

    @property
    def tried(self) -> int:
        return len(self.trials) - 1

    @property
    def gain(self) -> Estimate | None:
        """This is None if no candidate beat the original even in the search."""
        return self.check.total.difference

    @property
    def improves(self) -> bool:
        return self.gain is not None and self.gain.value > 0 and self.gain.beyond_noise

    @property
    def values(self) -> Values | None:
        return self.best.values if self.gain else None

    @property
    def changes(self) -> list[tuple[Constant, int | None]]:
        """Each constant with its best value, which is None if no candidate beat the original."""
        values = self.values or [None] * len(self.constants)
        followers = [(one, int(value) if self.values else None) for one, value in self.followers]
        return [*zip(self.constants, values, strict=True), *followers]

    @property
    def effort(self) -> str:
        refused = (
            f" ({self.refused:,} more did not assemble or were broken)" if self.refused else ""
        )
        best = f"the best scored {self.best.score:.1f} in the search"
        return f"Tried {self.tried:,} candidates{refused}; {best}."

    @property
    def conclusion(self) -> str:
        now = self.check.total.score
        if not (self.gain and self.check.earlier):
            return f"None of {self.tried:,} candidates beat the original, which scores {now}."
        before = self.check.earlier.total.score.value
        return (
            f"On unseen placements the score goes from {before:.1f} to {now.value:.1f}: "
            f"{self.gain:+}, {verdict(self.gain)}."
        )
