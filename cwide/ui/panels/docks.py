"""The docks: which layout they stand in, and how each layout is kept."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QByteArray, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import (
    QDockWidget,
    QMainWindow,
    QTabBar,
    QTabWidget,
    QWidget,
)

from cwide.ui.actions import Action
from cwide.ui.declared_settings import (
    ARRANGED_LAYOUTS,
    LAYOUT,
    MANUAL_PAGE,
    LayoutName,
    StoredLayout,
)
from cwide.ui.panels.panel_layouts import LAYOUTS, PanelLayout
from cwide.ui.settings import Settings
from cwide.ui.widgets.layouts import column, holding

_Area = Qt.DockWidgetArea

_UNTITLED = ("core", "listing", "arena", "manual")
"""These have a row of tools in place of a title."""

_SEPARATOR = "qt_qmainwindow_extended_splitter"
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
    """Each layout is remembered as it was left, once with the manual and once without."""

    rearranged = Signal()

    def __init__(
        self, window: QMainWindow, settings: Settings, panels: Mapping[str, QWidget]
    ) -> None:
        super().__init__(window)
        self._window, self._settings = window, settings
        self.layout, self.manual_shown = settings[LAYOUT], bool(settings[MANUAL_PAGE])
        self._rearranging = False
        self._settling = QTimer(self, singleShot=True)
        self._settling.timeout.connect(self._show_titles)
        self._before_enlarging: QByteArray | None = None
        self._docks = {name: self._dock(name, TITLES[name][0], it) for name, it in panels.items()}
        for name in ("arena", "manual"):  # they are filled when they are first needed
            dock = self._docks[name] = self._dock(name, name.title(), QWidget())
            dock.setFeatures(dock.features() & ~dock.DockWidgetFeature.DockWidgetClosable)
        window.setCorner(Qt.Corner.BottomLeftCorner, _Area.LeftDockWidgetArea)
        window.setCorner(Qt.Corner.BottomRightCorner, _Area.RightDockWidgetArea)
        window.setTabPosition(_Area.AllDockWidgetAreas, QTabWidget.TabPosition.North)

    def __getitem__(self, name: str) -> QDockWidget:
        return self._docks[name]

    @property
    def enlarged(self) -> bool:
        return self._before_enlarging is not None

    def show_commands(self) -> list[Action]:
        return [
            Action(f"show_{name}", title, partial(self.focus, name), keys=(key,) if key else ())
            for name, (title, key) in TITLES.items()
        ]

    def layout_commands(self) -> list[Action]:
        def choice(name: LayoutName, layout: PanelLayout) -> Action:
            run, keys = partial(self.switch, name), (layout.keys,)
            text, chosen = f"{layout.title} Layout", lambda: self.layout == name
            return Action(
                f"layout_{name}", text, run, "View", -1, keys, layout.icon, checked=chosen
            )

        enlarged, rearranging = (partial(getattr, self, it) for it in ("enlarged", "_rearranging"))
        # fmt: off
        return [
            *(choice(name, layout) for name, layout in LAYOUTS.items()),
            Action("enlarge", "&Enlarge Panel", self._enlarge, "View", 0, ("Ctrl+Shift+M",),
                   "arrow-expand", checked=enlarged),
            Action("rearrange", "Rearrange Pane&ls", self._rearrange, "View", checked=rearranging),
            Action("reset_layout", "&Reset Layout", self.reset_layout, "View"),
        ]
        # fmt: on

    def switch(self, layout: LayoutName, manual: bool | None = None) -> None:
        wanted = layout, self.manual_shown if manual is None else manual
        self.shrink()
        if wanted != (self.layout, self.manual_shown):
            self.save_layout()
            self.layout, self.manual_shown = wanted
            self._settings[LAYOUT] = layout
            self.restore_layout()

    def bring_forward(self, name: str) -> None:
        if not self.in_front(name):
            self.shrink()
        if self.layout == "arena" and name in TITLES and self[name].isHidden():
            self.switch("debugging")
        self[name].show()
        self[name].raise_()

    def focus(self, name: str) -> None:
        self.bring_forward(name)
        self[name].activateWindow()
        if panel := self[name].widget():
            panel.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def in_front(self, name: str) -> bool:
        # Qt parks the docks behind a tab outside the window, and still calls them visible.
        dock = self[name]
        return dock.isVisible() and (dock.isFloating() or dock.geometry().right() > 0)

    def restore_layout(self) -> None:
        stored = self._settings[ARRANGED_LAYOUTS].get(self._key)
        self.reset_layout(stored.state if stored else b"")

    def save_layout(self) -> None:
        self.shrink()
        window = self._window
        stored = StoredLayout(bytes(window.saveState().data()), (window.width(), window.height()))
        self._settings[ARRANGED_LAYOUTS] = self._settings[ARRANGED_LAYOUTS] | {self._key: stored}

    def reset_layout(self, state: bytes = b"") -> None:
        self.shrink()
        LAYOUTS[self.layout].arrange(self._window, self._docks, self.manual_shown)
        self._restore(QByteArray(state))
        self._show_titles()
        self.rearranged.emit()

    def shrink(self) -> None:
        """Undo any enlarging."""
        if self._before_enlarging is not None:
            state, self._before_enlarging = self._before_enlarging, None
            self._show_editor(True)
            self._restore(state)

    @property
    def _key(self) -> str:
        return self.layout + " with the manual" * self.manual_shown

    def _restore(self, state: QByteArray) -> None:
        """Qt leaves the old separators' handles where they were, and they would swallow clicks."""
        for handle in self._window.findChildren(QWidget, _SEPARATOR, _OWN_CHILDREN):
            handle.hide()
        self._window.restoreState(state)

    def _enlarge(self) -> None:
        """The panel that has the focus, or else the editor."""
        focus = self._window.focusWidget()
        if self.enlarged:
            self.shrink()
        else:
            self._before_enlarging = self._window.saveState()
            docked = [dock for dock in self._docks.values() if not dock.isFloating()]
            chosen = next((dock for dock in docked if focus and dock.isAncestorOf(focus)), None)
            for dock in docked:
                dock.setVisible(dock is chosen)
            self._show_editor(chosen is None)
        if focus:
            focus.setFocus()

    def _show_editor(self, shown: bool) -> None:
        if editor := self._window.centralWidget():
            editor.setVisible(shown)

    def _dock(self, name: str, title: str, panel: QWidget) -> QDockWidget:
        dock = QDockWidget(title, self._window)
        dock.setObjectName(name)
        dock.setWidget(panel)
        for signal in (dock.visibilityChanged, dock.topLevelChanged):
            signal.connect(lambda: self._settling.start())
        return dock

    def _rearrange(self) -> None:
        self._rearranging = not self._rearranging
        self._show_titles()

    def _show_titles(self) -> None:
        """A dock with a tab needs its title bar only as a handle to drag it by."""
        for name, dock in self._docks.items():
            tabbed = any(not it.isHidden() for it in self._window.tabifiedDockWidgets(dock))
            bare = (tabbed or name in _UNTITLED) and not (self._rearranging or dock.isFloating())
            if bare and not dock.titleBarWidget():
                dock.setTitleBarWidget(holding(column()))
            elif not bare and (blank := dock.titleBarWidget()):
                dock.setTitleBarWidget(None)  # type: ignore[arg-type]
                blank.deleteLater()
        for bar in self._window.findChildren(QTabBar, options=_OWN_CHILDREN):
            bar.setDrawBase(False)
            bar.setExpanding(False)
            bar.setElideMode(Qt.TextElideMode.ElideNone)
