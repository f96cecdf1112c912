"""The Arena menu. The arena's pages, with their plots and the engine, are loaded on first use."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QObject, QSize, Signal
from PySide6.QtWidgets import QWidget

from cwide.arena.constants.marks import toggle_mark
from cwide.errors import CwideError
from cwide.ui.actions import Action
from cwide.ui.arena.context import ArenaContext
from cwide.ui.battle.opened_round import OpenedRound
from cwide.ui.declared_settings import ARENA_APART, ARENA_GEOMETRY
from cwide.ui.panels.docks import Docks
from cwide.ui.services import Services

if TYPE_CHECKING:
    from cwide.ui.arena.tabs import ArenaTabs

_PAGES = (
    ("benchmark", "&Benchmark…", "Ctrl+B", "chart-bar"),
    ("autopsy", "&Autopsy: Why Do I Lose?", "Ctrl+Shift+Y", "magnify"),
    ("anatomy", "A&natomy: What Is This Warrior?", "Ctrl+Shift+I", "puzzle-outline"),
    ("tune", "Tune &Constants…", "Ctrl+Shift+U", "tune"),
    ("steps", "&Step Sizes…", "", "grain"),
    ("evolve", "&Evolve…", "", "dna"),
    ("build", "Build from &Parts…", "", "toy-brick-outline"),
    ("tournament", "&Tournament…", "Ctrl+Shift+T", "tournament"),
    ("own_hill", "&Hill…", "", "image-filter-hdr"),
)
_FIRST_SIZE, _FRAME = QSize(1240, 760), QSize(40, 60)


class ArenaCommands(QObject):
    round_chosen = Signal(object)
    """This carries an `OpenedRound`."""

    def __init__(self, window: QWidget, services: Services, docks: Docks) -> None:
        super().__init__(window)
        shared = services.settings, services.theme, services.editor, services.battle
        sync = services.editor_sync
        self._context = ArenaContext(*shared, self._open_round, sync.show_autopsy, sync.show_line)
        self._main, self._docks, self._settings = window, docks, services.settings
        self.tabs: ArenaTabs | None = None
        docks.rearranged.connect(self._follow_layout)
        services.checks.round_chosen.connect(self._open_round)
        services.checks.page_wanted.connect(self._examine_current)

    def commands(self) -> list[Action]:
        def editing() -> bool:
            return self._context.editor.current is not None

        own = partial(Action, menu="Arena", section=1, enabled=editing)
        return [
            *(
                Action(
                    name, text, partial(self.open, name), "Arena", 0, (keys,) if keys else (), icon
                )
                for name, text, keys, icon in _PAGES
            ),
            Action(
                "new_from_parts", "New Warrior from &Parts…", partial(self.open, "build"), "File"
            ),
            own(
                "challenge",
                "Challenge &With This Tab",
                partial(self._challenge, False),
                keys=("F4", "Ctrl+Shift+C"),
            ),
            own("trial", "Tr&ial Challenge", partial(self._challenge, True), keys=("Shift+F4",)),
            own("mark", "&Mark Constant for Tuning", self._mark),
        ]

    def open(self, page: str) -> "ArenaTabs":
        tabs = self._load()
        if self._settings[ARENA_APART] and self._docks.layout != "arena":
            self._set_apart(tabs)
        else:
            self._docks.switch("arena")
            self._docks.focus("arena")
        tabs.turn_to(page)
        return tabs

    def shut_down(self) -> None:
        if tabs := self.tabs:
            if tabs.isWindow():
                self._settings[ARENA_GEOMETRY] = bytes(tabs.saveGeometry().data())
            tabs.shut_down()
            self.tabs = None

    def _load(self) -> "ArenaTabs":
        if not self.tabs:
            from cwide.ui.arena.tabs import ArenaTabs

            self.tabs = ArenaTabs(self._context)
            self.tabs.setWindowIcon(self._main.windowIcon())
            self._fit(self.tabs)
        return self.tabs

    def _fit(self, tabs: QWidget) -> None:
        tabs.resize(_FIRST_SIZE.boundedTo(tabs.screen().availableSize() - _FRAME))
        if self._settings[ARENA_APART]:
            tabs.restoreGeometry(QByteArray(self._settings[ARENA_GEOMETRY]))

    def _set_apart(self, tabs: QWidget) -> None:
        """Show the arena in a window with no parent, so that the debugger can come in front."""
        if not tabs.isWindow():
            tabs.setParent(None)
            self._fit(tabs)
        pages = [name for name, *_ in _PAGES]
        tabs.addActions([action for action in self._main.actions() if action.objectName() in pages])
        tabs.show()
        tabs.raise_()
        tabs.activateWindow()

    def _follow_layout(self) -> None:
        dock = self._docks["arena"]
        if self._docks.layout == "arena" and dock.widget() is not (tabs := self._load()):
            dock.setWidget(tabs)
            tabs.show()

    def _open_round(self, opened: OpenedRound) -> None:
        self._docks.switch("debugging")
        self.round_chosen.emit(opened)

    def _examine_current(self) -> None:
        self._load().choice.choose(self._context.editor.current)
        self.open("anatomy")

    def _challenge(self, trial: bool) -> None:
        tabs = self._load()
        tabs.choice.choose(self._context.editor.current)
        tabs.hill.challenge(trial)
        self.open("own_hill")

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
