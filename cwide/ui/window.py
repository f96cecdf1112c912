"""The main window. It only places the parts and introduces them to each other."""

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QAction, QCloseEvent, QIcon
from PySide6.QtWidgets import QMainWindow, QToolBar, QWidget

from cwide.files import bundled
from cwide.ui.actions import Action, Actions
from cwide.ui.arena.commands import Arena
from cwide.ui.battle.cell_commands import CellCommands
from cwide.ui.battle.info_bar import Notice
from cwide.ui.battle.status_bar import StatusBar
from cwide.ui.battle.toolbar import BattleBar
from cwide.ui.battle.workspace import Workspace
from cwide.ui.help.commands import Help
from cwide.ui.panels.panel_set import Panels
from cwide.ui.panels.timeline import TimelinePanel
from cwide.ui.services import Parts
from cwide.ui.settings import Setting, Settings
from cwide.ui.widgets.basic import column

_GEOMETRY = Setting("window/geometry", bytes, b"")
_FIRST_SIZE = QSize(1500, 920)
_TITLE_BAR = QSize(0, 30)


class MainWindow(QMainWindow):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.setWindowTitle("cwide")
        self.setWindowIcon(QIcon(str(bundled("resources") / "icon.svg")))
        parts = self.parts = Parts(self, settings)
        commands = self.commands = Actions(self, parts.theme)
        self.panels = Panels(self, parts, commands)
        self.workspace = Workspace(self, parts)
        self.arena = Arena(self, settings, parts.theme, parts.editor, parts.plan.rules_for)
        self.help = Help(self, commands, parts.theme)
        self.notice = Notice(parts, commands)
        self.status = StatusBar(parts.engine, parts.theme)
        self.timeline = TimelinePanel(parts.engine, parts.theme)
        cells = CellCommands(self, parts, self.panels, commands)
        owners = (parts.editor, parts.transport, cells, self.notice, self.panels, self.workspace)
        for owner in (*owners, self.arena, self.help):
            commands.add(owner.commands())
        quit_role = QAction.MenuRole.QuitRole
        commands.add([Action("quit", "&Quit", self.close, "File", 99, ("Ctrl+Q",), role=quit_role)])
        commands.fill(self.menuBar())
        self.bar = BattleBar(commands, parts.engine, parts.transport)
        self._place()
        self._connect(cells)

    def closeEvent(self, event: QCloseEvent) -> None:
        parts = self.parts
        if parts.engine.closed:
            return
        if not parts.editor.confirm_close():
            event.ignore()
            return
        parts.settings[_GEOMETRY] = bytes(self.saveGeometry().data())
        self.panels.docks.save_layout()
        self.hide()
        for part in (self.arena, self.help, self.panels.library, parts.editor):
            part.shut_down()
        self.workspace.close()
        parts.settings.flush()

    def _place(self) -> None:
        centre = QWidget()
        centre.setLayout(column(self.notice, self.parts.editor))
        self.setCentralWidget(centre)
        self.setStatusBar(self.status)
        self.setDockNestingEnabled(True)
        self.setAnimated(False)
        self.addToolBar(self.bar)
        foot = QToolBar("Timeline", movable=False)
        foot.setObjectName("timeline")
        foot.addWidget(self.timeline)
        self.addToolBar(Qt.ToolBarArea.BottomToolBarArea, foot)
        self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() - _TITLE_BAR))
        self.restoreGeometry(QByteArray(self.parts.settings[_GEOMETRY]))
        self.panels.docks.restore_layout()

    def _connect(self, cells: CellCommands) -> None:
        parts, panels, commands = self.parts, self.panels, self.commands
        parts.editor.context_actions += [commands["toggle_breakpoint"], commands["run_to_cursor"]]
        for signal in (
            *(parts.engine.settled, parts.transport.changed, parts.plan.changed),
            *(parts.selection.changed, parts.editor.state_changed, parts.editor.current_changed),
        ):
            signal.connect(commands.refresh)
        for speaker in (parts.editor, parts.transport, cells, self.workspace):
            speaker.message.connect(self.status.inform)
        for failing in (parts.engine, panels.listing, panels.battle.options):
            failing.failed.connect(self.status.complain)
        self.timeline.dragged.connect(parts.transport.go_to_step)
        self.arena.round_chosen.connect(self.workspace.open_round)
