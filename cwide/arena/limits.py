"""How much the arena's tools play by default, and at most."""

from cwide.errors import CwideError
from cwide.mars.match import MatchSettings, Placement
from cwide.mars.rules import Rules, require_range

MOST_ROUNDS = 1_000_000
"""The rounds are limited because the survivors of every round are kept."""
MOST_EXAMINED = 2_000_000
"""The most rounds in one autopsy, over all its opponents."""
DEFAULT_ROUNDS, DEFAULT_CHECK_ROUNDS = 200, 500
DEFAULT_CANDIDATES, MOST_CANDIDATES = 162, 1_000_000


def arena_settings(
    rules: Rules, rounds: int | None, placement: Placement | None = None, duels: bool = True
) -> MatchSettings:
    """Unless a placement is chosen, duels play every position where that takes no more rounds."""
    placement = placement or Placement()
    if placement.all_positions:
        if rounds is not None:
            raise CwideError("--all-positions sets the number of rounds, so leave out --rounds")
        return MatchSettings(rules, None, placement)
    rounds = DEFAULT_ROUNDS if rounds is None else rounds
    require_range("the number of rounds", rounds, 1, MOST_ROUNDS)
    if duels and placement == Placement() and rules.seatings <= rounds:
        return MatchSettings(rules, None, Placement(all_positions=True))
    return MatchSettings(rules, rounds, placement)
