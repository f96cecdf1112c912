"""Where a run is heading, and why it stopped."""

from dataclasses import dataclass
from enum import Enum, auto

from cwide.debug.breakpoints import Breakpoint
from cwide.redcode.source import SourceLine


@dataclass(frozen=True)
class RunGoal:
    """The place that a run is heading for. By default it is a breakpoint or the round's end."""

    step: int | None = None
    warrior: int | None = None
    """Stop before this warrior's next turn."""
    process: int | None = None
    cursor: Breakpoint | None = None
    """A breakpoint for this run only."""
    through_rounds: bool = False

    @property
    def open_ended(self) -> bool:
        return self.step is None and self.warrior is None and self.process is None


class StopReason(Enum):
    START = auto()
    ARRIVED = auto()
    PAUSED = auto()
    BREAKPOINT = auto()
    WATCHPOINT = auto()
    ROUND_OVER = auto()


@dataclass(frozen=True)
class Stop:
    reason: StopReason
    round: int
    step: int
    cause: str
    address: int | None = None
    """The cell that the stop is about."""
    culprit: SourceLine | None = None
    """The line whose copy set off a watchpoint."""
    warrior: int | None = None
    """The warrior that was being stepped, or that set off the breakpoint."""

    def __str__(self) -> str:
        if self.reason is StopReason.START:
            return f"Round {self.round + 1} is ready: {self.cause}"
        if self.reason is StopReason.ROUND_OVER:
            return f"Round {self.round + 1} ended at step {self.step:,}: {self.cause}"
        return f"Paused at step {self.step:,}: {self.cause}"
