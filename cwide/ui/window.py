"""The main window. It only places the parts and introduces them to each other."""

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QCloseEvent, QIcon, QKeyEvent
from PySide6.QtWidgets import QMainWindow

from cwide.files import bundled
from cwide.ui.arena.commands import ArenaCommands
from cwide.ui.battle.cell_commands import CellCommands
from cwide.ui.battle.example_offer import ExampleOffer
from cwide.ui.battle.fight_commands import FightCommands
from cwide.ui.battle.info_bar import BattleInfoBar
from cwide.ui.battle.replay_export import ReplayExport
from cwide.ui.battle.toolbar import BattleToolBar
from cwide.ui.battle.workspace import Workspace
from cwide.ui.compiler import BackgroundCompiler
from cwide.ui.declared_settings import WINDOW_GEOMETRY
from cwide.ui.help.commands import HelpCommands
from cwide.ui.panels.panel_set import Panels
from cwide.ui.panels.timeline_bar import TimelineBar
from cwide.ui.services import Services
from cwide.ui.settings import Settings
from cwide.ui.widgets.layouts import column, holding
from cwide.ui.window_commands import WindowCommands

_LEAST_SIZE = QSize(800, 500)
_FIRST_SIZE = QSize(1500, 920)
_TITLE_BAR = QSize(0, 30)


class MainWindow(QMainWindow):
    def __init__(self, settings: Settings) -> None:
        super().__init__()

        self.setWindowIcon(QIcon(str(bundled("resources") / "icon.svg")))
        services = self.services = Services(self, settings)
        self.commands, self.status = services.actions, services.status
        self.panels = Panels(self, services)
        self.workspace = Workspace(self, services, self.panels)
        self.arena = ArenaCommands(self, services, self.panels.docks)
        self.help = HelpCommands(self, services, self.panels.docks)
        self.info_bar = BattleInfoBar(services)
        self.compiler = BackgroundCompiler(self)
        self.foot = TimelineBar(services, self.panels.docks)
        self.timeline = self.foot.timeline
        self.replays = ReplayExport(self, services, self.panels.core.scheme.currentData)
        self.cells = CellCommands(self, services, self.panels)
        self.examples = ExampleOffer(services, self.panels)
        self.fights = FightCommands(self, services, self.panels)
        owners = (
            services.editor,
            services.checks,
            services.run_controller,
            self.cells,
            self.fights,
            self.info_bar,
            self.panels,
        )
        general = WindowCommands(self, services, self.panels.library)
        for owner in (*owners, self.workspace, self.replays, self.arena, self.help, general):
            self.commands.add(owner.commands())
        self.commands.fill(self.menuBar())
        self.bar = BattleToolBar(services)
        self._place()
        self._connect()

    def closeEvent(self, event: QCloseEvent) -> None:
        services = self.services
        if services.debugger.closed:
            return
        if not services.editor.confirm_close():
            event.ignore()
            return
        services.settings[WINDOW_GEOMETRY] = bytes(self.saveGeometry().data())
        self.panels.docks.save_layout()
        self.panels.core.save_view()
        self.hide()
        workers = self.compiler, self.replays, self.arena, self.help, self.panels.library.catalogue
        for part in (*workers, services.checks, services.editor):
            part.shut_down()
        self.workspace.close()
        services.settings.flush()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Only an Esc that nothing else has a use for comes this far."""
        if event.key() == Qt.Key.Key_Escape and self.services.debugger.running:
            self.services.debugger.pause()
        else:
            super().keyPressEvent(event)

    def _name_file(self) -> None:
        document = self.services.editor.current
        name = f"{document.title}{' •' if document.modified else ''} - " if document else ""
        self.setWindowTitle(f"{name}cwide".replace("[*]", "[*][*]"))

    def _place(self) -> None:
        editor = self.services.editor
        strips = self.help.offer, self.examples, self.info_bar
        self.setCentralWidget(holding(column(*strips, editor, grows=editor)))
        self.setStatusBar(self.status)
        self.setDockNestingEnabled(True)
        self.setAnimated(False)
        self.addToolBar(self.bar)
        self.addToolBar(Qt.ToolBarArea.BottomToolBarArea, self.foot)
        # Without a minimum of its own, the window grows while panels are being rearranged.
        self.setMinimumSize(_LEAST_SIZE)
        self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() - _TITLE_BAR))
        self.restoreGeometry(QByteArray(self.services.settings[WINDOW_GEOMETRY]))
        self.panels.docks.rearranged.connect(self.commands.refresh)
        self.panels.docks.restore_layout()

    def _connect(self) -> None:
        services, panels, commands = self.services, self.panels, self.commands
        editor, debugger = services.editor, services.debugger
        for model in (services.settings, services.battle, services.selection):
            model.changed.connect(commands.refresh)
        for signal in (debugger.running_changed, editor.state_changed, editor.current_changed):
            signal.connect(commands.refresh)
        debugger.follow(commands.refresh)
        for speaker in (editor, self.compiler):
            speaker.message.connect(self.status.inform)
        for failing in (debugger, services.settings, panels.library.catalogue):
            failing.failed.connect(self.status.complain)
        self.foot.scores.source_requested.connect(panels.show_source)
        self.arena.round_chosen.connect(self.workspace.open_round)
        self.workspace.first_launched.connect(self.help.offer_lessons)
        editor.state_changed.connect(self._name_file)
        self._name_file()
