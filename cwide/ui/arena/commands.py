"""The Arena menu. The arena's window, with its plots and the engine, is loaded on first use."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from cwide.arena.tuning.constants import toggle_mark
from cwide.errors import CwideError
from cwide.ui.actions import Action
from cwide.ui.arena.context import ArenaContext
from cwide.ui.services import Services

if TYPE_CHECKING:
    from cwide.ui.arena.window import ArenaWindow

_PAGES = (
    ("benchmark", "&Benchmark…", "Ctrl+B", "chart-bar"),
    ("tournament", "&Tournament…", "Ctrl+Shift+T", "trophy-outline"),
    ("tune", "Tune &Constants…", "Ctrl+Shift+U", "tune"),
)


class ArenaCommands(QObject):
    round_chosen = Signal(object, int)
    """The match, and the round's number from 0."""

    def __init__(self, window: QWidget, services: Services) -> None:
        super().__init__(window)
        shared = services.settings, services.theme, services.editor, services.battle
        self._context = ArenaContext(*shared, self.round_chosen.emit)
        self._main = window
        self.window: ArenaWindow | None = None

    def commands(self) -> list[Action]:
        def editing() -> bool:
            return self._context.editor.current is not None

        return [
            *(
                Action(name, text, partial(self._open, page), "Arena", 0, (keys,), icon)
                for page, (name, text, keys, icon) in enumerate(_PAGES)
            ),
            Action("mark", "&Mark Constant for Tuning", self._mark, "Arena", 1, enabled=editing),
        ]

    def shut_down(self) -> None:
        if self.window:
            self.window.shut_down()
            self.window = None

    def _open(self, page: int) -> None:
        if not self.window:
            from cwide.ui.arena.window import ArenaWindow

            self.window = ArenaWindow(self._context)
            self.window.setWindowIcon(self._main.windowIcon())
            for index, (_, _, keys, _) in enumerate(_PAGES):
                QShortcut(QKeySequence(keys), self.window, partial(self.window.present, index))
        self.window.present(page)

    def _mark(self) -> None:
        editor = self._context.editor
        if document := editor.current:
            size = self._context.battle.setup.rules_for(document.source).core_size
            number = editor.current_line
            try:
                document.replace_text(toggle_mark(document.text, number, size))
            except CwideError as error:
                editor.message.emit(f"Line {number}: {error}")
            else:
                line = " ".join(document.text.split("\n")[number - 1].split())
                editor.message.emit(f"Line {number} is now: {line}")
