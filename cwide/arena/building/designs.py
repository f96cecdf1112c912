"""The recipes that a search for a warrior has tried, and its result."""

import math
from dataclasses import dataclass

from cwide.arena.estimate import Estimate
from cwide.arena.roster import Entrant
from cwide.arena.search.heats import Trial, ranked
from cwide.mars.rules import Rules
from cwide.wording import counted

_ROUND_SPREAD = 130
"""The standard deviation of the score of a single round."""


def cautious_score(trial: Trial) -> float:
    """Return the score less one standard error, so that a few lucky rounds count for little."""
    return trial.score - _ROUND_SPREAD / math.sqrt(trial.rounds)


@dataclass(frozen=True)
class Design:
    """One recipe, with all the constants that have been tried in it."""

    parts: tuple[str, ...]
    constants: tuple[str, ...]
    """The names of the values of each trial."""
    trials: tuple[Trial, ...]

    def __str__(self) -> str:
        return " + ".join(self.parts)

    @property
    def best(self) -> Trial:
        return ranked(self.trials)[0]

    def values_of(self, trial: Trial) -> dict[str, int]:
        return dict(zip(self.constants, trial.values or (), strict=True))


@dataclass(frozen=True)
class BuildState:
    designs: tuple[Design, ...] = ()
    batches: int = 0
    refused: int = 0
    """How many candidates the anatomy found broken. They played no round."""

    @property
    def tried(self) -> int:
        return sum(len(design.trials) for design in self.designs)

    @property
    def ranking(self) -> list[Design]:
        """Sort the designs by how far their best candidate got, and then by its points."""
        return sorted(self.designs, key=lambda design: (-design.best.rounds, -design.best.points))


@dataclass(frozen=True)
class BuildResult:
    rules: Rules
    seed: int
    state: BuildState
    design: Design
    trial: Trial
    warrior: Entrant
    training: int
    held_out: int
    """The numbers of opponents that steered the search, and of those that it never met."""
    score: Estimate
    """The score against the opponents in training, on placements that the search never saw."""
    held_out_score: Estimate | None
    """This is None if there were too few opponents to hold any out."""
    defence: str = ""
    """Why the output file keeps the warrior that it had. It is empty if it has this one."""

    @property
    def effort(self) -> str:
        state = self.state
        broken = f" The anatomy rejected {state.refused:,} more." if state.refused else ""
        return (
            f"Tried {counted(state.tried, 'candidate')} of "
            f"{counted(len(state.designs), 'recipe')}.{broken} The best is {self.design}."
        )

    @property
    def conclusion(self) -> str:
        known = (
            f"It scores {self.score} on unseen placements against the "
            f"{counted(self.training, 'opponent')} of the search"
        )
        if not self.held_out_score:
            return f"{known}. There were too few opponents to keep some for a test."
        return (
            f"{known}, and {self.held_out_score} against "
            f"{counted(self.held_out, 'opponent')} that it never met."
        )
