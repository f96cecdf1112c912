"""A search as it is kept on disk after each batch, so that it can go on after any stop."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from cwide.arena.fingerprint import digest, of_code, of_settings
from cwide.arena.roster import Entrant, Roster
from cwide.errors import CwideError
from cwide.files import home_folder
from cwide.mars.match import MatchSettings
from cwide.stored import StoredFormat

_MOST_KEPT = 50


@dataclass(frozen=True)
class Trial:
    """A candidate's score in the search, which flatters it: it was picked for that score."""

    number: int
    """In order of drawing; 0 is the source as it was written."""
    values: tuple[int, ...] | None
    """None where the source as written has an expression."""
    code: str
    """Its fingerprint."""
    heat: int = 0
    """The last that it played, from 0."""
    rounds: int = 0
    points: float = 0

    @property
    def score(self) -> float:
        return self.points / self.rounds


@dataclass
class SearchState:
    key: str
    """Of all that decides the search."""
    batches: int = 0
    trials: list[Trial] = field(default_factory=list)
    passed_over: list[tuple[int, ...]] = field(default_factory=list)
    """Values that gave no new code."""
    refused: int = 0
    """How many of those did not assemble."""


STORED_SEARCH = StoredFormat("tuning search", 1, SearchState)


def search_key(warrior: Entrant, roster: Roster, settings: MatchSettings, seed: int) -> str:
    opponents = (of_code(it.program) + str(float(it.weight)).encode() for it in roster.entrants)
    rules = of_settings(replace(settings, rounds=1), 2)
    return digest(
        [f"{seed} {warrior.text}".encode(), of_code(warrior.program), rules, *opponents]
    ).hex()


def usual_state_file(key: str) -> Path:
    """Asking for one also drops the oldest searches."""
    folder = home_folder() / "searches"
    with suppress(OSError):
        for old in sorted(folder.glob("*.json"), key=lambda it: it.stat().st_mtime)[:-_MOST_KEPT]:
            for path in (old, best_file(old)) if old.stem != key else ():
                path.unlink(missing_ok=True)
    return folder / f"{key}.json"


def best_file(state_file: Path) -> Path:
    """It holds the source with the best values so far."""
    return state_file.with_name(f"{state_file.stem}-best.red")


def load_state(path: Path | None, key: str) -> SearchState:
    state = STORED_SEARCH.read(path) if path and path.exists() else SearchState(key)
    if state.key != key:
        raise CwideError(
            f"{path} is of another search: its source, opponents, rules or seed differ"
        )
    return state
