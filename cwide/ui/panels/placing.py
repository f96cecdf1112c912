"""Puts the docks where an `Arrangement` says, and sizes them for the window."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QTabBar

from cwide.ui.declared_settings import DraggedSizes
from cwide.ui.panels.panel_layouts import Arrangement, TabGroup

_Area = Qt.DockWidgetArea
_Docks = Mapping[str, QDockWidget]


def place(window: QMainWindow, docks: _Docks, arrangement: Arrangement) -> None:
    for dock in docks.values():
        if dock.isFloating():
            dock.setFloating(False)
        window.removeDockWidget(dock)
    columns = [column.groups for column in arrangement.left]
    _fill_area(window, docks, _Area.LeftDockWidgetArea, columns)
    _fill_area(window, docks, _Area.RightDockWidgetArea, [arrangement.right])
    _fill_area(window, docks, _Area.BottomDockWidgetArea, [[arrangement.bottom]])
    for name in arrangement.hidden:
        docks[name].hide()


def fit(
    window: QMainWindow, docks: _Docks, arrangement: Arrangement, dragged: DraggedSizes
) -> None:
    """Left to itself, Qt would give all the room of a growing window to the editor."""
    for planned, changes, direction in (
        (arrangement.widths(window.size()), dragged.widths, Qt.Orientation.Horizontal),
        (arrangement.heights(window.size()), dragged.heights, Qt.Orientation.Vertical),
    ):
        sizes = {
            docks[name]: max(1, size + changes.get(name, 0))
            for name, size in planned.items()
            if _front_of(window, docks[name])
        }
        window.resizeDocks(list(sizes), list(sizes.values()), direction)


def measure(window: QMainWindow, docks: _Docks, arrangement: Arrangement) -> DraggedSizes:
    """Return how far the docks' sizes are from those of the arrangement."""
    widths, heights = {}, {}
    for name, width in arrangement.widths(window.size()).items():
        if front := _front_of(window, docks[name]):
            widths[name] = front.width() - width
    for name, height in arrangement.heights(window.size()).items():
        if front := _front_of(window, docks[name]):
            heights[name] = front.height() + _tab_bar_height(window, front) - height
    return DraggedSizes(widths, heights)


def _front_of(window: QMainWindow, dock: QDockWidget) -> QDockWidget | None:
    """Return the dock that is seen in this one's place, unless that is closed or floats."""
    group = [dock, *window.tabifiedDockWidgets(dock)]
    docked = [tab for tab in group if not tab.isHidden() and not tab.isFloating()]
    # Qt parks the docks behind a tab to the left of the window.
    return max(docked, key=QDockWidget.x, default=None)


def _tab_bar_height(window: QMainWindow, dock: QDockWidget) -> int:
    bar = window.findChild(QTabBar, options=Qt.FindChildOption.FindDirectChildrenOnly)
    return bar.sizeHint().height() if bar and is_tabbed(window, dock) else 0


def is_tabbed(window: QMainWindow, dock: QDockWidget) -> bool:
    return any(not other.isHidden() for other in window.tabifiedDockWidgets(dock))


def _fill_area(
    window: QMainWindow, docks: _Docks, area: _Area, columns: Sequence[Sequence[TabGroup]]
) -> None:
    """Qt cannot split a dock that has tabs, so the columns come first and the tabs last."""
    firsts = [[docks[group.panels[0]] for group in groups] for groups in columns]
    window.addDockWidget(area, firsts[0][0])
    for left, right in pairwise(firsts):
        window.splitDockWidget(left[0], right[0], Qt.Orientation.Horizontal)
    for column in firsts:
        for above, below in pairwise(column):
            window.splitDockWidget(above, below, Qt.Orientation.Vertical)
    for groups in columns:
        for first, *others in ([docks[name] for name in group.panels] for group in groups):
            first.show()
            for dock in others:
                window.tabifyDockWidget(first, dock)
                dock.show()
            first.raise_()
