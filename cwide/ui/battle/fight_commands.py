"""Fight This Against…, which sets up a duel for the current tab and runs it."""

from PySide6.QtWidgets import QWidget

from cwide.errors import CwideError
from cwide.mars.hill_choice import choose_hill
from cwide.mars.rules import Rules, other_machine
from cwide.redcode.header import read_header
from cwide.redcode.source import Source, read_warrior
from cwide.ui.actions import Action
from cwide.ui.declared_settings import LayoutName
from cwide.ui.dialogs.opponent import OpponentDialog
from cwide.ui.editor.document import Document
from cwide.ui.panels.library.index import LibraryEntry
from cwide.ui.panels.library.panel import open_entry
from cwide.ui.panels.panel_set import Panels
from cwide.ui.services import Services


class FightCommands:
    def __init__(self, window: QWidget, services: Services, panels: Panels) -> None:
        self._window, self._services, self._panels = window, services, panels
        self._last_opponent = ""
        self._asked: set[Document] = set()
        """The tabs for which an opponent has been asked for."""
        services.run_controller.intercept_run = self._ask_if_new
        services.editor.closed.connect(self._asked.discard)
        panels.library.fight_requested.connect(self.fight)

    def commands(self) -> list[Action]:
        def has_warrior() -> bool:
            return self._own is not None

        text, keys = "Fight This A&gainst…", ("Ctrl+F5", "Ctrl+Shift+X")
        return [Action("fight_against", text, self._ask, "Battle", 2, keys, "sword", has_warrior)]

    def fight(self, entry: LibraryEntry) -> None:
        services, docks, own = self._services, self._panels.docks, self._own
        layout: LayoutName = "battle" if docks.layout == "battle" else "debugging"
        if own is None or (opponent := self._source_of(entry)) is None:
            return
        self._last_opponent, rules = entry.source.file, self._rules_for(own)
        follows_header = rules == choose_hill(own.whole_text).rules
        services.battle.change(
            sources=(own, opponent), chosen_rules=None if follows_header else rules
        )
        docks.switch(layout)
        services.editor.setFocus()
        services.run_controller.run()

    @property
    def _own(self) -> Source | None:
        """Return the current tab's warrior, or the warrior that includes the tab's file."""
        document = self._services.editor.current
        if document is None or document.is_unused_part:
            return None
        return document.warrior

    def _rules_for(self, own: Source) -> Rules:
        """Return the rules that a warrior is edited under, unless they are another machine's."""
        rules = self._services.battle.setup.rules_for(own)
        return other_machine(read_header(own.text), rules) or rules

    def _source_of(self, entry: LibraryEntry) -> Source | None:
        """Read an opponent without opening a tab, so that trying many does not fill the editor."""
        editor = self._services.editor
        if document := editor.find(entry.source.file):
            return document.source
        if entry.path:
            try:
                return read_warrior(entry.path)
            except CwideError as error:
                self._services.status.complain(str(error))
                return None
        current, copy = editor.current, open_entry(editor, entry)
        if current:
            editor.turn_to(current)
        return copy.source if copy else None

    def _ask(self) -> None:
        services, own = self._services, self._own
        if own is None or services.editor.current is None:
            return
        self._asked.add(services.editor.current)
        catalogue = self._panels.library.catalogue
        dialog = OpponentDialog(self._window, services, catalogue, own, self._rules_for(own))
        for entry in dialog.chooser.model.entries:
            if entry.source.file == self._last_opponent and entry.suits(self._rules_for(own)):
                dialog.chooser.choose(self._last_opponent)
        dialog.picked.connect(self.fight)
        dialog.open()

    def _ask_if_new(self) -> bool:
        """Ask once for an opponent when Run is pressed on a warrior that is not in the battle.

        Nothing is asked if a file is only being read while a battle is under way.
        """
        services, own = self._services, self._own
        document, snapshot = services.editor.current, services.debugger.snapshot
        if own is None or document is None or not services.editor.isVisible():
            return False
        if own.file in services.battle.setup.files or document in self._asked:
            return False
        under_way = snapshot is not None and snapshot.step > 0 and snapshot.turn is not None
        if under_way and document.path and not document.modified:
            return False
        self._ask()
        return True
