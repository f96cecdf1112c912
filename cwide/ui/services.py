"""The objects behind the window, made in the order in which they need each other."""

from PySide6.QtWidgets import QWidget

from cwide.ui.actions import Actions
from cwide.ui.anatomy.checks import AnatomyChecks
from cwide.ui.battle.debugger_thread import DebuggerThread
from cwide.ui.battle.editor_sync import EditorSync
from cwide.ui.battle.model import BattleModel
from cwide.ui.battle.run_controller import RunController
from cwide.ui.battle.selection import CellSelection
from cwide.ui.battle.status_bar import StatusBar
from cwide.ui.editor.editor import Editor
from cwide.ui.settings import Settings
from cwide.ui.theme import Theme


class Services:
    def __init__(self, window: QWidget, settings: Settings) -> None:
        self.settings = settings
        self.theme = Theme(settings, window)
        self.actions = Actions(window, self.theme, settings)
        self.battle = BattleModel(window)
        self.selection = CellSelection(window)
        self.debugger = DebuggerThread(window)
        self.status = StatusBar(self.debugger, self.actions)
        self.run_controller = RunController(self.debugger, self.battle, settings, self.status)
        self.editor = Editor(settings, self.theme, self.battle)
        self.checks = AnatomyChecks(self.editor, self.battle, self.debugger, settings)
        self.editor_sync = EditorSync(
            self.editor, self.battle, self.debugger, self.run_controller, self.selection, self.theme
        )
