"""The console: the commands of `cwide debug`, with history and completion."""

from collections.abc import Callable
from functools import partial
from os.path import commonprefix
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QKeyEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from cwide.debug.console.interpreter import Console, completions, last_word
from cwide.debug.debugger import Debugger
from cwide.debug.stops import RunGoal
from cwide.errors import CwideError
from cwide.ui.declared_settings import CONSOLE_HISTORY
from cwide.ui.services import Services
from cwide.ui.widgets.layouts import column

_REMEMBERED, _LINES_KEPT, _LINES_A_REPLY = 200, 5000, 1000


_HINT = "Command (Tab completes, Enter repeats)"
_STEPPING_HINT = "Single step: Enter executes an instruction, Esc runs on"


class _Reply(NamedTuple):
    text: str
    error: str
    single_stepping: bool


class ConsolePanel(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._theme = services.theme
        self._debugger, self._settings = services.debugger, services.settings
        self._recalled = 0
        self._started = self._single_stepping = False
        self._console: Console | None = None
        """Only the engine's thread uses the console and its reply."""
        self._reply: list[str] = []
        self.output = QPlainTextEdit(readOnly=True, maximumBlockCount=_LINES_KEPT)
        self.output.setPlaceholderText("Answers appear here. Try: help, step 10, list, why pc")
        self.output.setFrameShape(QPlainTextEdit.Shape.NoFrame)
        self.input = QLineEdit(placeholderText=_HINT)
        self.input.installEventFilter(self)
        self.input.returnPressed.connect(self._enter)
        self.setLayout(column(self.output, self.input))
        self.setFocusProxy(self.input)
        self._theme.changed.connect(self._restyle)
        self._restyle()

    def execute(self, line: str) -> None:
        self._print(f"> {line}", self._theme.colour("muted"))
        if not self._started:
            self._started = True
            self._submit(Console.start_up)
        self._submit(partial(Console.answer, line=line))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.key() == Qt.Key.Key_Tab and self.input.text():
            self._complete()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._recall(1 if event.key() == Qt.Key.Key_Up else -1)
        elif event.key() == Qt.Key.Key_Escape and self._single_stepping:
            self._submit(_leave_single_step)
        else:
            return False
        return True

    def _submit(self, work: Callable[[Console], None]) -> None:
        self._debugger.submit(partial(self._perform, work), self._show_reply, long=True)

    def _perform(self, work: Callable[[Console], None], debugger: Debugger) -> _Reply:
        self._console = self._console or Console(debugger, self._add_to_reply)
        self._reply, error = [], ""
        try:
            work(self._console)
        except CwideError as refusal:
            error = str(refusal)
        return _Reply("\n".join(self._reply), error, self._console.single_stepping)

    def _add_to_reply(self, text: str) -> None:
        self._reply += text.split("\n")
        if len(self._reply) > _LINES_A_REPLY:
            self._reply[_LINES_A_REPLY:] = ["… and more, which `log FILE` or `dump` can write"]

    def _show_reply(self, reply: _Reply) -> None:
        self._print(reply.text)
        self._print(reply.error, self._theme.colour("error"))
        self._single_stepping = reply.single_stepping
        self.input.setPlaceholderText(_STEPPING_HINT if reply.single_stepping else _HINT)

    def _enter(self) -> None:
        history, typed = self._settings[CONSOLE_HISTORY], self.input.text().strip()
        if self._single_stepping and not typed:
            self.execute("step")
            return
        line = typed or (history[-1] if history and self.output.blockCount() > 1 else "")
        if not line:
            return
        others = (old for old in history if old != line)
        self._settings[CONSOLE_HISTORY] = (*others, line)[-_REMEMBERED:]
        self._recalled = 0
        self.input.clear()
        self.execute(line)

    def _print(self, text: str, colour: QColor | None = None) -> None:
        if not text:
            return
        lines = text.split("\n")
        style = QTextCharFormat()
        if colour:
            style.setForeground(colour)
        cursor = QTextCursor(self.output.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.insertText("\n".join(["", *lines] if cursor.position() else lines), style)
        self.output.setTextCursor(cursor)
        cursor.movePosition(QTextCursor.MoveOperation.PreviousBlock, n=len(lines) - 1)
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock)
        self.output.setTextCursor(cursor)  # a long answer is read from its beginning

    def _recall(self, earlier: int) -> None:
        history = self._settings[CONSOLE_HISTORY]
        self._recalled = max(0, min(len(history), self._recalled + earlier))
        self.input.setText(history[-self._recalled] if self._recalled else "")

    def _complete(self) -> None:
        line, snapshot = self.input.text(), self._debugger.snapshot
        found = completions(line, snapshot.labels if snapshot else ())
        stem = line.removesuffix(last_word(line))
        if len(found) == 1:
            self.input.setText(f"{stem}{found[0]} ")
        elif found:
            self.input.setText(max(line, stem + commonprefix(found), key=len))
            self._print("  ".join(found), self._theme.colour("muted"))

    def _restyle(self) -> None:
        self.output.setFont(self._theme.code_font())
        self.input.setFont(self._theme.code_font())


def _leave_single_step(console: Console) -> None:
    console.single_stepping = False
    console.debugger.run(RunGoal())
