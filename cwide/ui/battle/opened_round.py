"""A round that the arena hands to the debugger."""

from dataclasses import dataclass

from cwide.debug.reports.prose import StepLink
from cwide.mars.match import Match


@dataclass(frozen=True)
class OpenedRound:
    match: Match
    number: int = 0
    moment: StepLink | None = None
    """Where to open it, if not at its start."""
    line: int | None = None
    """Of the first warrior, which was hit at that moment."""
    by_line: int | None = None
    """Of the second, which hit it."""
