"""The docks: where they start, and how their layout is kept."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QByteArray, QObject, Qt
from PySide6.QtWidgets import QAbstractButton, QDockWidget, QMainWindow, QTabWidget, QWidget

from cwide.ui.actions import Action
from cwide.ui.declared_settings import DOCK_LAYOUT
from cwide.ui.settings import Settings
from cwide.ui.theme import Theme

_Area = Qt.DockWidgetArea
# Each area's groups of tabbed docks, from the top.
_PLACES = {
    _Area.LeftDockWidgetArea: (("battle",), ("processes", "library", "pspace")),
    _Area.RightDockWidgetArea: (("core",), ("listing",)),
    _Area.BottomDockWidgetArea: (
        ("next", "cell", "post_mortem", "problems", "breakpoints", "console", "trace"),
    ),
}
# The style's own icons are dark in a dark window too.
_TITLE_ICONS = {"qt_dockwidget_floatbutton": "dock-window", "qt_dockwidget_closebutton": "close"}
_OWN_CHILDREN = Qt.FindChildOption.FindDirectChildrenOnly
TITLES = {
    "battle": ("Battle", "Ctrl+1"),
    "library": ("Library", "Ctrl+2"),
    "processes": ("Processes", "Ctrl+3"),
    "pspace": ("P-space", ""),
    "core": ("Core", "Ctrl+4"),
    "listing": ("Listing", "Ctrl+5"),
    "next": ("Next", ""),
    "cell": ("Cell", "Ctrl+6"),
    "post_mortem": ("Post-mortem", "Ctrl+7"),
    "problems": ("Problems", "Ctrl+8"),
    "breakpoints": ("Breakpoints", "Ctrl+9"),
    "console": ("Console", "Ctrl+`"),
    "trace": ("Trace", ""),
}


class Docks(QObject):
    def __init__(
        self, window: QMainWindow, settings: Settings, theme: Theme, panels: Mapping[str, QWidget]
    ) -> None:
        super().__init__(window)
        self._window, self._settings, self._panels = window, settings, panels
        self._rearranging = False
        self._theme = theme
        self._docks = {name: self._dock(name) for name in TITLES}
        theme.changed.connect(self._show_titles)

    def __getitem__(self, name: str) -> QDockWidget:
        return self._docks[name]

    def show_commands(self) -> list[Action]:
        return [
            Action(f"show_{name}", title, partial(self.focus, name), keys=(key,) if key else ())
            for name, (title, key) in TITLES.items()
        ]

    def layout_commands(self) -> list[Action]:
        rearranging = partial(getattr, self, "_rearranging")
        return [
            Action("rearrange", "Re&arrange Panels", self._rearrange, "View", checked=rearranging),
            Action("reset_layout", "&Reset Layout", self.reset_layout, "View"),
        ]

    def bring_forward(self, name: str) -> None:
        self[name].show()
        self[name].raise_()

    def focus(self, name: str) -> None:
        self.bring_forward(name)
        self[name].activateWindow()
        self._panels[name].setFocus(Qt.FocusReason.ShortcutFocusReason)

    def in_front(self, name: str) -> bool:
        # Qt parks the docks behind a tab outside the window, and still calls them visible.
        dock = self[name]
        return dock.isVisible() and (dock.isFloating() or dock.geometry().right() > 0)

    def restore_layout(self) -> None:
        self.reset_layout()
        self._window.restoreState(QByteArray(self._settings[DOCK_LAYOUT]))
        self._show_titles()

    def save_layout(self) -> None:
        self._settings[DOCK_LAYOUT] = bytes(self._window.saveState().data())

    def reset_layout(self) -> None:
        window, docks = self._window, self._docks
        window.setCorner(Qt.Corner.BottomLeftCorner, _Area.LeftDockWidgetArea)
        window.setCorner(Qt.Corner.BottomRightCorner, _Area.RightDockWidgetArea)
        window.setTabPosition(_Area.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        for dock in docks.values():
            dock.setFloating(False)
            window.removeDockWidget(dock)
        for area, groups in _PLACES.items():
            for first, *others in groups:
                window.addDockWidget(area, docks[first])
                docks[first].show()
                for name in others:
                    window.tabifyDockWidget(docks[first], docks[name])
                    docks[name].show()
                docks[first].raise_()
        self._size(Qt.Orientation.Horizontal, window.width(), battle=0.19, core=0.362)
        self._size(Qt.Orientation.Vertical, window.height(), battle=0.34, processes=0.51)
        self._size(Qt.Orientation.Vertical, window.height(), core=0.52, listing=0.33, next=0.2)
        self._show_titles()

    def _size(self, orientation: Qt.Orientation, whole: int, **shares: float) -> None:
        sizes = [round(whole * share) for share in shares.values()]
        self._window.resizeDocks([self[name] for name in shares], sizes, orientation)

    def _dock(self, name: str) -> QDockWidget:
        dock = QDockWidget(TITLES[name][0], self._window)
        dock.setObjectName(name)
        dock.setWidget(self._panels[name])
        for signal in (dock.visibilityChanged, dock.topLevelChanged):
            signal.connect(self._show_titles, Qt.ConnectionType.QueuedConnection)
        return dock

    def _rearrange(self) -> None:
        self._rearranging = not self._rearranging
        self._show_titles()

    def _show_titles(self) -> None:
        """A dock with a tab needs its title bar only as a handle to drag it by."""
        for dock in self._docks.values():
            bare = bool(self._window.tabifiedDockWidgets(dock)) and not self._rearranging
            if bare and not dock.titleBarWidget():
                dock.setTitleBarWidget(QWidget())
            elif not bare and (blank := dock.titleBarWidget()):
                dock.setTitleBarWidget(None)  # type: ignore[arg-type]
                blank.deleteLater()
            for button in dock.findChildren(QAbstractButton, options=_OWN_CHILDREN):
                if icon := _TITLE_ICONS.get(button.objectName()):
                    button.setIcon(self._theme.icon(icon))
