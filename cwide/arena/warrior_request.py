"""The request of a tool that plays one warrior against a set of opponents."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from cwide.arena.limits import arena_settings
from cwide.arena.lineup import Lineup
from cwide.arena.request import Request, Result, files_of
from cwide.mars.match import MatchSettings, Placement
from cwide.mars.rules import Rules
from cwide.redcode.source import Source


@dataclass(frozen=True, kw_only=True)
class WarriorRequest(Request[Result]):
    warrior: Source
    rules: Rules
    opponents: Lineup = field(default_factory=Lineup)
    rounds: int | None = None
    placement: Placement = field(default_factory=Placement)

    @property
    def settings(self) -> MatchSettings:
        return arena_settings(self.rules, self.rounds, self.placement)

    @property
    def reads(self) -> Iterable[Path | None]:
        return *files_of(self.warrior), *self.opponents.paths
