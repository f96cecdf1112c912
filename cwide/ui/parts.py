"""The objects behind the window, made in the order in which they need each other."""

from PySide6.QtWidgets import QWidget

from cwide.ui.editor.tabs import EditorTabs
from cwide.ui.engine import Engine
from cwide.ui.navigator import Navigator
from cwide.ui.plan import Plan
from cwide.ui.selection import Selection
from cwide.ui.settings import Settings
from cwide.ui.theme import Theme
from cwide.ui.transport import Transport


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
