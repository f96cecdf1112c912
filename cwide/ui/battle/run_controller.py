"""Moving the battle: the actions of the Battle and Debug menus that change its step."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from cwide.debug.breakpoints import Breakpoint
from cwide.debug.debugger import FLAT_OUT, Driver
from cwide.debug.session import Session
from cwide.debug.stops import Goal, Stop
from cwide.errors import CwideError
from cwide.ui.actions import Action
from cwide.ui.battle.debugger_thread import Engine
from cwide.ui.battle.model import Plan
from cwide.ui.settings import Setting, Settings

SPEEDS = (
    *(digit * 10**power for power in range(6) for digit in (1, 2, 5)),
    1_000_000,
    FLAT_OUT,
)
_SPEED = Setting[int | None]("battle/speed", int | None, 2_000)
_STEP_COUNT = Setting("battle/step_count", int, 100)
_PAUSE_AFTER_ROUND = Setting("battle/pause_after_round", bool, True)
_TYPING_PAUSE_MS = 250


class Transport(QObject):
    changed = Signal()
    message = Signal(str)

    def __init__(self, engine: Engine, plan: Plan, settings: Settings) -> None:
        super().__init__(engine)
        self._engine, self._plan, self._settings = engine, plan, settings
        self._long_jobs = 0
        self._seeking: int | None = None
        self._revision = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._revision.timeout.connect(self.revise)
        plan.revised.connect(self._revision.start)
        plan.reordered.connect(self.load)
        self.set_speed(self.speed)

    @property
    def running(self) -> bool:
        return self._engine.frame.running or self._long_jobs > 0

    @property
    def speed(self) -> float:
        stored = self._settings[_SPEED]
        return stored if stored and stored in SPEEDS else FLAT_OUT

    def set_speed(self, speed: float) -> None:
        self._settings[_SPEED] = None if speed == FLAT_OUT else int(speed)
        self._engine.submit(lambda driver: setattr(driver, "speed", speed))
        self.changed.emit()

    @property
    def step_count(self) -> int:
        return max(1, self._settings[_STEP_COUNT])

    def set_step_count(self, count: int) -> None:
        self._settings[_STEP_COUNT] = count

    @property
    def pauses_after_round(self) -> bool:
        return self._settings[_PAUSE_AFTER_ROUND]

    def set_pauses_after_round(self, pause: bool) -> None:
        self._settings[_PAUSE_AFTER_ROUND] = pause

        def retarget(driver: Driver) -> None:
            if driver.goal and driver.goal.open_ended and not driver.goal.cursor:
                driver.goal = replace(driver.goal, through_rounds=not pause)

        self._engine.submit(retarget)
        self.changed.emit()

    @Slot()
    def load(self) -> None:
        self._revision.stop()
        order = self._plan.order()
        self._engine.submit(lambda driver: driver.load(order))

    @Slot()
    def revise(self) -> None:
        self._revision.stop()
        order = self._plan.order()
        self._engine.submit(lambda driver: driver.revise(order))

    def submit(
        self,
        work: Callable[[Driver], Any],
        then: Callable[[Any], object] | None = None,
        otherwise: Callable[[CwideError], object] | None = None,
    ) -> None:
        """A job that sees the source as it is now, even in mid-keystroke."""
        if self._revision.isActive():
            self.revise()
        self._engine.submit(work, then, otherwise)

    def submit_long(
        self,
        work: Callable[[Driver], Any],
        then: Callable[[Any], object] | None = None,
        otherwise: Callable[[CwideError], object] | None = None,
    ) -> None:
        """A job that counts as running, so that Pause can end it."""
        self._count_long_job(1)
        self.submit(work, then, otherwise)
        self._engine.submit(lambda _: -1, self._count_long_job)

    def go_to_step(self, step: int) -> None:
        """Of the steps that a drag asks for while the engine is busy, only the last matters."""
        busy, self._seeking = self._seeking is not None, step
        if not busy:
            self.submit(
                lambda driver: driver.arrive(driver.movable().go_to(step)),
                lambda _: self._sought(step),
                lambda _: self._sought(self._seeking),
            )

    def go_to_round(self, number: int) -> None:
        self._move(lambda session: session.go_to_round(number))

    def run_to(self, cursor: Breakpoint) -> None:
        self.submit(lambda driver: driver.start(Goal(cursor=cursor)))

    def step_warrior(self, warrior: int) -> None:
        self._head_for(lambda _: Goal(warrior=warrior))

    def step_process(self, process: int) -> None:
        self._head_for(lambda _: Goal(process=process))

    def _sought(self, step: int | None) -> None:
        wanted, self._seeking = self._seeking, None
        if wanted is not None and wanted != step:
            self.go_to_step(wanted)

    def _count_long_job(self, change: int) -> None:
        self._long_jobs += change
        self.changed.emit()

    def _run_or_pause(self) -> None:
        if self.running:
            self._engine.pause()
        else:
            goal = Goal(through_rounds=not self.pauses_after_round)
            self.submit(lambda driver: driver.start(goal))

    def _head_for(self, goal: Callable[[Session], Goal]) -> None:
        def start(driver: Driver) -> None:
            if driver.movable().round.turn:
                driver.start(goal(driver.session))
                driver.tick()

        self.submit(start)

    def _step(self, count: int) -> None:
        self._head_for(lambda session: Goal(step=session.round.step + count))

    def _move(self, move: Callable[[Session], Stop]) -> None:
        self.submit_long(lambda driver: driver.arrive(move(driver.movable())))

    def _back(self, count: int) -> None:
        self.submit(lambda it: it.arrive(it.session.go_to(it.session.round.step - count)))

    def _step_this(self, what: str) -> None:
        self._head_for(lambda session: Goal(**{what: getattr(session.round.turn, what)}))

    def _change_speed(self, notches: int) -> None:
        self.set_speed(SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(self.speed) + notches))])

    def _has_warriors(self) -> bool:
        return bool(self._plan.sources)

    def _has_future(self) -> bool:
        snapshot = self._engine.snapshot
        return self._has_warriors() and (snapshot is None or snapshot.turn is not None)

    def _has_past(self) -> bool:
        return self._engine.snapshot is not None and self._engine.snapshot.step > 0

    def _has_next_round(self) -> bool:
        snapshot = self._engine.snapshot
        return snapshot is not None and snapshot.round + 1 < snapshot.setup.match.rounds

    def commands(self) -> list[Action]:
        def face() -> tuple[str, str]:
            return ("&Pause", "pause") if self.running else ("&Run", "play")

        future, past = self._has_future, self._has_past
        # fmt: off
        return [
            Action("run", "&Run", self._run_or_pause, "Battle", 0, ("F5",),
                   enabled=self._has_warriors, face=face),
            Action("restart", "Re&start", lambda: self.submit(Driver.restart), "Battle", 0,
                   ("Ctrl+Shift+F5",), "restart", self._has_warriors),
            Action("next_round", "&Next Round",
                   lambda: self._move(lambda session: session.go_to_round(session.number + 1)),
                   "Battle", 0, ("F6",), "skip-next", self._has_next_round),
            Action("faster", "&Faster", lambda: self._change_speed(1), "Battle", 1, ("F8",)),
            Action("slower", "S&lower", lambda: self._change_speed(-1), "Battle", 1, ("F7",)),
            Action("pause_after_round", "Pause After &Each Round",
                   lambda: self.set_pauses_after_round(not self.pauses_after_round),
                   "Battle", 1, checked=lambda: self.pauses_after_round),
            Action("step", "&Step", lambda: self._step(1), "Debug", 0, ("F10",),
                   "step-forward", future),
            Action("step_many", "Step &N", lambda: self._step(self.step_count), "Debug", 0,
                   ("Ctrl+F11",), "step-forward-2", future),
            Action("step_warrior", "Step This &Warrior", lambda: self._step_this("warrior"),
                   "Debug", 0, ("F11",), enabled=future),
            Action("step_process", "Step This &Process", lambda: self._step_this("process"),
                   "Debug", 0, ("Shift+F11",), enabled=future),
            Action("back", "&Back", lambda: self._back(1), "Debug", 1, ("Shift+F10",),
                   "step-backward", past),
            Action("reverse", "Run Bac&k", lambda: self._move(Session.reverse), "Debug", 1,
                   ("Shift+F5",), "rewind", past),
            Action("replay", "&Replay With Edited Source",
                   lambda: self.submit_long(Driver.replay), "Debug", 4, ("Ctrl+R",),
                   enabled=self._engine.loaded),
            Action("patch", "Patch Edited Source &Into Core",
                   lambda: self.submit(Driver.patch, self.message.emit), "Debug", 4,
                   ("Ctrl+Shift+R",), enabled=self._engine.loaded),
        ]
        # fmt: on
