"""All that the window remembers. To change a key or its type, add to `settings_migrations.py`."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta

from cwide.arena.limits import (
    DEFAULT_CANDIDATES,
    DEFAULT_CHECK_ROUNDS,
    DEFAULT_ROUNDS,
    MOST_CANDIDATES,
    MOST_ROUNDS,
)
from cwide.debug.battle_setup import BattleSetup
from cwide.mars.match import MAX_ROUNDS, Placement
from cwide.mars.rules import Rules
from cwide.ui.settings import Setting

SETTINGS: dict[str, Setting[Any]] = {}
"""Every setting, by its key."""

Look = Literal["system", "light", "dark"]
LayoutName = Literal["writing", "debugging", "battle", "arena"]
SMALLEST_FONT, LARGEST_FONT = 6, 36
MOST_STEPS = 9_999_999
_LARGEST_SEED = 99_999

T = TypeVar("T")


@dataclass(frozen=True)
class StoredBattleSetup:
    """A `BattleSetup` as the settings hold it, without its texts."""

    files: tuple[str, ...] = ()
    rules: Rules | None = None
    rounds: int = BattleSetup.rounds
    placement: Placement = BattleSetup.placement


@dataclass(frozen=True)
class StoredTab:
    path: str
    line: int
    current: bool


@dataclass(frozen=True)
class DraggedSizes:
    """The pixels that the player has added to the usual size of a panel's column or group."""

    widths: dict[str, int] = field(default_factory=dict)
    heights: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class StoredLayout:
    """The panels as the player left them, in the form of Qt's `saveState`."""

    state: bytes
    dragged: DraggedSizes | None = None
    """With None, the sizes are those in `state`, whatever the size of the window."""


def _declare(key: str, kind: Any, default: T, title: str = "") -> Setting[T]:
    SETTINGS[key] = Setting(key, kind, default, title)
    return SETTINGS[key]


def _number(key: str, default: int, most: int, least: int = 1, title: str = "") -> Setting[int]:
    return _declare(key, Annotated[int, Meta(ge=least, le=most)], default, title)


def limits_of(setting: Setting[int]) -> tuple[int, int]:
    limits = setting.type.__metadata__[0]
    return limits.ge, limits.le


LOOK: Setting[Look] = _declare("appearance/look", Look, "system", "Theme")
FONT_SIZE = _number("appearance/font_size", 10, LARGEST_FONT, SMALLEST_FONT, "Font size")
KEYS: Setting[dict[str, list[str]]] = _declare("keys/bound", dict[str, list[str]], {})
"""The keys of each action whose keys are not the usual ones, by the action's name."""
WINDOW_GEOMETRY = _declare("window/geometry", bytes, b"")
LAYOUT: Setting[LayoutName] = _declare("window/current_layout", LayoutName, "debugging")
ARRANGED_LAYOUTS: Setting[dict[str, StoredLayout]] = _declare(
    "window/layouts", dict[str, StoredLayout], {}
)
MANUAL_PAGE = _declare("manual/page", str, "")
"""This is empty while the manual is closed."""
EXERCISES_PASSED: Setting[list[str]] = _declare("manual/lessons_passed", list[str], [])
"""The names of the lessons and challenges that have been passed."""
OPEN_HINTS: Setting[dict[str, int]] = _declare("manual/open_hints", dict[str, int], {})
MAP_VIEW: Setting[tuple[int, int]] = _declare("map/view", tuple[int, int], (0, 0))
"""The level of zoom, and the cell in the middle."""
SELECTED_CELLS: Setting[tuple[int, int] | None] = _declare(
    "map/selection", tuple[int, int] | None, None
)
COLOUR_SCHEME = _declare("map/scheme", str, "owner")

RECENT: Setting[list[str]] = _declare("editor/recent", list[str], [])
OPEN_TABS: Setting[list[StoredTab]] = _declare("editor/tabs", list[StoredTab], [])
OPEN_COPIES: Setting[dict[str, str]] = _declare("editor/copies", dict[str, str], {})
"""The sources of a saved battle or an arena's round that no file holds, by title."""
LOAD_PANE = _declare("editor/load_pane", bool, False, "Show the assembled code beside the source")
OFFER_COMPLETIONS = _declare(
    "editor/offer_completions", bool, True, "Offer completions while typing"
)
CHECK_WARRIORS = _declare(
    "editor/check_warriors", bool, True, "Name a warrior's parts, and check them, while typing"
)
LIBRARY_FOLDERS: Setting[list[str]] = _declare("library/folders", list[str], [])

BATTLE_SETUP: Setting[StoredBattleSetup | None] = _declare("battle/plan", StoredBattleSetup, None)
LAST_BATTLE = _declare("battle/file", str, "")
SPEED: Setting[int | None] = _declare("battle/speed", int | None, 2_000)
"""The speed in instructions a second, or None for flat out."""
STEP_COUNT = _number(
    "battle/step_count", 100, MOST_STEPS, title="Instructions that Step N executes"
)
PAUSE_AFTER_ROUND = _declare("battle/pause_after_round", bool, True, "Pause after each round")
CONSOLE_HISTORY: Setting[tuple[str, ...]] = _declare("console/history", tuple[str, ...], ())
LAST_DUMP = _declare("dump/file", str, "")

ARENA_APART = _declare("arena/own_window", bool, False, "Open the arena in a window of its own")
THREADS = _number("arena/threads", 0, 1024, 0, "Threads (0 is one for each CPU core)")
SCHEDULER = _declare("arena/scheduler", str, "", "Address of a Dask cluster, if any")
ARENA_GEOMETRY = _declare("arena/geometry", bytes, b"")
OPPONENTS = _declare("arena/opponents", str, "")
ENTRANTS = _declare("arena/entrants", str, "")
BENCH_ROUNDS = _number(
    "arena/bench_rounds", DEFAULT_ROUNDS, MOST_ROUNDS, title="Rounds of a benchmark"
)
BENCH_FIXED = _number("arena/bench_fixed", 4000, MAX_ROUNDS)
TOURNAMENT_ROUNDS = _number("arena/tournament_rounds", DEFAULT_ROUNDS, MOST_ROUNDS)
TOURNAMENT_FIXED = _number("arena/tournament_fixed", 4000, MAX_ROUNDS)
CANDIDATES = _number("arena/candidates", DEFAULT_CANDIDATES, MOST_CANDIDATES)
CHECK_ROUNDS = _number("arena/check_rounds", DEFAULT_CHECK_ROUNDS, MOST_ROUNDS)

WEIGHTS = _declare("arena/weights", str, "")
TUNING_SEED = _number("arena/tuning_seed", 0, _LARGEST_SEED, 0)
BREEDING_OPPONENTS = _declare("evolver/opponents", str, "")
BREEDING_SECONDS = _number("evolver/seconds", 120, 10_000_000)
BREEDING_SEED = _number("evolver/seed", 0, _LARGEST_SEED, 0)
BUILDING_OPPONENTS = _declare("builder/opponents", str, "")
BUILDING_SECONDS = _number("builder/seconds", 120, 10_000_000)
BUILDING_SEED = _number("builder/seed", 0, _LARGEST_SEED, 0)
HILL_FOLDER = _declare("hill/folder", str, "")
