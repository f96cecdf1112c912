"""Play one round from its start, and take snapshots of it on the way."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cwide.debug.edits import Edit
from cwide.debug.names import CellRange
from cwide.debug.reports.colours import SCHEMES, CoreColours
from cwide.debug.scoreboard import outcome
from cwide.debug.session import FOREVER, Session
from cwide.debug.snapshot import Snapshot
from cwide.mars.match import Match
from cwide.mars.rules import noted_overrides
from cwide.progress import ProgressMeter

_FEWEST_FRAMES = 30
_MOST_CELLS_PAINTED = 24_000_000
"""A large core gets fewer frames, so that recording it takes no longer."""
_MOST_CELLS_CHANGED = 1_500_000
"""A very long round gets fewer frames, so that its file stays small."""
_CELLS_CHANGED_BY_A_STEP = 3
_CLOSING_STEPS = 16
"""The last steps of a round each get a frame, to show how it was decided."""


@dataclass(frozen=True)
class ReplayRequest:
    """A round and how to show it. It shares nothing with a live session."""

    match: Match
    round: int = 0
    edits: Mapping[int, Sequence[Edit]] = field(default_factory=dict)
    steps: int | None = None
    """The replay stops after this many steps, or else at the end of the round."""
    cells: CellRange | None = None
    scheme: str = "owner"
    inputs: tuple[Path | None, ...] = ()
    """The files in use, which the replay must not replace."""

    @staticmethod
    def of(
        session: Session,
        steps: int | None = None,
        cells: CellRange | None = None,
        scheme: str = "owner",
        inputs: Sequence[Path | None] = (),
    ) -> "ReplayRequest":
        edits = {number: tuple(made) for number, made in session.edits.items()}
        return ReplayRequest(session.match, session.number, edits, steps, cells, scheme, (*inputs,))


class Recording:
    """A round to record. Making one plays the round once, to learn its length and its end."""

    def __init__(self, request: ReplayRequest, meter: ProgressMeter) -> None:
        self.match, self._meter = request.match, meter
        self._scheme = SCHEMES[request.scheme]
        size = self.match.core_size
        self.addresses = (request.cells or CellRange(0, size - 1)).addresses(size)
        edits = {number: list(made) for number, made in request.edits.items()}
        self._session = Session(self.match, interrupt=meter.stop, edits=edits)
        self._session.go_to_round(request.round)  # This scores the rounds before it.
        self.first = Snapshot.of(self._session)
        self._session.go_to(FOREVER if request.steps is None else request.steps)
        self.last = Snapshot.of(self._session)
        self.deaths = dict(self._session.history.deaths)
        """The step at which each warrior dies, if it does."""

    @property
    def title(self) -> str:
        return " against ".join(self.match.names)

    @property
    def subtitle(self) -> str:
        rules = self.match.rules
        return (
            f"Round {self.last.round + 1:,} of {self.match.rounds:,}, "
            f"under the {rules.name} rules{noted_overrides(rules)}"
        )

    @property
    def ending(self) -> str:
        if self.last.turn:
            return "The round goes on"
        alive = [warrior for warrior, queue in enumerate(self.last.queues) if len(queue.ids)]
        return outcome(self.match.names, alive)

    def colours(self, snapshot: Snapshot) -> CoreColours:
        return self._scheme.paint(snapshot)

    def frames(self, most: int) -> Iterator[Snapshot]:
        """Yield at most `most` snapshots, from the loading to the last step."""
        size, last = self.match.core_size, self.last.step
        affordable = _MOST_CELLS_PAINTED // size
        if last * _CELLS_CHANGED_BY_A_STEP > _MOST_CELLS_CHANGED:
            affordable = _MOST_CELLS_CHANGED // size
        steps = frame_steps(last, min(most, max(affordable, _FEWEST_FRAMES)))
        self._meter.begin("Recording", len(steps), "frames")
        for step in steps:
            self._session.go_to(step)
            yield Snapshot.of(self._session)
            self._meter.advance(1)


def frame_steps(last: int, most: int) -> list[int]:
    """Choose the steps to show. The gaps begin at one step and grow, since openings are quick."""
    if last < most:
        return list(range(last + 1))
    closing = min(_CLOSING_STEPS, most // 8)
    spread, end = most - closing - 1, last - closing
    # Each frame advances by one step, and by its share of the rest on a square law.
    opening = [frame + (end - spread) * frame**2 // spread**2 for frame in range(spread)]
    return [*opening, *range(end, last + 1)]
