"""The inputs of the arena's forms. Each remembers what it was last set to."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QFileDialog,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from cwide.arena.lineup import Lineup, parse_weights
from cwide.files import typed_path
from cwide.mars.match import Placement
from cwide.mars.rules import Rules
from cwide.ui.declared_settings import WEIGHTS
from cwide.ui.recent import working_folder
from cwide.ui.setting_fields import number, text_field
from cwide.ui.settings import Setting, Settings

_SPARRING = "The sparring set that comes with cwide"
_AUTOMATIC, _SEEDED, _FIXED, _ALL = range(4)
_WAYS = ("Automatic", "Random, from this seed", "As pMARS -F", "All positions (exact)")


def labelled(*parts: str | QWidget | None) -> QHBoxLayout:
    """A text labels the widget after it, and None is a stretch."""
    layout, label = QHBoxLayout(), None
    for part in parts:
        if part is None:
            layout.addStretch()
        elif isinstance(part, str):
            layout.addSpacing(12 if layout.count() else 0)
            layout.addWidget(label := QLabel(part))
            if part is parts[0]:  # so that the fields of a form's rows start in one column
                label.setMinimumWidth(label.fontMetrics().horizontalAdvance("Opponents "))
        else:
            layout.addWidget(part)
            if label:
                label.setBuddy(part)
            label = None
    return layout


def combine(field: QWidget, *parts: str | QWidget) -> None:
    """Make `field` a row of these parts, whose label gives the focus to the first."""
    field.setLayout(layout := labelled(*parts))
    layout.setContentsMargins(0, 0, 0, 0)
    field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    field.setFocusProxy(next(part for part in parts if isinstance(part, QWidget)))


def weights_field(settings: Settings) -> QLineEdit:
    edit = text_field(settings, WEIGHTS, "such as paper=2")
    edit.setToolTip("How many times each opponent in a folder of that name counts")
    edit.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    return edit


def rules_box(first: str, offered: Iterable[Rules]) -> QComboBox:
    """Its first entry has no rules."""
    box = QComboBox()
    box.addItem(first)
    for rules in offered:
        box.addItem(rules.name, rules)
    return box


class FolderField(QWidget):
    chosen = Signal()

    def __init__(self, settings: Settings, setting: Setting[str], hint: str = _SPARRING) -> None:
        super().__init__()
        self._settings = settings
        self.edit, self.browse = text_field(settings, setting, hint), QPushButton("Browse…")
        combine(self, self.edit, self.browse)
        self.browse.clicked.connect(self._choose)

    @property
    def typed(self) -> Path | None:
        return typed_path(text) if (text := self.edit.text().strip()) else None

    def lineup(self, weights: str = "") -> Lineup:
        by_folder = parse_weights(filter(None, map(str.strip, weights.split(","))))
        return Lineup((self.typed,) if self.typed else (), by_folder)

    def _choose(self) -> None:
        start = self.edit.text() or str(working_folder(self._settings))
        if name := QFileDialog.getExistingDirectory(self, "Choose a Folder", start):
            self.edit.setText(name)
            self.chosen.emit()


class RoundsField(QWidget):
    """How many rounds, and where."""

    def __init__(self, settings: Settings, rounds: Setting[int], fixed: Setting[int]) -> None:
        super().__init__()
        self.rounds = number(settings, rounds)
        self.placement = QComboBox()
        self.placement.addItems(_WAYS)
        self.placement.setToolTip("Automatic is exact where that takes no more rounds, else random")
        self.fixed = number(settings, fixed)
        self.fixed.setAccessibleName("Seed or first position")
        combine(self, self.rounds, "&Placements", self.placement, self.fixed)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.placement.currentIndexChanged.connect(self._adapt)
        self._adapt()

    @property
    def chosen_rounds(self) -> int | None:
        return None if self.placement.currentIndex() == _ALL else self.rounds.value()

    @property
    def chosen_placement(self) -> Placement:
        way, number = self.placement.currentIndex(), self.fixed.value()
        if way == _SEEDED:
            return Placement(seed=number)
        return Placement(fixed=number if way == _FIXED else None, all_positions=way == _ALL)

    def _adapt(self) -> None:
        self.fixed.setVisible(self.placement.currentIndex() in (_SEEDED, _FIXED))
        self.rounds.setEnabled(self.placement.currentIndex() != _ALL)
