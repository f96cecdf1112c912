"""A match: who fights, by which rules, how often and where."""

from dataclasses import dataclass

from cwide.mars.rules import Rules
from cwide.redcode.program import Program


@dataclass(frozen=True)
class Placement:
    """Where the warriors load. With nothing set, the series starts from their code's checksum."""

    seed: int | None = None
    """Any number; the same seed gives the same series."""
    fixed: int | None = None
    """pMARS's `-F`: the second warrior's address in the first round."""
    addresses: tuple[int, ...] | None = None
    """Each warrior's first cell, in every round."""
    all_positions: bool = False
    """pMARS's `-P`: no placement and starting order comes twice before all have come once."""


@dataclass(frozen=True)
class Match:
    programs: tuple[Program, ...]
    rules: Rules
    rounds: int = 1
    placement: Placement = Placement()
