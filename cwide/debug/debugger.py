"""The battle behind the window: which one is loaded, whether it is running, and how fast."""

import math
from dataclasses import replace
from pathlib import Path
from threading import Event
from time import perf_counter
from typing import TypeVar

from cwide.debug.battle_setup import Order
from cwide.debug.breakpoints import Breakpoint, Breakpoints
from cwide.debug.console.command import Context
from cwide.debug.console.interpreter import execute, help_for
from cwide.debug.revision import is_stale, patch, renumber, replay_with
from cwide.debug.saved.reading import open_battle
from cwide.debug.session import Session
from cwide.debug.setup import Setup
from cwide.debug.stops import Goal, Reason, Stop
from cwide.errors import CwideError

_Part = TypeVar("_Part")
FLAT_OUT = math.inf
_SLICE_SECONDS, _SLICE_STEPS = 0.002, 40_000


class Driver:
    def __init__(self, interrupt: Event) -> None:
        self._interrupt = interrupt
        self.breakpoints = Breakpoints()
        self.context: Context | None = None
        self.goal: Goal | None = None
        self.stop: Stop | None = None
        self.speed = FLAT_OUT
        """Instructions a second."""
        self.problem: CwideError | None = None
        self._latest: Setup | None = None
        self._files: set[str] = set()
        """Of the last battle loaded."""
        self._paid_until = 0.0

    @property
    def session(self) -> Session:
        return self._present(self.context).session

    @property
    def stale(self) -> bool:
        return bool(self._latest and self.context and is_stale(self.session, self._latest))

    def load(self, order: Order) -> None:
        """Give up the battle in progress for this one."""
        self.context = self.goal = self.stop = None
        self.revise(order)

    def revise(self, order: Order) -> None:
        """Take note of edited source. A battle in progress goes on with the code that it has."""
        try:
            self._latest, self.problem = order.assemble(), None
            if self.context is None or (self.session.untouched and self.goal is None):
                self.restart()
            else:
                renumber(self.session, self._latest)
        except CwideError as error:
            self._latest, self.problem = None, error

    def adopt(self, setup: Setup, number: int) -> None:
        """Show one round of a match that was assembled elsewhere."""
        if self._files and self._files.isdisjoint(source.file for source in setup.sources):
            self.breakpoints.keep_only_lines()
        self._take(Session(setup, self.breakpoints, self._interrupt, number))

    def open(self, path: Path) -> Setup:
        self._take(open_battle(path, self._interrupt))
        return self.session.setup

    def restart(self) -> None:
        self.adopt(self._wanted(), 0)

    def replay(self) -> None:
        self._take(replay_with(self.session, self._wanted()))

    def patch(self) -> str:
        return patch(self.session, self._wanted())

    def rename(self, old_file: str, new_file: str) -> None:
        self.breakpoints.rename(old_file, new_file)
        self._files = {new_file if file == old_file else file for file in self._files}
        self._latest = self._latest and self._latest.renamed(old_file, new_file)
        if self.context:
            self.session.redescribe(self.session.setup.renamed(old_file, new_file))

    def put_breakpoint(self, point: Breakpoint) -> None:
        (self.session.put_breakpoint if self.context else self.breakpoints.put)(point)

    def movable(self) -> Session:
        """The session, unless it is only left over from before the source had an error."""
        if self.problem and self.session.untouched:
            raise self.problem
        return self.session

    def start(self, goal: Goal) -> None:
        """Begin a run that `tick` carries on. After a round, that is with the next one."""
        if self.movable().round.turn is None:
            if self.session.has_next_round and not (self.stale or self.session.patched):
                self.session.go_to_round(self.session.number + 1)
            else:
                self.restart()
        self.goal, self._paid_until = goal, -math.inf

    def tick(self) -> bool:
        """Run the instructions that are due, for a few milliseconds at most. False if none were."""
        began = perf_counter()
        self._paid_until = max(self._paid_until, began - max(0.05, 1.001 / self.speed))
        moved = False
        while self.goal and perf_counter() - began < _SLICE_SECONDS:
            # A run to a place is not for watching, so it ignores the speed.
            paced = self.speed != FLAT_OUT and self.goal.open_ended and not self.goal.cursor
            due = int((began - self._paid_until) * self.speed) if paced else _SLICE_STEPS
            if due < 1:
                break
            goal, before, self.goal = self.goal, self.session.round.step, None
            stop = self.session.advance(goal, min(due, _SLICE_STEPS))
            self.goal, self.stop, moved = None if stop else goal, stop, True
            self._paid_until += max(self.session.round.step - before, 1) / self.speed
        return moved

    def pause(self) -> None:
        if self.context:
            stop = self.session.here()
            paused = stop.reason is Reason.ARRIVED
            self.arrive(replace(stop, reason=Reason.PAUSED) if paused else stop)

    def arrive(self, stop: Stop) -> None:
        self.goal, self.stop = None, stop

    def command(self, line: str) -> str:
        if text := help_for(line):
            return text
        self.movable()
        reply = execute(self._present(self.context), line)
        if reply.stop:
            self.arrive(reply.stop)
        return reply.text

    def _wanted(self) -> Setup:
        return self._present(self._latest)

    def _present(self, part: _Part | None) -> _Part:
        if part is None:
            raise self.problem or CwideError("no battle is loaded")
        return part

    def _take(self, session: Session) -> None:
        self.context, self.breakpoints = Context(session), session.breakpoints
        self._latest, self.problem = session.setup, None
        self._files = {source.file for source in session.setup.sources}
        self.arrive(session.here())
