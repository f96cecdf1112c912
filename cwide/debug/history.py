"""Moving through one round in both directions: going back is replaying from a checkpoint."""

from bisect import bisect_right
from threading import Event

from cwide.debug.edits import Change, Edit
from cwide.errors import Interrupted
from cwide.mars.machines import machine_for
from cwide.mars.match import Match
from cwide.mars.recording import Halt, Traps
from cwide.mars.rounds.recorded import Round, RoundState

MEMORY_BUDGET = 128 << 20
_MOST_CHECKPOINTS, _RECENT_STEPS = 512, 1 << 13
_SPARSE_SPACING = 1 << 20
LONGEST_SLICE = 1 << 19
"""A kernel call lasts at most this many steps, so that an interruption is seen soon."""


def death_traps(match: Match) -> Traps:
    """Return the traps that every run needs, so that the history learns of each death."""
    traps = Traps.none(match.core_size, match.first_origins[-1], match.rules.processes)
    traps.counts[0] = True
    return traps


class RoundHistory:
    """A round's checkpoints, edits and deaths."""

    def __init__(self, start: Round, edits: list[Edit]) -> None:
        self.edits = edits
        self.deaths: dict[int, int] = {}
        """The step at which each warrior dies, as far as the round has been played."""
        self.checkpoints: dict[int, RoundState] = {0: start.save()}
        self.spacing = max(1 << 15, 2 * len(start.cells))

    def edits_at(self, step: int) -> list[Change]:
        return [edit.change for edit in self.edits if edit.step == step]

    def next_landmark(self, step: int) -> int:
        """Return the first step after `step` with an edit to make or a checkpoint to take."""
        due = (step // self.spacing + 1) * self.spacing
        index = bisect_right(self.edits, step, key=lambda edit: edit.step)
        return min(due, self.edits[index].step) if index < len(self.edits) else due

    def checkpoint_before(self, step: int) -> int:
        return max(taken for taken in self.checkpoints if taken <= step)

    def keep(self, round: Round) -> None:
        self.checkpoints[round.step] = round.save()
        while len(self.checkpoints) > 1 and self._over_budget():
            if all(step % self.spacing == 0 for step in self.checkpoints):
                self.spacing *= 2
            self.checkpoints = {
                step: state for step, state in self.checkpoints.items() if step % self.spacing == 0
            }

    def _over_budget(self) -> bool:
        """Whether the checkpoints take too much memory. Each grows with the number of processes."""
        states = self.checkpoints.values()
        size = sum(part.nbytes for state in states for part in state.values())
        return size > MEMORY_BUDGET or len(states) > _MOST_CHECKPOINTS

    def branch(self, round: Round, change: Change) -> None:
        """Record a change just made, and forget the future that it undoes."""
        now = round.step
        self.edits[:] = [*(edit for edit in self.edits if edit.step <= now), Edit(now, change)]
        self.deaths = {warrior: step for warrior, step in self.deaths.items() if step <= now}
        self.checkpoints = {step: state for step, state in self.checkpoints.items() if step < now}
        self.keep(round)


class Replay:
    """A position in a history. Several can share one, each with a round of its own."""

    def __init__(self, match: Match, round: Round, history: RoundHistory, interrupt: Event) -> None:
        self.round, self.history = round, history
        self._machine, self._interrupt = machine_for(match.rules), interrupt
        self._deaths_only = death_traps(match)
        self._recent: tuple[int, RoundState] | None = None
        """A spare checkpoint, for stepping back again where the others are far apart."""

    def run(self, steps: int, traps: Traps | None = None, in_passing: bool = False) -> Halt:
        """Run one slice of at most `steps`. The round must not be over.

        A round that is played `in_passing` will probably never be looked at again, so it gets few
        checkpoints. Going back in it makes those that are missing.
        """
        if self._interrupt.is_set():
            raise Interrupted
        round, history = self.round, self.history
        landmark = history.next_landmark(round.step)
        steps = min(steps, landmark - round.step, LONGEST_SLICE)
        halt = round.run(steps, traps or self._deaths_only)
        if halt.counted:
            for warrior, count in enumerate(round.process_counts()):
                if count == 0:
                    history.deaths.setdefault(warrior, round.step)
        if round.step == landmark:
            for change in history.edits_at(landmark):
                change.apply(self._machine, round)
            if landmark % history.spacing == 0:
                gap = landmark - history.checkpoint_before(landmark)
                if gap > (_SPARSE_SPACING if in_passing else 0):
                    history.keep(round)
        return halt

    def seek(self, step: int) -> None:
        """Go to `step`, or to the end of the round if that comes first."""
        nearest = self.history.checkpoint_before(step)
        state = self.history.checkpoints[nearest]
        if self._recent and nearest < self._recent[0] <= step:
            nearest, state = self._recent
        if not nearest <= self.round.step <= step:
            self.round.restore(state)
            if step - nearest > 16 * _RECENT_STEPS:
                self._play_to(step - _RECENT_STEPS)
                self._recent = self.round.step, self.round.save()
        self._play_to(step)

    def _play_to(self, step: int) -> None:
        while self.round.step < step and self.round.turn is not None:
            self.run(step - self.round.step)

    def rewind(self) -> None:
        """Forget the position, which another replay's edit may have made untrue."""
        self.round.restore(self.history.checkpoints[0])

    def edit(self, change: Change) -> None:
        change.apply(self._machine, self.round)
        self.history.branch(self.round, change)
        self._recent = None
