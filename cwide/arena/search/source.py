"""What a tool supplies to the search."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from cwide.arena.formats.searches import Checkpoint
from cwide.arena.search.course import Course
from cwide.arena.search.race import Candidate
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.progress import ProgressMeter
from cwide.redcode.program import Program
from cwide.stored import StoredFormat

State = TypeVar("State")
OwnCandidate = TypeVar("OwnCandidate", bound=Candidate)


class Leader(NamedTuple):
    text: str
    program: Program


class CandidateSource(ABC, Generic[State, OwnCandidate]):
    """A maker of candidates. Its state is a frozen record, which decides the next batch."""

    stored: ClassVar[StoredFormat[Checkpoint[Any]]]
    activity: ClassVar[str]
    """What the progress bar says, such as "Evolving"."""
    keeps_short_batches: ClassVar[bool] = True
    """If this is False, a search that is resumed ends exactly as one that was never stopped."""
    has_final: ClassVar[bool] = False
    """If this is True, the leader is provisional until the request calls `Search.conclude`."""

    course: Course
    batch_size: int
    key: str
    """A hash of the player's inputs. A search resumes only if it matches."""
    method: str
    """A hash of the source's own constants. If it differs, the candidates are scored anew."""

    @abstractmethod
    def begin(self, scheduler: Scheduler) -> State: ...

    @abstractmethod
    def restore(self, stored: object) -> State:
        """Make a state of the stored one, or raise `ValueError` if that is damaged."""

    @abstractmethod
    def rescore(self, state: State, scheduler: Scheduler) -> State:
        """Score on today's course what another method has found."""

    @abstractmethod
    def tried(self, state: State) -> int: ...

    @abstractmethod
    def propose(self, state: State, count: int, meter: ProgressMeter) -> Sequence[OwnCandidate]:
        """Return up to so many new candidates. The search ends if there are none."""

    @abstractmethod
    def accept(self, state: State, batch: Sequence[OwnCandidate], scheduler: Scheduler) -> State:
        """Take in the batch that was last proposed, now that it has raced."""

    @abstractmethod
    def leader(self, state: State) -> Leader: ...
