"""Moving the battle: the actions of the Battle and Debug menus that change its step."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from cwide.debug.breakpoints import Breakpoint
from cwide.debug.debugger import FLAT_OUT, Debugger
from cwide.debug.stops import RunGoal
from cwide.ui.actions import Action
from cwide.ui.battle.debugger_thread import DebuggerThread
from cwide.ui.battle.model import BattleModel
from cwide.ui.battle.status_bar import StatusBar
from cwide.ui.declared_settings import PAUSE_AFTER_ROUND, SPEED, STEP_COUNT
from cwide.ui.settings import Settings

T = TypeVar("T")

SPEEDS = (*(digit * 10**power for power in range(6) for digit in (1, 2, 5)), 1_000_000, FLAT_OUT)


class RunController:
    def __init__(
        self, debugger: DebuggerThread, battle: BattleModel, settings: Settings, status: StatusBar
    ) -> None:
        self._debugger, self._battle, self._settings = debugger, battle, settings
        self._status = status
        self._seeking: int | None = None
        self.intercept_run: Callable[[], bool] = lambda: False
        """This is called when Run is pressed, and returns True if it has done something instead."""
        battle.revised.connect(lambda: debugger.revise(battle.setup))
        battle.reordered.connect(lambda: debugger.load(battle.setup))
        settings.follow(SPEED, self._send_pace)
        settings.follow(PAUSE_AFTER_ROUND, self._send_pace)
        self._send_pace()

    @property
    def speed(self) -> float:
        stored = self._settings[SPEED]
        return stored if stored and stored in SPEEDS else FLAT_OUT

    def set_speed(self, speed: float) -> None:
        self._settings[SPEED] = None if speed == FLAT_OUT else int(speed)

    def step(self, operation: Callable[[Debugger, T], None], argument: T) -> None:
        """Take a short step before the next request, so that keys in quick succession add up."""

        def work(debugger: Debugger) -> None:
            operation(debugger, argument)
            debugger.tick()

        self._debugger.submit(work)

    def go_to_step(self, step: int) -> None:
        """Of the steps that a drag asks for while the engine is busy, only the last matters."""
        busy, self._seeking = self._seeking is not None, step
        if not busy:
            self._debugger.submit(
                lambda debugger: debugger.go_to(step),
                lambda _: self._sought(step),
                lambda _: self._sought(self._seeking),
            )

    def go_to_round(self, number: int | None) -> None:
        self._debugger.submit(lambda debugger: debugger.go_to_round(number), long=True)

    def run(self) -> None:
        goal = RunGoal(through_rounds=not self._settings[PAUSE_AFTER_ROUND])
        self._debugger.submit(lambda debugger: debugger.run(goal, rematch=True))

    def run_to(self, cursor: Breakpoint) -> None:
        self._debugger.submit(lambda debugger: debugger.run(RunGoal(cursor=cursor), rematch=True))

    def _send_pace(self) -> None:
        speed, through = self.speed, not self._settings[PAUSE_AFTER_ROUND]
        self._debugger.submit(lambda debugger: debugger.set_pace(speed, through))

    def _sought(self, step: int | None) -> None:
        wanted, self._seeking = self._seeking, None
        if wanted is not None and wanted != step:
            self.go_to_step(wanted)

    def _run_or_pause(self) -> None:
        if self._debugger.running:
            self._debugger.pause()
        elif not self.intercept_run():
            self.run()

    def _change_speed(self, notches: int) -> None:
        self.set_speed(SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(self.speed) + notches))])

    def _has_warriors(self) -> bool:
        return bool(self._battle.setup.sources)

    def _has_future(self) -> bool:
        snapshot = self._debugger.snapshot
        return self._has_warriors() and (snapshot is None or snapshot.turn is not None)

    def _has_past(self) -> bool:
        return self._debugger.snapshot is not None and self._debugger.snapshot.step > 0

    def _has_next_round(self) -> bool:
        snapshot = self._debugger.snapshot
        return snapshot is not None and snapshot.round + 1 < snapshot.match.rounds

    def commands(self) -> list[Action]:
        def face() -> tuple[str, str]:
            return ("&Pause", "pause") if self._debugger.running else ("&Run", "play")

        future, past, settings = self._has_future, self._has_past, self._settings
        submit, step = self._debugger.submit, self.step
        # fmt: off
        return [
            Action("run", "&Run", self._run_or_pause, "Battle", 0, ("F5", "Ctrl+Return"),
                   enabled=self._has_warriors, face=face),
            Action("restart", "Re&start", partial(submit, Debugger.restart), "Battle", 0,
                   ("Ctrl+Shift+F5", "Ctrl+Alt+R"), "restart", self._has_warriors),
            Action("next_round", "&Next Round",
                   partial(self.go_to_round, None),
                   "Battle", 0, ("F6", "Ctrl+Shift+N"), "skip-next", self._has_next_round),
            Action("faster", "&Faster", lambda: self._change_speed(1), "Battle", 1, ("F8",)),
            Action("slower", "S&lower", lambda: self._change_speed(-1), "Battle", 1, ("F7",)),
            Action("pause_after_round", "Pause After &Each Round",
                   partial(settings.toggle, PAUSE_AFTER_ROUND),
                   "Battle", 1, checked=lambda: settings[PAUSE_AFTER_ROUND]),
            Action("step", "&Step", lambda: step(Debugger.step, 1), "Debug", 0, ("F10", "Ctrl+J"),
                   "step-forward", future),
            Action("step_many", "Step &N", lambda: step(Debugger.step, settings[STEP_COUNT]),
                   "Debug", 0, ("Ctrl+F11", "Ctrl+Alt+J"), "step-forward-2", future),
            Action("step_warrior", "Step This &Warrior", lambda: step(Debugger.step_warrior, None),
                   "Debug", 0, ("F11", "Ctrl+T"), enabled=future),
            Action("step_process", "Step This &Process", lambda: step(Debugger.step_process, None),
                   "Debug", 0, ("Shift+F11", "Ctrl+Alt+P"), enabled=future),
            Action("back", "&Back", partial(submit, Debugger.back), "Debug", 1,
                   ("Shift+F10", "Ctrl+Shift+J"), "step-backward", past),
            Action("reverse", "Run Bac&k", partial(submit, Debugger.reverse, long=True), "Debug", 1,
                   ("Shift+F5", "Ctrl+Shift+Return"), "rewind", past),
            Action("replay", "&Replay With Edited Source",
                   partial(submit, Debugger.replay, long=True), "Debug", 4, ("Ctrl+R",),
                   enabled=self._debugger.loaded),
            Action("patch", "Patch Edited Source &Into Core",
                   partial(submit, Debugger.patch, self._status.inform), "Debug", 4,
                   ("Ctrl+Shift+R",), enabled=self._debugger.loaded),
        ]
        # fmt: on
