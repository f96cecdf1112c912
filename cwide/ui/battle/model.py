"""The battle as the player has set it up, and the signals that say when it changes."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from cwide.debug.battle_setup import BattleSetup
from cwide.mars.hill_choice import choose_hill
from cwide.mars.match import Match
from cwide.redcode.header import read_header
from cwide.redcode.reading import read_if_source
from cwide.redcode.source import Source


class BattleModel(QObject):
    changed = Signal()
    """Something other than a warrior's text has changed."""
    reordered = Signal()
    """The player has made a change that asks for a new battle."""
    revised = Signal()
    """A warrior's text has changed."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setup = BattleSetup()

    def change(self, **fields: Any) -> None:
        """Set these fields of the `BattleSetup`, and ask for a new battle."""
        setup = replace(self.setup, **fields)
        self.restore(setup if "placement" in fields else setup.placed_like(self.setup))
        self.reordered.emit()

    def restore(self, setup: BattleSetup) -> None:
        self.setup = setup
        self.changed.emit()

    def describe(self, match: Match) -> None:
        """Take the settings of a battle that is already loaded."""
        setup = BattleSetup(match.sources, None, match.rounds, match.placement)
        differs = setup.header_rules != match.rules
        self.restore(replace(setup, chosen_rules=match.rules) if differs else setup)

    def load_alone(self, source: Source) -> None:
        """Load one warrior. Chosen rules give way if it is written for another machine."""
        header, setup = read_header(source.text), self.setup
        foreign = header and choose_hill(source.whole_text).rules.dialect is not setup.rules.dialect
        self.change(sources=(source,), chosen_rules=None if foreign else setup.chosen_rules)

    def add(self, source: Source) -> None:
        if self.setup.sources:
            self.change(sources=(*self.setup.sources, source))
        else:
            self.load_alone(source)

    def remove(self, index: int) -> None:
        self.change(sources=self.setup.sources[:index] + self.setup.sources[index + 1 :])

    def move(self, index: int, to: int) -> None:
        sources = list(self.setup.sources)
        sources.insert(to, sources.pop(index))
        self.change(sources=tuple(sources))

    def revise(self, source: Source) -> None:
        before = self.setup
        sources = tuple(source if old.file == source.file else old for old in before.sources)
        if sources != before.sources:
            self.setup = replace(before, sources=sources)
            if before.rules != self.setup.rules:
                self.changed.emit()
            self.revised.emit()

    def rename(self, old: str, new: str) -> None:
        sources = (replace(s, file=new) if s.file == old else s for s in self.setup.sources)
        self.restore(replace(self.setup, sources=tuple(sources)))

    def release(self, file: str) -> None:
        """Let a warrior whose tab has closed fight on as it is on disk, or else remove it."""
        if file in self.setup.files:
            if source := from_disk(file):
                self.revise(source)
            else:
                self.change(sources=tuple(s for s in self.setup.sources if s.file != file))


def from_disk(file: str) -> Source | None:
    contents = read_if_source(Path(file)) if Path(file).is_absolute() else None
    return Source(file, contents.text).with_includes_read() if contents else None
