"""What the arena's pages may use of the main window."""

from collections.abc import Callable
from dataclasses import dataclass

from cwide.mars.match import Match
from cwide.ui.battle.model import BattleModel
from cwide.ui.editor.editor import Editor
from cwide.ui.settings import Settings
from cwide.ui.theme import Theme


@dataclass(frozen=True)
class ArenaContext:
    settings: Settings
    theme: Theme
    editor: Editor
    battle: BattleModel
    open_round: Callable[[Match, int], object]
