"""The objects behind the window, made in the order in which they need each other."""

from PySide6.QtWidgets import QWidget

from cwide.ui.battle.debugger_thread import Engine
from cwide.ui.battle.editor_sync import Navigator
from cwide.ui.battle.model import Plan
from cwide.ui.battle.run_controller import Transport
from cwide.ui.battle.selection import Selection
from cwide.ui.editor.editor import EditorTabs
from cwide.ui.settings import Settings
from cwide.ui.theme import Theme


class Parts:
    def __init__(self, window: QWidget, settings: Settings) -> None:
        self.settings = settings
        self.theme = Theme(settings, window)
        self.plan = Plan(window)
        self.selection = Selection(window)
        self.engine = Engine(window)
        self.transport = Transport(self.engine, self.plan, settings)
        self.editor = EditorTabs(settings, self.theme, self.plan.target_for)
        self.navigator = Navigator(
            self.editor, self.plan, self.engine, self.transport, self.selection, self.theme
        )
