"""Look at a hill, make one, reset it, or challenge it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from time import monotonic

from cwide.arena.hill import export
from cwide.arena.hill.folder import (
    PAGE_FILE,
    locked,
    own_files,
    read_hill,
    sparring_folder,
    write_hill,
)
from cwide.arena.hill.hill import MOST_PLACES, USUAL_PLACES, USUAL_ROUNDS, Challenge, Hill, Record
from cwide.arena.hill.referee import Referee, with_tags
from cwide.arena.hill_file import is_hill
from cwide.arena.limits import MOST_ROUNDS, arena_settings
from cwide.arena.lineup import Lineup, sparring_set
from cwide.arena.request import Request, files_of
from cwide.arena.roster import enter
from cwide.errors import CwideError
from cwide.mars.machines import machine_for
from cwide.mars.match import MatchSettings, Placement
from cwide.mars.rules import Rules, require_range
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.redcode.program import Program
from cwide.redcode.source import Source, all_errors

_SECONDS_BETWEEN_SAVES = 3.0
_SPARRING_ROUNDS = 150


@dataclass(frozen=True)
class HillResult:
    title: str
    hill: Hill
    challenges: Sequence[Challenge] = ()
    """The challenges of this run."""
    records: Sequence[Record] = ()
    """The challenger's results in each of `challenges`."""


@dataclass(frozen=True, kw_only=True)
class HillRequest(Request[HillResult]):
    """A request to challenge a hill. With no challengers, it only reads the hill."""

    formats = {  # noqa: RUF012
        "html": lambda result: export.to_html(result.hill, result.title),
        "csv": lambda result: export.to_csv(result.hill),
        "json": lambda result: export.to_json(result.hill),
    }

    folder: Path
    challengers: tuple[Source, ...] = ()
    """Each challenger meets the hill as the one before has left it."""
    trial: bool = False
    """A trial changes nothing on disk."""

    @property
    def reads(self) -> Iterable[Path | None]:
        return *own_files(self.folder), *files_of(*self.challengers)

    def _run(self, scheduler: Scheduler) -> HillResult:
        hill, referee = read_hill(self.folder, scheduler.meter), Referee(scheduler)
        entrants = [
            enter(source, hill.settings.target(), all_errors) for source in self.challengers
        ]
        if self.trial or not entrants:
            for entrant in entrants:
                hill = referee.challenge(hill, entrant)
            return self._result(with_tags(hill, scheduler.meter), referee.records)
        with locked(self.folder, scheduler.meter):
            hill = saved = read_hill(self.folder)
            saved_at = monotonic()
            try:
                for entrant in entrants:
                    hill = referee.challenge(hill, entrant)
                    if monotonic() - saved_at > _SECONDS_BETWEEN_SAVES:
                        write_hill(self.folder, saved := hill)
                        saved_at = monotonic()
            finally:
                if hill is not saved:
                    write_hill(self.folder, hill)
        return self._result(hill, referee.records)

    def _result(self, hill: Hill, records: Sequence[Record] = ()) -> HillResult:
        # Work these out here, and not on the GUI thread.
        _ = hill.by_strategy, hill.ranks_over_time
        latest = hill.history[len(hill.history) - len(records) :]
        return HillResult(self.folder.resolve().name, hill, latest, records)


@dataclass(frozen=True, kw_only=True)
class NewHillRequest(HillRequest):
    rules: Rules
    places: int | None = USUAL_PLACES
    """With None, the hill has as many places as the sparring set fills."""
    rounds: int | None = None
    placement: Placement = field(default_factory=Placement)
    sparring: bool = False

    def _run(self, scheduler: Scheduler) -> HillResult:
        if self.placement.all_positions and self.rounds:
            require_range("the number of rounds", self.rounds, 1, MOST_ROUNDS)
            settings = MatchSettings(self.rules, self.rounds, self.placement)
        else:
            rounds = self.rounds or (None if self.placement.all_positions else USUAL_ROUNDS)
            settings = arena_settings(self.rules, rounds, self.placement)
        hill = Hill(settings, self.places or MOST_PLACES)
        require_range("the number of places", hill.places, 1, MOST_PLACES)
        machine = machine_for(self.rules)
        # This fails if the settings are such that any match would.
        settings.match([Program((machine.decode(machine.empty),))] * 2)
        self._require_empty_folder()
        if self.sparring:
            hill = _with_sparring_set(hill, scheduler)
        hill = replace(hill, places=self.places or len(hill.members))
        with locked(self.folder, scheduler.meter):
            self._require_empty_folder()
            write_hill(self.folder, hill)
        return self._result(hill)

    def _require_empty_folder(self) -> None:
        if is_hill(self.folder):
            raise CwideError(f"{self.folder} is a hill already")
        if (self.folder / PAGE_FILE).exists():
            raise CwideError(f"{self.folder} has an {PAGE_FILE}, which a hill would overwrite")


@dataclass(frozen=True, kw_only=True)
class ResetHillRequest(HillRequest):
    """A request to refill a hill with the sparring set. The members join the fallen."""

    def _run(self, scheduler: Scheduler) -> HillResult:
        read_hill(self.folder)  # a folder that is no hill gets no lock file
        with locked(self.folder, scheduler.meter):
            old = read_hill(self.folder)
            hill = _with_sparring_set(old.without(old.members), scheduler)
            present = {member.text for member in hill.members}
            hill = replace(hill, fallen=tuple(m for m in hill.fallen if m.text not in present))
            write_hill(self.folder, hill)
        return self._result(hill)


def ready_sparring_hill(rules: Rules, scheduler: Scheduler) -> None:
    """Make the hill that needs no setting up. It is full, so a challenger has to earn its place."""
    folder = sparring_folder(rules)
    if not is_hill(folder):
        own = Rules.named("94" if folder.name == "94nop" else folder.name)
        NewHillRequest(
            folder=folder, rules=own, places=None, rounds=_SPARRING_ROUNDS, sparring=True
        ).run(scheduler)


def _with_sparring_set(hill: Hill, scheduler: Scheduler) -> Hill:
    referee = Referee(scheduler)
    examples = Lineup((sparring_set(hill.settings.rules.name),))
    for entrant in examples.opponents(hill.settings, scheduler.meter).entrants:
        hill = referee.challenge(hill, entrant)
    return hill
