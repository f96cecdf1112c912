"""Where the panels stand at first in each layout, and which of them get a larger window's room."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from PySide6.QtCore import QSize

from cwide.ui.declared_settings import LayoutName

LAPTOP = QSize(1366, 738)
"""The window that the sizes below are given for."""
WIDE = 1700
"""From this width on, in pixels, the manual has a column of its own."""
_TALL = 900
"""From this height on, the Watch panel is seen together with the processes."""


class Extent(NamedTuple):
    """A width or a height: its pixels on a laptop, and its share of any further room."""

    pixels: int
    growth: float = 0

    def within(self, length: int, on_laptop: int, scale: float) -> int:
        return round(scale * self.pixels + self.growth * (length - scale * on_laptop))


class Room(NamedTuple):
    """A window's size, and how much larger than usual its text is."""

    size: QSize
    text_scale: float = 1

    def width_of(self, extent: Extent) -> int:
        """Larger text widens a column only as far as the window is wider than a laptop's."""
        scale = max(1, min(self.text_scale, self.size.width() / LAPTOP.width()))
        return extent.within(self.size.width(), LAPTOP.width(), scale)

    def height_of(self, extent: Extent) -> int:
        return extent.within(self.size.height(), LAPTOP.height(), max(1, self.text_scale))


class TabGroup(NamedTuple):
    panels: tuple[str, ...]
    height: Extent


class DockColumn(NamedTuple):
    groups: tuple[TabGroup, ...]
    width: Extent

    @property
    def panels(self) -> tuple[str, ...]:
        return tuple(name for group in self.groups for name in group.panels)


@dataclass(frozen=True)
class Arrangement:
    """A layout's columns. The right one holds the map or the arena, and takes the spare width."""

    left: tuple[DockColumn, ...]
    editor_width: Extent | None
    """With None, the editor is hidden."""
    bottom: TabGroup
    right: tuple[TabGroup, ...]
    hidden: frozenset[str]
    timeline_height: Extent | None = None
    scores_beside_timeline: bool = False

    @property
    def main_panel(self) -> str:
        return self.right[0].panels[0]

    @property
    def groups(self) -> tuple[TabGroup, ...]:
        return (
            *(group for column in self.left for group in column.groups),
            *self.right,
            self.bottom,
        )

    def widths(self, room: Room) -> dict[str, int]:
        """Return the width of each column that is shown, by the name of its first panel."""
        widths = {
            column.panels[0]: room.width_of(column.width)
            for column in self.left
            if column.panels[0] not in self.hidden
        }
        editor = room.width_of(self.editor_width) if self.editor_width else 0
        return widths | {self.main_panel: room.size.width() - editor - sum(widths.values())}

    def heights(self, room: Room) -> dict[str, int]:
        """Return the height of each group that is shown, by the name of its first panel."""
        return {
            group.panels[0]: room.height_of(group.height)
            for group in self.groups
            if group.panels[0] not in self.hidden
        }


@dataclass(frozen=True)
class PanelLayout:
    title: str
    keys: str
    icon: str
    without_manual: Callable[[QSize], Arrangement]

    def arrangement(self, window: QSize, manual: bool) -> Arrangement:
        plain = self.without_manual(window)
        beside = replace(plain, left=(_MANUAL, *plain.left))
        if not manual:
            return replace(beside, hidden=plain.hidden | {"manual"})
        if window.width() >= WIDE:
            return replace(beside, editor_width=plain.editor_width and _EDITOR_BY_THE_MANUAL)
        [side] = plain.left
        shared = DockColumn((TabGroup(("manual", *side.panels), _WHOLE),), _MANUAL.width)
        # On a laptop there is room for the manual beside the editor or the arena, but not both.
        shows_editor = plain.editor_width and "arena" in plain.hidden
        editor_width = _EDITOR_BY_THE_MANUAL if shows_editor else None
        return replace(plain, left=(shared,), editor_width=editor_width)


_WHOLE = Extent(660, 1)
_MANUAL = DockColumn((TabGroup(("manual",), _WHOLE),), Extent(384, 0.03))
_EDITOR_BY_THE_MANUAL = Extent(480, 0.08)
_BATTLE = TabGroup(("battle",), Extent(248, 0.1))
_LISTS = ("processes", "watch", "library", "pspace")
_ANSWERS = ("next", "cell", "post_mortem", "problems", "breakpoints", "console", "trace")
_SIDE = DockColumn((_BATTLE, TabGroup(_LISTS, Extent(362, 0.8))), Extent(290, 0.1))
_TALL_SIDE = _SIDE._replace(
    groups=(
        _BATTLE,
        TabGroup(tuple(name for name in _LISTS if name != "watch"), Extent(192, 0.55)),
        TabGroup(("watch",), Extent(170, 0.25)),
    )
)
_CORE = TabGroup(("core", "arena"), Extent(420, 0.72)), TabGroup(("listing",), Extent(190, 0.18))


def _first(name: str, panels: tuple[str, ...]) -> tuple[str, ...]:
    return name, *(other for other in panels if other != name)


def _writing(window: QSize) -> Arrangement:
    library = TabGroup(_first("library", _LISTS), Extent(417, 0.9))
    return Arrangement(
        left=(DockColumn((_BATTLE, library), Extent(300, 0.14)),),
        editor_width=Extent(680, 0.2),
        bottom=TabGroup(_first("problems", _ANSWERS), Extent(120, 0.15)),
        right=_CORE,
        hidden=frozenset({"arena", "listing", "cell", "breakpoints", "trace", *_LISTS})
        - {"library"},
    )


def _debugging(window: QSize) -> Arrangement:
    return Arrangement(
        left=(_TALL_SIDE if window.height() >= _TALL else _SIDE,),
        editor_width=Extent(560, 0.18),
        bottom=TabGroup(_ANSWERS, Extent(200, 0.25)),
        right=_CORE,
        hidden=frozenset({"arena"}),
        timeline_height=Extent(54, 0.1),
    )


def _battle(window: QSize) -> Arrangement:
    return replace(
        _debugging(LAPTOP),
        editor_width=None,
        hidden=frozenset({"arena", "listing", *_ANSWERS, *_SIDE.panels}),
        timeline_height=Extent(108, 0.18),
        scores_beside_timeline=True,
    )


def _arena(window: QSize) -> Arrangement:
    return Arrangement(
        left=(_SIDE,),
        editor_width=Extent(430, 0.3),
        bottom=TabGroup(_ANSWERS, Extent(185, 0.25)),
        right=(TabGroup(("arena", "core", "listing"), _WHOLE),),
        hidden=frozenset({"core", "listing", *_ANSWERS, *_SIDE.panels}),
    )


LAYOUTS: dict[LayoutName, PanelLayout] = {
    "writing": PanelLayout("&Writing", "Ctrl+Shift+E", "pencil-outline", _writing),
    "debugging": PanelLayout("&Debugging", "Ctrl+Shift+D", "bug-outline", _debugging),
    "battle": PanelLayout("&Battle", "Ctrl+Shift+V", "sword-cross", _battle),
    "arena": PanelLayout("&Arena", "Ctrl+Shift+A", "trophy-outline", _arena),
}
