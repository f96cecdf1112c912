"""A list of the library's warriors with its search and filters, for the panel and for a dialog."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QComboBox, QHeaderView, QLineEdit, QTableView, QWidget

from cwide.anatomy.model import STRATEGIES, Kind
from cwide.mars.rules import Rules
from cwide.ui.panels.library.catalogue import BUNDLED, Catalogue
from cwide.ui.panels.library.index import LibraryEntry, matching
from cwide.ui.panels.library.rows import LibraryDelegate, LibraryModel
from cwide.ui.panels.library.sets_button import SetsButton
from cwide.ui.settings import Settings
from cwide.ui.theme import Theme
from cwide.ui.widgets.basic import PlainLabel, line_height
from cwide.ui.widgets.layouts import column, row
from cwide.ui.widgets.plain_text import plain_tip, set_tone
from cwide.wording import as_sentence, counted, printable

_MOVES = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class WarriorChooser(QWidget):
    listed = Signal()

    def __init__(
        self, catalogue: Catalogue, settings: Settings, theme: Theme, rules: Rules
    ) -> None:
        super().__init__()
        self._catalogue, self._rules = catalogue, rules
        self._leading: Sequence[LibraryEntry] = ()
        self.search = QLineEdit(placeholderText="Name, author, hill or year")
        self.search.setClearButtonEnabled(True)
        self.sets_button = SetsButton(catalogue, settings, theme)
        self.sets, self.strategy = _filter_box("Set of warriors"), _filter_box("Strategy")
        self.strategy.addItem("Any strategy")
        for kind in STRATEGIES:
            self.strategy.addItem(kind.title(), kind.value)
        self.model = LibraryModel(self, catalogue)
        self.list = _list_of(self.model, theme)
        self.tally = PlainLabel()
        """The chooser's owner places this label beside its buttons."""
        tools = row(self.search, self.sets_button), row(self.sets, self.strategy)
        self.setLayout(column(*tools, self.list))
        self.setFocusProxy(self.search)
        self.search.installEventFilter(self)
        for signal in (self.search.textChanged, self.sets.activated, self.strategy.activated):
            signal.connect(self._list_afresh)
        catalogue.changed.connect(self._show_sets)
        catalogue.examined.connect(self._show_strategies)
        theme.changed.connect(self._restyle)
        self._restyle()
        self._show_sets()

    @property
    def chosen(self) -> LibraryEntry | None:
        index = self.list.currentIndex()
        return self.model.entries[index.row()] if index.isValid() else None

    def choose(self, file: str) -> None:
        """Make this file's row the current one if it is listed, and else the first."""
        files = [entry.source.file for entry in self.model.entries]
        self.list.setCurrentIndex(self.model.index(files.index(file) if file in files else 0, 0))

    def set_rules(self, rules: Rules) -> None:
        if rules != self._rules:
            self._rules = rules
            self._list_afresh()

    def lead_with(self, entries: Sequence[LibraryEntry]) -> None:
        """List these too, before the library's own warriors that fit as well."""
        self._leading = entries
        self._list_afresh()

    def look_for(self, text: str) -> None:
        self.sets.setCurrentIndex(0)
        self.strategy.setCurrentIndex(0)
        self.search.setText(text)
        self._list_afresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        return event.key() in _MOVES and QApplication.sendEvent(self.list, event)

    def _restyle(self) -> None:
        self.list.verticalHeader().setDefaultSectionSize(2 * line_height() + 8)

    def _show_sets(self) -> None:
        chosen = self.sets.currentData()
        self.sets.clear()
        self.sets.addItem("All sets")
        for place in self._catalogue.sets:
            self.sets.addItem("Bundled" if place == BUNDLED else printable(place.name), str(place))
            tip = plain_tip(printable(str(place)))
            self.sets.setItemData(self.sets.count() - 1, tip, Qt.ItemDataRole.ToolTipRole)
        self.sets.setCurrentIndex(max(0, self.sets.findData(chosen)))
        self._list_again()

    def _show_strategies(self) -> None:
        if self.strategy.currentData():
            self._list_again()
        self.list.viewport().update()

    def _list_again(self) -> None:
        """Refresh the list with what has become known, without moving the player's choice."""
        chosen = self.chosen if self.list.currentIndex().row() > 0 else None
        top = self.list.verticalScrollBar().value()
        self._list_afresh()
        if chosen:
            self.choose(chosen.source.file)
        self.list.verticalScrollBar().setValue(top)

    def _list_afresh(self) -> None:
        catalogue, place = self._catalogue, self.sets.currentData()
        if place:
            entries = catalogue.sets[Path(place)]
        else:
            leading = {entry.source.file for entry in self._leading}
            others = (entry for entry in catalogue.entries if entry.source.file not in leading)
            entries = [*self._leading, *others]
        shown = matching(entries, self.search.text(), self._rules)
        if strategy := self.strategy.currentData():
            shown = [entry for entry in shown if Kind(strategy) in catalogue.strategies(entry)]
        self.model.set_entries(shown, self._rules)
        self.list.setCurrentIndex(self.model.index(0, 0))
        self._show_tally(catalogue.faults.get(Path(place), "") if place else "")
        self.listed.emit()

    def _show_tally(self, fault: str) -> None:
        shown = self.model.entries
        if self._catalogue.reading:
            text = "Reading…"
        elif self._catalogue.examining and self.strategy.currentData():
            text = "Examining…"
        elif shown:
            fitting = sum(entry.suits(self._rules) for entry in shown)
            text = counted(len(shown), "warrior")
            if fitting < len(shown):
                text = f"{fitting:,} of {len(shown):,} fit"
        else:
            text = as_sentence(fault) or "None match"
        set_tone(self.tally, "error" if fault else "muted")
        self.tally.setText(text)
        tip = f"Warriors that fit the {self._rules.name} rules come first."
        self.tally.setToolTip(plain_tip(fault or tip))


def _filter_box(name: str) -> QComboBox:
    box = QComboBox(minimumContentsLength=6, maxVisibleItems=20)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setAccessibleName(name)
    return box


def _list_of(model: LibraryModel, theme: Theme) -> QTableView:
    view = QTableView(showGrid=False)
    view.setTabKeyNavigation(False)
    view.setAccessibleName("Warriors")
    view.setModel(model)
    view.setItemDelegate(LibraryDelegate(model, theme))
    view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
    view.horizontalHeader().hide()
    view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    view.verticalHeader().hide()
    view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
    return view
