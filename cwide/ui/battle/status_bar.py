"""The status bar: why the battle stopped, and for a while the latest message or error."""

from PySide6.QtCore import QTimer, Slot
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QStatusBar

from cwide.debug.frame import Frame
from cwide.debug.stops import Reason
from cwide.ui.battle.debugger_thread import Engine
from cwide.ui.theme import Theme
from cwide.ui.widgets.basic import PlainLabel
from cwide.wording import as_sentence

_MESSAGE_MS, _ERROR_MS = 5000, 12000


class StatusBar(QStatusBar):
    def __init__(self, engine: Engine, theme: Theme) -> None:
        super().__init__()
        self._engine, self._theme = engine, theme
        self.label = PlainLabel()
        self.addWidget(self.label, 1)
        self._passing = QTimer(self, singleShot=True)
        self._passing.timeout.connect(self._resume)
        engine.settled.connect(self._on_frame)
        engine.stopped.connect(self._resume)
        theme.changed.connect(self._resume)

    @Slot(str)
    def inform(self, text: str) -> None:
        self._show(text)
        self._passing.start(_MESSAGE_MS)

    @Slot(str)
    def complain(self, text: str) -> None:
        self._show(as_sentence(text), "error")
        self._passing.start(_ERROR_MS)

    @Slot()
    def _resume(self) -> None:
        self._passing.stop()
        self._on_frame(self._engine.frame)

    @Slot(object)
    def _on_frame(self, frame: Frame) -> None:
        snapshot, stop = frame.snapshot, frame.stop
        if snapshot and frame.running:
            self._passing.stop()
            self._show(f"Running round {snapshot.round + 1}, step {snapshot.step:,}")
        elif self._passing.isActive():
            return
        elif snapshot and stop and stop.reason is Reason.ROUND_OVER:
            scores = zip(snapshot.setup.names, snapshot.standings, strict=True)
            last = snapshot.round + 1 == snapshot.setup.match.rounds
            table = ", ".join(f"{name} {standing.score:,}" for name, standing in scores)
            self._show(f"{stop}.  {'Final scores' if last else 'Scores'}: {table}", bold=True)
        elif stop:
            hint = ". Press F5 to run, or F10 to step." if stop.reason is Reason.START else ""
            self._show(f"{stop}{hint}", bold=stop.reason in (Reason.BREAKPOINT, Reason.WATCHPOINT))
        else:
            self._show("")

    def _show(self, text: str, colour: str = "", bold: bool = False) -> None:
        palette, font = QPalette(), self.font()
        if colour:
            palette.setColor(QPalette.ColorRole.WindowText, self._theme.colour(colour))
        font.setBold(bold)
        self.label.setPalette(palette)
        self.label.setFont(font)
        self.label.setText(text)
