"""Actions are records. One table of them feeds the menus, the toolbar and the shortcut list."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from cwide.ui.declared_settings import KEYS
from cwide.ui.settings import Settings
from cwide.ui.theme import Theme
from cwide.ui.widgets.keys import key_sequences

MENUS = ("&File", "&Edit", "&Code", "&View", "&Battle", "&Debug", "&Arena", "&Help")


@dataclass(frozen=True)
class Action:
    name: str
    text: str
    run: Callable[[], object]
    menu: str = ""
    """The name of one of `MENUS`, without its ampersand."""
    section: int = 0
    """A menu is sorted by section, with a line between sections."""
    keys: tuple[str | QKeySequence.StandardKey, ...] = ()
    """The keys as they are on Linux. `key_sequences` adapts them to Windows and macOS."""
    icon: str = ""
    """The name of a Material Design icon, such as `play`."""
    enabled: Callable[[], bool] | None = None
    visible: Callable[[], bool] | None = None
    checked: Callable[[], bool] | None = None
    face: Callable[[], tuple[str, str]] | None = None
    """A function that gives the text and the icon, for an action that changes them."""
    role: QAction.MenuRole = QAction.MenuRole.NoRole


@dataclass(frozen=True)
class Submenu:
    """A menu that is filled afresh each time it opens."""

    text: str
    entries: Callable[[], Iterable[Action]]
    menu: str
    section: int = 0


class Actions(QObject):
    def __init__(self, window: QWidget, theme: Theme, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._theme, self._settings = window, theme, settings
        self._entries: list[Action | Submenu] = []
        self._made: dict[str, tuple[Action, QAction]] = {}
        theme.changed.connect(self._restyle)
        self._bound = settings[KEYS]
        settings.follow(KEYS, self._rebind)

    def __getitem__(self, name: str) -> QAction:
        return self._made[name][1]

    def __iter__(self) -> Iterator[tuple[Action, QAction]]:
        return iter(self._made.values())

    def add(self, entries: Iterable[Action | Submenu]) -> None:
        for entry in entries:
            self._entries.append(entry)
            if isinstance(entry, Action):
                self._made[entry.name] = entry, self._make(entry, self._window)
                self._window.addAction(self[entry.name])

    def fill(self, bar: QMenuBar) -> None:
        for title in MENUS:
            entries = [entry for entry in self._entries if entry.menu == title.replace("&", "")]
            if entries:
                menu = bar.addMenu(title)
                menu.aboutToShow.connect(self.refresh)
                self._fill_menu(menu, sorted(entries, key=lambda entry: entry.section))

    def refresh(self) -> None:
        """Ask every action again whether it is enabled, visible and checked."""
        for record, action in self:
            self._update(record, action)

    def offered(self) -> Iterator[tuple[str, QAction]]:
        """Yield each action that can be used now, with the menu that has it."""
        self.refresh()
        return ((record.menu, action) for record, action in self if action.isEnabled())

    def holders(self, key: QKeySequence) -> list[str]:
        return [record.name for record, action in self if key in action.shortcuts()]

    def bind(self, name: str, keys: Sequence[QKeySequence] | None) -> None:
        """Give an action these keys, taking them from any other. None restores its usual keys."""
        bound, record = dict(self._bound), self._made[name][0]
        wanted = _usual_keys(record) if keys is None else keys
        for other in {holder for key in wanted for holder in self.holders(key)}:
            bound[other] = [key.toString() for key in self[other].shortcuts() if key not in wanted]
        bound[name] = [key.toString() for key in wanted]
        if keys is None:
            del bound[name]
        self._settings[KEYS] = bound

    def _keys_of(self, record: Action) -> list[QKeySequence]:
        """Return an action's keys, without usual ones that the player has bound elsewhere."""
        if record.name in self._bound:
            return list(map(QKeySequence, self._bound[record.name]))
        taken = [QKeySequence(key) for keys in self._bound.values() for key in keys]
        return [key for key in _usual_keys(record) if key not in taken]

    def _rebind(self) -> None:
        self._bound = self._settings[KEYS]
        for record, action in self:
            action.setShortcuts(self._keys_of(record))
        self._restyle()

    def _fill_menu(self, menu: QMenu, entries: Iterable[Action | Submenu]) -> None:
        for _, section in groupby(entries, lambda entry: entry.section):
            menu.addSeparator()
            for entry in section:
                if isinstance(entry, Submenu):
                    submenu = menu.addMenu(entry.text)
                    submenu.aboutToShow.connect(partial(self._refill, submenu, entry))
                elif entry.name in self._made:
                    menu.addAction(self[entry.name])
                else:
                    menu.addAction(self._make(entry, menu))

    def _refill(self, menu: QMenu, submenu: Submenu) -> None:
        menu.clear()
        self._fill_menu(menu, submenu.entries())
        if menu.isEmpty():
            menu.addAction("Nothing yet").setEnabled(False)

    def _make(self, record: Action, parent: QObject) -> QAction:
        action = QAction(record.text, parent)
        action.setObjectName(record.name)
        action.setMenuRole(record.role)
        action.setCheckable(record.checked is not None)
        action.setShortcuts(self._keys_of(record))
        action.triggered.connect(lambda: self._trigger(record))
        self._update(record, action)
        return action

    def _trigger(self, record: Action) -> None:
        record.run()
        self.refresh()

    def _update(self, record: Action, action: QAction) -> None:
        visible = record.visible() if record.visible else True
        action.setVisible(visible)
        action.setEnabled(visible and (record.enabled() if record.enabled else True))
        if record.checked:
            action.setChecked(record.checked())
        text, icon = record.face() if record.face else (record.text, record.icon)
        if action.data() != f"{text}|{icon}":
            action.setData(f"{text}|{icon}")
            action.setText(text)
            keys = key_text(action)
            action.setToolTip(action.iconText() + (f" ({keys})" if keys else ""))
            if icon:
                action.setIcon(self._theme.icon(icon))

    def _restyle(self) -> None:
        for _, action in self:
            action.setData(None)
        self.refresh()


def _usual_keys(record: Action) -> list[QKeySequence]:
    return [sequence for key in record.keys for sequence in key_sequences(key)]


def key_text(action: QAction | None) -> str:
    """Return an action's first key, as the system writes it."""
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText) if action else ""


def popup_menu(parent: QWidget) -> QMenu:
    """Make an empty menu, which deletes itself after use."""
    menu = QMenu(parent)
    menu.aboutToHide.connect(menu.deleteLater)
    return menu


def context_menu(window: QWidget, sections: Iterable[Iterable[str]]) -> QMenu:
    """Make a menu of the window's own actions, so that it shows their keys and their state."""
    menu = popup_menu(window)
    known = {action.objectName(): action for action in window.actions()}
    for names in sections:
        menu.addActions([known[name] for name in names])
        menu.addSeparator()
    return menu
