"""The battle as the player has set it up: warriors, rules, rounds and placement."""

import contextlib
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from cwide.debug.battle_setup import Order
from cwide.debug.setup import Setup, SourceText
from cwide.errors import CwideError
from cwide.mars.match import Placement
from cwide.mars.rules import Rules, rules_for_header
from cwide.redcode.header import read_header
from cwide.redcode.reading import read_source
from cwide.redcode.target import Target


@dataclass(frozen=True)
class StoredPlan:
    files: tuple[str, ...] = ()
    rules: Rules | None = None
    rounds: int = 10
    placement: Placement = Placement(seed=1)  # noqa: RUF009


class Plan(QObject):
    changed = Signal()
    """Anything but a warrior's text."""
    reordered = Signal()
    """A change by the player, which asks for a new battle."""
    revised = Signal()
    """A warrior's text."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.sources: list[SourceText] = []
        self.chosen_rules: Rules | None = None
        """None follows the first warrior's `;redcode` header."""
        self.rounds, self.placement = StoredPlan.rounds, StoredPlan.placement

    @property
    def files(self) -> list[str]:
        return [source.file for source in self.sources]

    @property
    def header(self) -> str | None:
        return read_header(self.sources[0].text) if self.sources else None

    @property
    def header_rules(self) -> Rules:
        return rules_for_header(self.header)

    @property
    def rules(self) -> Rules:
        return self.chosen_rules or self.header_rules

    def rules_for(self, file: str, text: str) -> Rules:
        """The battle's for its warriors, and for any other what its header asks for."""
        if file in self.files[1:]:
            return self.rules
        header = read_header(text)
        chosen = self.chosen_rules if file in self.files or not header else None
        return chosen or rules_for_header(header)

    def target_for(self, file: str, text: str) -> Target:
        warriors = len(self.sources) if file in self.files else 2
        return self.rules_for(file, text).target(warriors, self.rounds)

    def order(self) -> Order:
        return Order(tuple(self.sources), self.rules, self.rounds, self.placement)

    def set_sources(self, sources: list[SourceText]) -> None:
        self.sources = sources
        self._reorder()

    def load_alone(self, source: SourceText) -> None:
        """Chosen rules give way if the warrior is written for another machine."""
        header = read_header(source.text)
        if header and rules_for_header(header).dialect is not self.rules.dialect:
            self.chosen_rules = None
        self.set_sources([source])

    def add(self, source: SourceText) -> None:
        if self.sources:
            self.set_sources([*self.sources, source])
        else:
            self.load_alone(source)

    def remove(self, index: int) -> None:
        self.set_sources(self.sources[:index] + self.sources[index + 1 :])

    def move(self, index: int, to: int) -> None:
        self.sources.insert(to, self.sources.pop(index))
        self._reorder()

    def choose_rules(self, rules: Rules | None) -> None:
        self.chosen_rules = rules
        self._reorder()

    def set_rounds(self, rounds: int) -> None:
        self.rounds = rounds
        self._reorder()

    def set_placement(self, placement: Placement) -> None:
        self.placement = placement
        self._reorder()

    def revise(self, file: str, text: str) -> None:
        sources = [SourceText(file, text) if s.file == file else s for s in self.sources]
        if sources != self.sources:
            rules, self.sources = self.rules, sources
            if rules != self.rules:
                self.changed.emit()
            self.revised.emit()

    def rename(self, old: str, new: str) -> None:
        self.sources = [SourceText(new, s.text) if s.file == old else s for s in self.sources]
        self.changed.emit()

    def release(self, file: str) -> None:
        """The file's tab has closed: it fights on as it is on disk, or not at all."""
        if file in self.files:
            if source := from_disk(file):
                self.revise(file, source.text)
            else:
                self.set_sources([source for source in self.sources if source.file != file])

    def describe(self, setup: Setup) -> None:
        """Take the settings of a battle that is already loaded."""
        match, self.sources = setup.match, list(setup.sources)
        self.chosen_rules = None if match.rules == self.header_rules else match.rules
        self.rounds, self.placement = match.rounds, match.placement
        self.changed.emit()

    def stored(self) -> StoredPlan:
        return StoredPlan(tuple(self.files), self.chosen_rules, self.rounds, self.placement)

    def restore(self, stored: StoredPlan, sources: list[SourceText]) -> None:
        self.sources, self.chosen_rules = sources, stored.rules
        self.rounds, self.placement = stored.rounds, stored.placement
        self.changed.emit()

    def _reorder(self) -> None:
        self.changed.emit()
        self.reordered.emit()


def from_disk(file: str) -> SourceText | None:
    with contextlib.suppress(CwideError):
        if Path(file).is_absolute():
            return SourceText(file, read_source(Path(file)).text)
    return None
