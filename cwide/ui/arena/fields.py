"""The inputs of the arena's forms. Each remembers what it was last set to."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFileDialog,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QSpinBox,
    QWidget,
)

from cwide.arena.roster import sparring_set
from cwide.files import typed_path
from cwide.mars.match import Placement
from cwide.mars.rules import Rules
from cwide.ui.declared_settings import limits_of
from cwide.ui.recent import working_folder
from cwide.ui.settings import Setting, Settings

_RANDOM, _FIXED, _ALL = range(3)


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


def number(settings: Settings, setting: Setting[int]) -> QSpinBox:
    least, most = limits_of(setting)
    box = QSpinBox(minimum=least, maximum=most, value=settings[setting])
    box.valueChanged.connect(lambda value: settings.__setitem__(setting, value))
    return box


class FolderField(QWidget):
    def __init__(self, settings: Settings, setting: Setting[str]) -> None:
        super().__init__()
        self._settings, self._setting = settings, setting
        self.edit = QLineEdit(settings[self._setting], clearButtonEnabled=True)
        self.edit.setPlaceholderText("The sparring set that comes with cwide, or choose a folder")
        self.browse = QPushButton("Browse…")
        combine(self, self.edit, self.browse)
        self.browse.clicked.connect(self._choose)
        self.edit.textChanged.connect(self._keep)

    def showEvent(self, event: QShowEvent) -> None:
        """Another page may have changed the same setting."""
        self.edit.setText(self._settings[self._setting])

    def path(self, rules: Rules | None) -> Path:
        if text := self.edit.text().strip():
            return typed_path(text)
        return sparring_set(rules.name if rules else "94")

    def _keep(self, text: str) -> None:
        self._settings[self._setting] = text

    def _choose(self) -> None:
        start = self.edit.text() or str(working_folder(self._settings))
        if name := QFileDialog.getExistingDirectory(self, "Folder of Warriors", start):
            self.edit.setText(name)


class RoundsField(QWidget):
    """How many rounds, and where."""

    def __init__(self, settings: Settings, rounds: Setting[int], fixed: Setting[int]) -> None:
        super().__init__()
        self.rounds = number(settings, rounds)
        self.placement = QComboBox()
        self.placement.addItems(
            ["Random, the same each run", "As pMARS -F", "All positions (exact)"]
        )
        self.fixed = number(settings, fixed)
        self.fixed.setAccessibleName("First position")
        combine(self, self.rounds, "&Placements", self.placement, self.fixed)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.placement.currentIndexChanged.connect(self._adapt)
        self._adapt()

    def chosen(self) -> tuple[int | None, Placement]:
        way = self.placement.currentIndex()
        fixed = self.fixed.value() if way == _FIXED else None
        rounds = None if way == _ALL else self.rounds.value()
        return rounds, Placement(fixed=fixed, all_positions=way == _ALL)

    def _adapt(self) -> None:
        self.fixed.setVisible(self.placement.currentIndex() == _FIXED)
        self.rounds.setEnabled(self.placement.currentIndex() != _ALL)
