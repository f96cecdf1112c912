"""What the arena's pages may use of the main window."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cwide.redcode.source import SourceLine
from cwide.ui.battle.editor_sync import AutopsyMark
from cwide.ui.battle.model import BattleModel
from cwide.ui.battle.opened_round import OpenedRound
from cwide.ui.editor.editor import Editor
from cwide.ui.settings import Settings
from cwide.ui.theme import Theme


@dataclass(frozen=True)
class ArenaContext:
    settings: Settings
    theme: Theme
    editor: Editor
    battle: BattleModel
    open_round: Callable[[OpenedRound], object]
    show_autopsy: Callable[[Sequence[AutopsyMark]], object]
    """A function that shows an autopsy's marks in the editor's margin."""
    show_line: Callable[[SourceLine], object]
