"""The Arena menu."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from cwide.arena.constants import toggle_mark
from cwide.errors import CwideError
from cwide.mars.rules import Rules
from cwide.ui.actions import Action
from cwide.ui.editor.tabs import EditorTabs
from cwide.ui.settings import Settings
from cwide.ui.theme import Theme


class Arena(QObject):
    round_chosen = Signal(object, object, int)
    """The match, each warrior's file and text, and the round's number from 0."""

    def __init__(
        self,
        window: QWidget,
        settings: Settings,
        theme: Theme,
        editor: EditorTabs,
        rules_for: Callable[[str, str], Rules],
    ) -> None:
        super().__init__(window)
        self._editor, self._rules_for = editor, rules_for

    def commands(self) -> list[Action]:
        return [Action("mark_constant", "&Mark Constant for Tuning", self._mark, "Arena", 1)]

    def shut_down(self) -> None:
        """Marking leaves nothing running."""

    def _mark(self) -> None:
        if document := self._editor.current:
            size = self._rules_for(document.file, document.text).core_size
            try:
                document.replace_text(toggle_mark(document.text, self._editor.current_line, size))
            except CwideError as error:
                self._editor.message.emit(f"Line {self._editor.current_line}: {error}")
