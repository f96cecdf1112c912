"""What the arena's pages may use of the main window."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cwide.mars.match import Match
from cwide.mars.rules import Rules
from cwide.ui.editor.editor import EditorTabs
from cwide.ui.settings import Settings
from cwide.ui.theme import Theme


@dataclass(frozen=True)
class Context:
    settings: Settings
    theme: Theme
    editor: EditorTabs
    rules_for: Callable[[str, str], Rules]
    open_round: Callable[[Match, Sequence[tuple[str, str]], int], object]
