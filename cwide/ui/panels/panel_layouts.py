"""Where the panels stand at first, for writing, for debugging and for the arena."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow

from cwide.ui.declared_settings import LayoutName

_Area = Qt.DockWidgetArea
_ROOM_FOR_ALL = 1700
"""Pixels. In a narrower window the manual shares a column."""
_MANUAL_WIDTH = 410


class TabGroup(NamedTuple):
    panels: tuple[str, ...]
    height: float
    """A share of the window's."""


@dataclass(frozen=True)
class PanelLayout:
    title: str
    keys: str
    icon: str
    left: tuple[TabGroup, ...]
    right: tuple[TabGroup, ...]
    bottom: TabGroup
    widths: tuple[float, float]
    """Of the left and the right, as shares of the window's."""
    hidden: frozenset[str]

    def arrange(self, window: QMainWindow, docks: Mapping[str, QDockWidget], manual: bool) -> None:
        width, left, right = window.width(), self.left, self.right
        beside = manual and width >= _ROOM_FOR_ALL
        room = width - _MANUAL_WIDTH * beside
        left_width, right_width = (round(room * share) for share in self.widths)
        if manual and not beside and "arena" not in self.hidden:
            right = (TabGroup((*right[0].panels, "manual"), 1),)
        elif not beside:
            shared = tuple(name for group in left for name in group.panels)
            left = (TabGroup(("manual", *shared), 1),) if manual else left
            left_width = _MANUAL_WIDTH if manual else left_width
        if manual and not beside and "arena" in self.hidden:
            right_width = round(right_width * 0.88)
        for dock in docks.values():
            if dock.isFloating():
                dock.setFloating(False)
            window.removeDockWidget(dock)
        if beside or not manual:
            window.addDockWidget(_Area.LeftDockWidgetArea, docks["manual"])
            docks["manual"].show()
        _stack(window, docks, _Area.LeftDockWidgetArea, left, after_manual=beside or not manual)
        _stack(window, docks, _Area.RightDockWidgetArea, right)
        _stack(window, docks, _Area.BottomDockWidgetArea, [self.bottom])
        for name in {*self.hidden, *([] if manual else ["manual"])}:
            docks[name].hide()
        widths = {left[0].panels[0]: left_width, right[0].panels[0]: right_width}
        widths |= {"manual": _MANUAL_WIDTH} if beside else {}
        heights = {
            it.panels[0]: round(window.height() * it.height) for it in (*left, *right, self.bottom)
        }
        for sizes, way in ((widths, Qt.Orientation.Horizontal), (heights, Qt.Orientation.Vertical)):
            shown = {
                docks[name]: size for name, size in sizes.items() if not docks[name].isHidden()
            }
            window.resizeDocks(list(shown), list(shown.values()), way)


def _stack(
    window: QMainWindow,
    docks: Mapping[str, QDockWidget],
    area: _Area,
    groups: Sequence[TabGroup],
    after_manual: bool = False,
) -> None:
    firsts = [docks[group.panels[0]] for group in groups]
    window.addDockWidget(area, firsts[0])
    if after_manual:
        window.splitDockWidget(docks["manual"], firsts[0], Qt.Orientation.Horizontal)
    for above, below in pairwise(firsts):
        window.splitDockWidget(above, below, Qt.Orientation.Vertical)
    for first, group in zip(firsts, groups, strict=True):
        first.show()
        for name in group.panels[1:]:
            window.tabifyDockWidget(first, docks[name])
            docks[name].show()
        first.raise_()


_ANSWERS = ("next", "cell", "post_mortem", "problems", "breakpoints", "console", "trace")
_CORE = TabGroup(("core", "arena"), 0.45), TabGroup(("listing",), 0.35)
_SIDE = TabGroup(("battle",), 0.33), TabGroup(("processes", "library", "pspace"), 0.47)

LAYOUTS: dict[LayoutName, PanelLayout] = {
    "writing": PanelLayout(
        "&Writing",
        "Ctrl+Shift+E",
        "pencil-outline",
        left=(_SIDE[0], TabGroup(("library", "processes", "pspace"), 0.47)),
        right=_CORE,
        bottom=TabGroup(("problems", *(name for name in _ANSWERS if name != "problems")), 0.16),
        widths=(0.19, 0.25),
        hidden=frozenset(
            {"arena", "listing", "processes", "pspace", "cell", "breakpoints", "trace"}
        ),
    ),
    "debugging": PanelLayout(
        "&Debugging",
        "Ctrl+Shift+D",
        "bug-outline",
        left=_SIDE,
        right=_CORE,
        bottom=TabGroup(_ANSWERS, 0.32),
        widths=(0.19, 0.375),
        hidden=frozenset({"arena"}),
    ),
    "arena": PanelLayout(
        "&Arena",
        "Ctrl+Shift+A",
        "trophy-outline",
        left=(TabGroup(("battle", "processes", "library", "pspace"), 1),),
        right=(TabGroup(("arena", "core", "listing"), 1),),
        bottom=TabGroup(_ANSWERS, 0.25),
        widths=(0.19, 0.67),
        hidden=frozenset(
            {*_ANSWERS, "battle", "processes", "library", "pspace", "core", "listing"}
        ),
    ),
}
