"""A round that the arena hands to the debugger."""

from dataclasses import dataclass

from cwide.anatomy.model import Moment
from cwide.debug.reports.prose import StepLink
from cwide.mars.match import Match


@dataclass(frozen=True)
class OpenedRound:
    match: Match
    number: int = 0
    moment: StepLink | None = None
    """The step at which to open the round, if not at its start."""
    offset: int | None = None
    """The instruction of the first warrior to show in the editor, such as the one that was hit."""
    by_offset: int | None = None
    """The instruction of the second warrior that hit it."""
    alone: Moment | None = None
    """For a run of the anatomy, what is planted in the core and in p-space before it starts."""
