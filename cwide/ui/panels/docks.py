"""The docks: which layout they stand in, and how each layout is kept."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QByteArray, QEvent, QObject, Qt, QTimer, Signal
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
    FONT_SIZE,
    LAYOUT,
    MANUAL_PAGE,
    DraggedSizes,
    LayoutName,
    StoredLayout,
)
from cwide.ui.panels import placing
from cwide.ui.panels.panel_layouts import LAYOUTS, WIDE, PanelLayout, Room
from cwide.ui.settings import Settings
from cwide.ui.widgets.layouts import column, holding

_Area = Qt.DockWidgetArea

_UNTITLED = ("core", "listing", "arena", "manual")
"""These docks have a row of tools in place of a title."""

_SEPARATOR = "qt_qmainwindow_extended_splitter"
_OWN_CHILDREN = Qt.FindChildOption.FindDirectChildrenOnly
TITLES = {
    "battle": ("Battle", "Ctrl+1"),
    "library": ("Library", "Ctrl+2"),
    "processes": ("Processes", "Ctrl+3"),
    "watch": ("Watch", ""),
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
    """The window's docks. Each layout is kept as it was left, with the manual and without."""

    rearranged = Signal()
    enlarged_changed = Signal()
    window_resized = Signal()

    def __init__(
        self, window: QMainWindow, settings: Settings, panels: Mapping[str, QWidget]
    ) -> None:
        super().__init__(window)
        self._window, self._settings = window, settings
        self.layout, self.manual_shown = settings[LAYOUT], bool(settings[MANUAL_PAGE])
        self._rearranging = False
        self._settling = QTimer(self, singleShot=True)
        self._settling.timeout.connect(self._settle)
        self._before_enlarging: QByteArray | None = None
        self.arrangement = LAYOUTS[self.layout].arrangement(window.size(), self.manual_shown)
        self._key = ""
        """The name under which the arrangement in view is stored."""
        self._dragged: DraggedSizes | None = None
        self._docks = {
            name: self._dock(name, TITLES[name][0], panel) for name, panel in panels.items()
        }
        for name in ("arena", "manual"):  # they are filled when they are first needed
            dock = self._docks[name] = self._dock(name, name.title(), QWidget())
            dock.setFeatures(dock.features() & ~dock.DockWidgetFeature.DockWidgetClosable)
        window.setCorner(Qt.Corner.BottomLeftCorner, _Area.LeftDockWidgetArea)
        window.setCorner(Qt.Corner.BottomRightCorner, _Area.RightDockWidgetArea)
        window.setTabPosition(_Area.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        window.installEventFilter(self)
        settings.follow(FONT_SIZE, self._follow_window)

    def __getitem__(self, name: str) -> QDockWidget:
        return self._docks[name]

    @property
    def enlarged(self) -> bool:
        return self._before_enlarging is not None

    @property
    def room(self) -> Room:
        return Room(self._window.size(), self._settings[FONT_SIZE] / FONT_SIZE.default)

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

        # fmt: off
        return [
            *(choice(name, layout) for name, layout in LAYOUTS.items()),
            Action("enlarge", "&Enlarge Panel", self._enlarge_focused, "View", 0, ("Ctrl+Shift+M",),
                   "arrow-expand", checked=lambda: self.enlarged),
            Action("rearrange", "Rearrange Pane&ls", self._rearrange, "View",
                   checked=lambda: self._rearranging),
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
        if self.layout in ("arena", "battle") and name in TITLES and self[name].isHidden():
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

    def show_editor(self) -> None:
        """Leave any enlarged panel or layout that hides the editor."""
        if not self._editor.isVisible():
            self.shrink()
        if self.arrangement.editor_width is None:
            self.switch("debugging")

    def restore_layout(self) -> None:
        self._arrange(self._settings[ARRANGED_LAYOUTS].get(self._wanted_key))

    def reset_layout(self) -> None:
        self._arrange(None)

    def save_layout(self) -> None:
        self.shrink()
        stored = StoredLayout(bytes(self._window.saveState().data()), self._dragged)
        self._settings[ARRANGED_LAYOUTS] = self._settings[ARRANGED_LAYOUTS] | {self._key: stored}

    def toggle_enlarged(self, name: str | None) -> None:
        """Give the whole window to this panel, or to the editor for None, or else take it back."""
        if self.enlarged:
            self.shrink()
            return
        self._before_enlarging = self._window.saveState()
        for other, dock in self._docks.items():
            if not dock.isFloating():
                dock.setVisible(other == name)
        self._editor.setVisible(name is None)
        self.enlarged_changed.emit()

    def shrink(self) -> None:
        """Undo any enlarging."""
        if self._before_enlarging is not None:
            state, self._before_enlarging = self._before_enlarging, None
            self._editor.setVisible(self.arrangement.editor_width is not None)
            self._restore(state)
            self._fit()
            self.enlarged_changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize and self._key:
            self._follow_window()
        elif event.type() is QEvent.Type.MouseButtonRelease and not self.enlarged:
            # The window itself gets the mouse while a separator is dragged.
            self._dragged = None
            self._settling.start()
        return False

    @property
    def _editor(self) -> QWidget:
        editor = self._window.centralWidget()
        assert editor is not None
        return editor

    @property
    def _wanted_key(self) -> str:
        if not self.manual_shown:
            return self.layout
        return f"{self.layout} {'beside' if self._window.width() >= WIDE else 'with'} the manual"

    def _arrange(self, stored: StoredLayout | None) -> None:
        self.shrink()
        self._key, self._dragged = self._wanted_key, stored.dragged if stored else DraggedSizes()
        self.arrangement = LAYOUTS[self.layout].arrangement(self._window.size(), self.manual_shown)
        placing.place(self._window, self._docks, self.arrangement)
        self._editor.setVisible(self.arrangement.editor_width is not None)
        self._restore(QByteArray(stored.state if stored else b""))
        if self.arrangement.editor_width is None:
            main = self[self.arrangement.main_panel]
            main.show()
            if panel := main.widget():
                panel.setFocus()
        self._show_titles()
        self.rearranged.emit()
        self._fit()

    def _follow_window(self) -> None:
        """A window of another size may call for another arrangement, and not only other sizes."""
        window = self._window
        wanted = LAYOUTS[self.layout].arrangement(window.size(), self.manual_shown)
        if self._key != self._wanted_key and not self.enlarged:
            self.save_layout()
            self.restore_layout()
        elif wanted != self.arrangement and placing.is_placed_as(
            window, self._docks, self.arrangement
        ):
            self._arrange(StoredLayout(b"", self._dragged))
        self.window_resized.emit()
        self._fit()

    def _fit(self) -> None:
        if self._dragged and not self.enlarged:
            placing.fit(self._window, self._docks, self.arrangement, self.room, self._dragged)

    def _settle(self) -> None:
        self._show_titles()
        if self._dragged is None and self._window.isVisible() and not self.enlarged:
            self._dragged = placing.measure(self._window, self._docks, self.arrangement, self.room)

    def _restore(self, state: QByteArray) -> None:
        """Restore Qt's state, hiding the old separators' handles, which would swallow clicks."""
        for handle in self._window.findChildren(QWidget, _SEPARATOR, _OWN_CHILDREN):
            handle.hide()
        self._window.restoreState(state)

    def _enlarge_focused(self) -> None:
        """Enlarge the panel that has the focus, or else the editor, or the map in its absence."""
        focus = self._window.focusWidget()
        holders = (
            name
            for name, dock in self._docks.items()
            if focus and dock.isVisible() and not dock.isFloating() and dock.isAncestorOf(focus)
        )
        largest = None if self.arrangement.editor_width else self.arrangement.main_panel
        self.toggle_enlarged(next(holders, largest))
        if focus:
            focus.setFocus()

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
            tabbed = placing.is_tabbed(self._window, dock)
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
