"""What all the matches of a run have in common."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cwide.arena.roster import Entrant
from cwide.mars.match import Match, Placement
from cwide.mars.rules import Rules, noted_overrides, require_range
from cwide.redcode.target import Target
from cwide.wording import counted

MOST_ROUNDS = 1_000_000
DEFAULT_ROUNDS = 200


@dataclass(frozen=True)
class Terms:
    rules: Rules
    rounds: int = DEFAULT_ROUNDS
    """All positions take as many rounds as they need, whatever this says."""
    placement: Placement = Placement()  # noqa: RUF009

    def __post_init__(self) -> None:
        require_range("the number of rounds", self.rounds, 1, MOST_ROUNDS)

    @property
    def exact(self) -> bool:
        return self.placement.all_positions

    def target(self, warriors: int = 2) -> Target:
        return self.rules.target(warriors, self.rules.seatings if self.exact else self.rounds)

    def match(self, entrants: Sequence[Entrant]) -> Match:
        programs = tuple(entrant.program for entrant in entrants)
        match = Match(programs, self.rules, self.rounds, self.placement)
        return replace(match, rounds=2 * match.positions) if self.exact else match

    def __str__(self) -> str:
        rounds = "all positions" if self.exact else counted(self.rounds, "round")
        return f"{self.rules.name} rules{noted_overrides(self.rules)}, {rounds}"
