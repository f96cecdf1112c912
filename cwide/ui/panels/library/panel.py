"""Search the bundled warriors and the user's folders."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QFileDialog,
    QHeaderView,
    QLineEdit,
    QMenu,
    QTableView,
    QWidget,
)

from cwide.files import bundled
from cwide.ui.background import BackgroundWorker
from cwide.ui.declared_settings import LIBRARY_FOLDERS
from cwide.ui.panels.library.index import LibraryEntry, matching, scan
from cwide.ui.panels.library.rows import LibraryDelegate, LibraryModel
from cwide.ui.recent import working_folder
from cwide.ui.settings import Settings
from cwide.ui.theme import Theme
from cwide.ui.widgets.basic import IconButton, line_height, literal, text_button
from cwide.ui.widgets.keys import LocalKeys
from cwide.ui.widgets.layouts import column, row
from cwide.ui.widgets.plain_text import plain_label
from cwide.wording import counted

_MOVES = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class LibraryPanel(QWidget):
    open_requested = Signal(object)
    fight_requested = Signal(object)

    def __init__(self, settings: Settings, theme: Theme) -> None:
        super().__init__()
        self._settings = settings
        self._background = BackgroundWorker(self, "library")
        self._found: dict[Path, list[LibraryEntry] | None] = {}
        """None while the folder is being read."""
        self.entries: list[LibraryEntry] = []
        self.search = QLineEdit(placeholderText="Name, author or hill", clearButtonEnabled=True)
        self.folders_button = IconButton(
            theme, "folder-plus-outline", "Folders", self._show_folders
        )
        self.model = LibraryModel(self)
        self.list = self._make_list()
        self.tally = plain_label()
        self.tally.setMinimumWidth(1)
        self.tally.setForegroundRole(self.palette().ColorRole.PlaceholderText)
        self.open_button = text_button("Open", "Open in the editor (Enter)")
        self.fight_button = text_button("Add", "Add to the battle (Ctrl+Enter)")
        foot = row(self.tally, None, self.open_button, self.fight_button)
        self.setLayout(column(row(self.search, self.folders_button), self.list, foot))
        self.setFocusProxy(self.search)
        self.search.textChanged.connect(self._filter)
        self.search.installEventFilter(self)
        for widget in (self.search, self.list):
            LocalKeys(widget, {"Return": self._open, "Ctrl+Return": self._fight})
        self.open_button.clicked.connect(self._open)
        self.fight_button.clicked.connect(self._fight)
        settings.follow(LIBRARY_FOLDERS, self.rescan)
        theme.changed.connect(self._restyle)
        self._restyle()
        self.rescan()

    @property
    def reading(self) -> bool:
        return None in self._found.values()

    def add_folder(self, folder: Path) -> None:
        self._settings[LIBRARY_FOLDERS] = list(dict.fromkeys([*self._folders, str(folder)]))

    def remove_folder(self, folder: str) -> None:
        self._settings[LIBRARY_FOLDERS] = [other for other in self._folders if other != folder]

    def rescan(self) -> None:
        self._folders = self._settings[LIBRARY_FOLDERS]
        for folder in self._found:
            self._background.drop(folder)
        self._found = dict.fromkeys([bundled("warriors"), *map(Path, self._folders)])
        for folder in self._found:
            self._background.submit(partial(scan, folder), partial(self._take, folder), key=folder)
        self._filter()

    def shut_down(self) -> None:
        self._background.shut_down()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if watched is self.search and event.key() in _MOVES:
            return QApplication.sendEvent(self.list, event)
        return False

    def _make_list(self) -> QTableView:
        view = QTableView(showGrid=False)
        view.setTabKeyNavigation(False)
        view.setAccessibleName("Warriors")
        view.setModel(self.model)
        view.setItemDelegate(LibraryDelegate(self.model))
        view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        view.horizontalHeader().hide()
        view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        view.verticalHeader().hide()
        view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        view.customContextMenuRequested.connect(self._show_menu)
        view.doubleClicked.connect(self._open)
        return view

    def _restyle(self) -> None:
        self.list.verticalHeader().setDefaultSectionSize(line_height() + 6)

    def _take(self, folder: Path, entries: list[LibraryEntry]) -> None:
        self._found[folder] = entries
        every = {entry.key: entry for found in self._found.values() for entry in found or ()}
        self.entries = list(every.values())
        self._filter()

    def _filter(self) -> None:
        shown = matching(self.entries, self.search.text())
        self.model.set_entries(shown)
        self.list.setCurrentIndex(self.model.index(0, 0))
        self.open_button.setEnabled(bool(shown))
        self.fight_button.setEnabled(bool(shown))
        tally = counted(len(shown), "warrior") if shown else "None match"
        self.tally.setText("Reading…" if self.reading else tally)

    def _open(self) -> None:
        if self.list.currentIndex().isValid():
            self.open_requested.emit(self.model.entries[self.list.currentIndex().row()].path)

    def _fight(self) -> None:
        if self.list.currentIndex().isValid():
            self.fight_requested.emit(self.model.entries[self.list.currentIndex().row()].path)

    def _show_menu(self, point: QPoint) -> None:
        if self.list.currentIndex().isValid():
            menu = self._menu()
            menu.addAction("&Open", self._open)
            menu.addAction("&Add to Battle", self._fight)
            menu.popup(self.list.viewport().mapToGlobal(point))

    def _show_folders(self) -> None:
        menu = self._menu()
        menu.addAction("&Add Folder…", self._choose_folder)
        menu.addAction("&Read Folders Again", self.rescan)
        menu.addSeparator()
        for folder in self._settings[LIBRARY_FOLDERS]:
            menu.addAction(f"Forget {literal(folder)}", partial(self.remove_folder, folder))
        menu.popup(self.folders_button.mapToGlobal(self.folders_button.rect().bottomLeft()))

    def _menu(self) -> QMenu:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        return menu

    def _choose_folder(self) -> None:
        start = str(working_folder(self._settings))
        if folder := QFileDialog.getExistingDirectory(self, "Add a folder of warriors", start):
            self.add_folder(Path(folder))
