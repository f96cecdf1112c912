"""The part of a request that every search has."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cwide.arena.lineup import Lineup
from cwide.arena.request import Request, Result


@dataclass(frozen=True, kw_only=True)
class SearchRequest(Request[Result]):
    opponents: Lineup = field(default_factory=Lineup)
    seed: int = 0
    candidates: int | None = None
    """The search ends when it has tried so many in all, earlier runs included."""
    seconds: float | None = None
    """No batch begins after this run has taken so long. A run with no limit takes a minute."""
    output: Path | None = None
    """This file always holds the best warrior so far."""
    state: Path | None = None
    """By default the search is kept in the settings folder."""
    fresh: bool = False
    watch: Callable[[Any], object] | None = field(default=None, compare=False)
    """A function that is given the state twice a second, and at the end."""

    @property
    def reads(self) -> Iterable[Path | None]:
        return self.opponents.paths

    @property
    def writes(self) -> Iterable[Path | None]:
        return self.output, self.state
