"""Score a warrior against opponents, and keep that version in its history."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cwide.arena.benchmark.export import FORMATS
from cwide.arena.benchmark.history import History
from cwide.arena.played_match import PlayedMatch
from cwide.arena.request import files_of
from cwide.arena.roster import enter
from cwide.arena.scoring import Benchmark, benchmark
from cwide.arena.strategies import tagged
from cwide.arena.warrior_request import WarriorRequest
from cwide.errors import CwideError
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.redcode.source import Source


@dataclass(frozen=True, kw_only=True)
class BenchmarkRequest(WarriorRequest[Benchmark]):
    formats = FORMATS

    earlier: Source | None = None
    """A version to compare with, on the same placements."""
    compare_with_previous: bool = False
    """Take the latest other version in the history as the earlier one."""
    tab: str = ""
    """An id that tells an untitled tab from all others, so that it has a history of its own."""
    known: tuple[PlayedMatch, ...] = ()
    """Matches of earlier runs, which are not played again."""

    @property
    def reads(self) -> Iterable[Path | None]:
        return *super().reads, *files_of(self.earlier)

    def _run(self, scheduler: Scheduler) -> Benchmark:
        settings, history = self.settings, History(self.warrior, self.tab)
        warrior = enter(self.warrior, settings.target())
        earlier = enter(self.earlier, settings.target()) if self.earlier else None
        if self.compare_with_previous and (previous := history.previous()):
            with suppress(CwideError):  # The earlier version may have been written for other rules.
                earlier = enter(previous.source, settings.target())
        opponents = self.opponents.opponents(settings, scheduler.meter)
        roster = tagged(opponents, self.rules, scheduler.meter)
        result = benchmark(warrior, roster, settings, scheduler, earlier, self.known)
        try:
            history.remember(result, str(self.opponents))
        except CwideError as error:
            scheduler.meter.note(f"this version is not kept: {error}")
        return result
