"""The status bar: why the battle stopped, and for a while the latest message or error."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QStatusBar

from cwide.debug.stops import StopReason
from cwide.ui.actions import Actions, key_text
from cwide.ui.battle.debugger_thread import DebuggerThread
from cwide.ui.widgets.basic import PlainLabel
from cwide.ui.widgets.plain_text import set_tone
from cwide.wording import as_sentence, printable

_MESSAGE_MS, _ERROR_MS = 5000, 12000


class StatusBar(QStatusBar):
    def __init__(self, debugger: DebuggerThread, actions: Actions) -> None:
        super().__init__(sizeGripEnabled=False)
        self._debugger, self._actions = debugger, actions
        self.label = PlainLabel()
        self.addWidget(self.label, 1)
        self._passing = QTimer(self, singleShot=True)
        self._passing.timeout.connect(self._resume)
        self._debugger.follow(self._on_frame)

    def inform(self, text: str) -> None:
        self._show(text)
        self._passing.start(_MESSAGE_MS)

    def complain(self, text: str) -> None:
        self._show(as_sentence(text), "error")
        self._passing.start(_ERROR_MS)

    def _resume(self) -> None:
        self._passing.stop()
        self._on_frame()

    def _on_frame(self) -> None:
        frame = self._debugger.frame
        snapshot, stop = frame.snapshot, frame.stop
        if frame.running or frame.stop_is_new:
            self._passing.stop()
        if snapshot and frame.running:
            self._show(f"Running round {snapshot.round + 1}, step {snapshot.step:,}")
        elif self._passing.isActive():
            return
        elif snapshot and stop and stop.reason is StopReason.ROUND_OVER:
            scores = zip(snapshot.match.names, snapshot.standings, strict=True)
            last = snapshot.round + 1 == snapshot.match.rounds
            table = ", ".join(f"{name} {standing.score:,}" for name, standing in scores)
            self._show(f"{stop}.  {'Final scores' if last else 'Scores'}: {table}", bold=True)
        elif stop:
            run, step = (key_text(self._actions[name]) for name in ("run", "step"))
            hinted = run and step and stop.reason is StopReason.START
            hint = f". Press {run} to run, or {step} to step." if hinted else ""
            self._show(
                f"{stop}{hint}", bold=stop.reason in (StopReason.BREAKPOINT, StopReason.WATCHPOINT)
            )
        else:
            self._show("")

    def _show(self, text: str, tone: str = "", bold: bool = False) -> None:
        font = self.font()
        font.setBold(bold)
        set_tone(self.label, tone)
        self.label.setFont(font)
        self.label.setText(printable(text.replace("\n", " ")))
