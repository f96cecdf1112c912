"""Put the docks where an `Arrangement` says, and size them for the window."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QTabBar

from cwide.ui.declared_settings import DraggedSizes
from cwide.ui.panels.panel_layouts import Arrangement, Room, TabGroup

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
    window: QMainWindow, docks: _Docks, arrangement: Arrangement, room: Room, dragged: DraggedSizes
) -> None:
    """Size the docks, since Qt would give all the room of a growing window to the editor."""
    widths: dict[QDockWidget, int] = {}
    heights: dict[QDockWidget, int] = {}
    for name, width in arrangement.widths(room).items():
        if front := _front_of(window, docks[name]):
            widths[front] = max(1, width + dragged.widths.get(name, 0))
    for front, (name, height) in _planned_heights(window, docks, arrangement.heights(room)).items():
        heights[front] = max(1, height + dragged.heights.get(name, 0))
    window.resizeDocks(list(widths), list(widths.values()), Qt.Orientation.Horizontal)
    window.resizeDocks(list(heights), list(heights.values()), Qt.Orientation.Vertical)


def measure(
    window: QMainWindow, docks: _Docks, arrangement: Arrangement, room: Room
) -> DraggedSizes:
    """Return how far the docks' sizes are from those of the arrangement."""
    widths, heights = {}, {}
    for name, width in arrangement.widths(room).items():
        if front := _front_of(window, docks[name]):
            widths[name] = front.width() - width
    for front, (name, height) in _planned_heights(window, docks, arrangement.heights(room)).items():
        heights[name] = front.height() + _tab_bar_height(window, front) - height
    return DraggedSizes(widths, heights)


def is_placed_as(window: QMainWindow, docks: _Docks, arrangement: Arrangement) -> bool:
    """Tell whether the player has left the docks open, closed and tabbed as they were placed."""
    for group in arrangement.groups:
        shown = {docks[name] for name in group.panels if name not in arrangement.hidden}
        if any(_tabs_of(window, dock) != shown for dock in shown):
            return False
    return all(docks[name].isHidden() for name in arrangement.hidden)


def _planned_heights(
    window: QMainWindow, docks: _Docks, heights: Mapping[str, int]
) -> dict[QDockWidget, tuple[str, int]]:
    """Return the heights. Joined groups take the first one's name and the sum of their heights."""
    planned: dict[QDockWidget, tuple[str, int]] = {}
    for name, height in heights.items():
        if front := _front_of(window, docks[name]):
            first, so_far = planned.get(front, (name, 0))
            planned[front] = first, so_far + height
    return planned


def _tabs_of(window: QMainWindow, dock: QDockWidget) -> set[QDockWidget]:
    group = [dock, *window.tabifiedDockWidgets(dock)]
    return {tab for tab in group if not tab.isHidden() and not tab.isFloating()}


def _front_of(window: QMainWindow, dock: QDockWidget) -> QDockWidget | None:
    """Return the dock that is seen in this one's place, unless that is closed or floats."""
    # Qt parks the docks behind a tab to the left of the window.
    return max(_tabs_of(window, dock), key=QDockWidget.x, default=None)


def _tab_bar_height(window: QMainWindow, dock: QDockWidget) -> int:
    bar = window.findChild(QTabBar, options=Qt.FindChildOption.FindDirectChildrenOnly)
    return bar.sizeHint().height() if bar and is_tabbed(window, dock) else 0


def is_tabbed(window: QMainWindow, dock: QDockWidget) -> bool:
    return any(not other.isHidden() for other in window.tabifiedDockWidgets(dock))


def _fill_area(
    window: QMainWindow, docks: _Docks, area: _Area, columns: Sequence[Sequence[TabGroup]]
) -> None:
    """Place the columns first and the tabs last, since Qt cannot split a dock that has tabs."""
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
