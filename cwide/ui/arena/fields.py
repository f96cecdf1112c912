"""The inputs of the arena's forms. Each remembers what it was last set to."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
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
    QSpinBox,
    QWidget,
)

from cwide.arena.lineup import Lineup, parse_weights, sparring_set
from cwide.errors import CwideError
from cwide.files import typed_path
from cwide.mars.match import Placement
from cwide.mars.rules import Rules
from cwide.ui.actions import popup_menu
from cwide.ui.declared_settings import LIBRARY_FOLDERS, WEIGHTS
from cwide.ui.panels.library.sets_button import ARCHIVE_FILTER
from cwide.ui.recent import working_folder
from cwide.ui.setting_fields import number, text_field
from cwide.ui.settings import Setting, Settings
from cwide.ui.widgets.basic import literal
from cwide.ui.widgets.plain_text import plain_tip
from cwide.wording import printable

_DEFAULT = "The default opponents"
_AUTOMATIC, _SEEDED, _FIXED, _ALL = range(4)
_WAYS = ("Automatic", "Random, from this seed", "As pMARS -F", "All positions (exact)")


def labelled(*parts: str | QWidget | None) -> QHBoxLayout:
    """Lay out a row in which a text labels the widget after it, and None is a stretch."""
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


def button(text: str, run: Callable[[], object], tip: str = "") -> QPushButton:
    made = QPushButton(text)
    made.setToolTip(tip)
    made.clicked.connect(lambda: run())
    return made


def seed_field(settings: Settings, setting: Setting[int]) -> QSpinBox:
    box = number(settings, setting)
    box.setToolTip("The same seed resumes the search, and another seed starts a new one.")
    return box


def weights_field(settings: Settings) -> QLineEdit:
    edit = text_field(settings, WEIGHTS, "such as paper=2")
    edit.setToolTip("How many times each opponent in a folder of that name counts")
    edit.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    return edit


class FolderField(QWidget):
    chosen = Signal()

    def __init__(self, settings: Settings, setting: Setting[str], hint: str) -> None:
        super().__init__()
        self._settings = settings
        self.edit = text_field(settings, setting, hint)
        self.browse = button("Browse…", self._browse)
        combine(self, self.edit, self.browse)

    @property
    def typed(self) -> Path | None:
        return typed_path(text) if (text := self.edit.text().strip()) else None

    @property
    def _start(self) -> str:
        return self.edit.text() or str(working_folder(self._settings))

    def _browse(self) -> None:
        self._choose_folder()

    def _choose_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, "Choose a Folder", self._start):
            self._take(name)

    def _take(self, name: str) -> None:
        self.edit.setText(name)
        self.chosen.emit()


class OpponentsField(FolderField):
    """A field whose button offers the default opponents, the library's sets and any other place."""

    def __init__(
        self, settings: Settings, setting: Setting[str], rules: Callable[[], Rules]
    ) -> None:
        super().__init__(settings, setting, _DEFAULT)
        self.browse.setText("Choose…")
        self._rules = rules

    def lineup(self, weights: str = "") -> Lineup:
        by_folder = parse_weights(filter(None, map(str.strip, weights.split(","))))
        return Lineup((self.typed,) if self.typed else (), by_folder)

    def _browse(self) -> None:
        menu = popup_menu(self)
        menu.setToolTipsVisible(True)
        menu.addAction("The &Default Opponents", partial(self._take, ""))
        with suppress(CwideError):  # Some rules have no sparring set.
            sparring = str(sparring_set(self._rules().name))
            menu.addAction("The &Sparring Set", partial(self._take, sparring))
        for place in self._settings[LIBRARY_FOLDERS]:
            entry = menu.addAction(literal(printable(Path(place).name)), partial(self._take, place))
            entry.setToolTip(plain_tip(printable(place)))
        menu.addSeparator()
        menu.addAction("A &Folder…", self._choose_folder)
        menu.addAction("An &Archive…", self._choose_archive)
        menu.popup(self.browse.mapToGlobal(self.browse.rect().bottomLeft()))

    def _choose_archive(self) -> None:
        name, _ = QFileDialog.getOpenFileName(
            self, "Choose an Archive", self._start, ARCHIVE_FILTER
        )
        if name:
            self._take(name)


class RoundsField(QWidget):
    """The inputs for the number of rounds and their placement."""

    def __init__(self, settings: Settings, rounds: Setting[int], fixed: Setting[int]) -> None:
        super().__init__()
        self.rounds = number(settings, rounds)
        self.placement = QComboBox()
        self.placement.addItems(_WAYS)
        self.placement.setToolTip(
            "Automatic plays every placement if the rounds are enough, and else random ones"
        )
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
