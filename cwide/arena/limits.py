"""How much the arena's tools play by default, and at most."""

from cwide.errors import CwideError
from cwide.mars.match import MatchSettings, Placement
from cwide.mars.rules import Rules, require_range

MOST_ROUNDS = 1_000_000
"""The survivors of every round are kept."""
MOST_EXAMINED = 2_000_000
"""In one autopsy, over all its opponents."""
DEFAULT_ROUNDS, DEFAULT_CHECK_ROUNDS = 200, 500
DEFAULT_CANDIDATES, MOST_CANDIDATES = 162, 1_000_000


def arena_settings(
    rules: Rules, rounds: int | None, placement: Placement | None = None
) -> MatchSettings:
    placement = placement or Placement()
    if rounds is not None:
        if placement.all_positions:
            raise CwideError("--all-positions sets the number of rounds, so leave out --rounds")
        require_range("the number of rounds", rounds, 1, MOST_ROUNDS)
    return MatchSettings.asked(rules, rounds, placement, DEFAULT_ROUNDS)


def exact_if_no_dearer(rules: Rules, rounds: int) -> MatchSettings:
    """Every position of a duel, if that takes no more than these rounds."""
    if 0 < rules.seatings <= rounds:
        return arena_settings(rules, None, Placement(all_positions=True))
    return arena_settings(rules, rounds)
