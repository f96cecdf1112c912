"""Round robins and melees. Only what the store does not have yet is played."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, permutations
from pathlib import Path

import numpy as np

from cwide.arena.fingerprint import digest, of_code, of_settings
from cwide.arena.played_match import PlayedMatch
from cwide.arena.roster import Entrant, Roster, gather, match_for
from cwide.arena.tournament.result import TournamentResult, rank, scores
from cwide.arena.tournament.store import ResultStore
from cwide.errors import CwideError
from cwide.mars.match import Match, MatchSettings
from cwide.mars.results import Result, Survivors
from cwide.mars.scheduling.jobs import Job
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.progress import ProgressMeter

_MELEE_BLOCK = 100
"""A melee is one long match, so it is stored in parts of this many rounds."""

Pair = tuple[int, int]
"""Two entrants by their index, the first warrior first."""


def gather_entrants(
    files: dict[Path, str], settings: MatchSettings, meter: ProgressMeter, is_melee: bool
) -> Roster:
    """A melee's warriors may ask how many they are, which depends on how many assemble."""
    if not is_melee:
        return gather(files, settings.target(), meter)
    most = settings.rules.most_warriors
    roster = gather(files, settings.target(min(len(files), most)), meter)
    if len(roster.entrants) > most:
        raise CwideError(
            f"a melee on {settings.rules.name} holds at most {most} warriors, "
            f"not {len(roster.entrants):,}"
        )
    if not roster.skipped:
        return roster
    rest = {Path(entrant.file): entrant.label for entrant in roster.entrants}
    again = gather_entrants(rest, settings, meter, is_melee)
    return Roster(again.entrants, roster.skipped + again.skipped)


class Fixtures:
    """The matches of a round robin: who is the first warrior, and where its result is kept."""

    def __init__(self, roster: Roster, settings: MatchSettings, store: ResultStore) -> None:
        self._entrants, self._settings, self._store = roster.entrants, settings, store
        self._common = of_settings(settings, 2)
        self._codes = [of_code(entrant.program) for entrant in roster.entrants]

    def key(self, pair: Pair) -> bytes:
        return digest((self._common, *(self._codes[index] for index in pair)))

    def match(self, pair: Pair) -> Match:
        return match_for((self._entrants[index] for index in pair), self._settings)

    def look_up(self, a: int, b: int) -> tuple[Pair, Survivors | None]:
        """Of two entrants, with the earlier as `a`.

        Unless a placement option asks for the order named, their code orders them, so that no
        file's name bears on a result. An older store may hold the pair the other way round.
        """
        orders = [(a, b)]
        if not self._settings.placement.follows_order:
            one, other = sorted((a, b), key=lambda at: (self._codes[at], self._entrants[at].text))
            orders = [(one, other), (other, one)]
        for pair in orders:
            if (survivors := self._store.get(self.key(pair))) is not None:
                return pair, survivors
        return orders[0], None


def round_robin(
    roster: Roster, settings: MatchSettings, scheduler: Scheduler, store: ResultStore
) -> TournamentResult:
    """Each pair meets once."""
    roster.require(2)
    pairings, size = Fixtures(roster, settings, store), len(roster.entrants)
    counts = np.zeros((size, size, 3), np.int32)
    missing = np.zeros((size, size), bool)

    def record(pair: Pair, survivors: Survivors) -> None:
        neither, first, second, both = np.bincount(survivors, minlength=4).tolist()
        counts[pair] = first, second + neither, both
        counts[pair[::-1]] = second, first + neither, both

    def jobs() -> Iterator[tuple[Pair, Job]]:
        for a in range(size):
            for b in np.flatnonzero(missing[a]).tolist():
                yield (a, b), Job.whole(pairings.match((a, b)))

    played = recalled = 0
    scheduler.meter.begin("Looking up results", size * (size - 1) // 2, "matches")
    for a, b in combinations(range(size), 2):
        pair, found = pairings.look_up(a, b)
        if found is None:
            missing[pair] = True
            played += settings.rounds or pairings.match(pair).rounds
        else:
            record(pair, found)
            recalled += len(found)
        scheduler.meter.advance(1)
    scheduler.meter.begin("Playing", played)
    for complete in scheduler.play(jobs(), played):
        store.put({pairings.key(pair): survivors for pair, survivors in complete.items()})
        for pair, survivors in complete.items():
            record(pair, survivors)
    totals = []
    for row in counts:
        wins, losses, ties = row.sum(axis=0, dtype=np.int64).tolist()
        totals.append((float(scores(row).sum()) / (size - 1), wins, losses, ties))
    return TournamentResult(settings, roster, rank(roster, totals), counts, played, recalled)


def melee(
    roster: Roster,
    settings: MatchSettings,
    scheduler: Scheduler,
    store: ResultStore,
    as_named: bool = False,
) -> TournamentResult:
    """All the entrants in one core. Unless `as_named`, their code orders them as it does pairs."""
    roster.require(2)
    size, orders = len(roster.entrants), [roster.entrants]
    if not (as_named or settings.placement.follows_order):
        by_code = sorted(roster.entrants, key=lambda one: (of_code(one.program), one.text))
        orders.insert(0, tuple(by_code))
    stored = (order for order in orders if _is_begun(_blocks(order, settings), store))
    roster = replace(roster, entrants=next(stored, orders[0]))
    match, blocks = match_for(roster.entrants, settings), _blocks(roster.entrants, settings)
    known = {key: found for key in blocks if (found := store.get(key)) is not None}
    jobs = [(key, Job(match, part)) for key, part in blocks.items() if key not in known]
    played = sum(len(job.rounds) for _, job in jobs)
    scheduler.meter.begin("Playing", played)
    for complete in scheduler.play(jobs, played):
        store.put(complete)
        known |= complete
    whole = PlayedMatch(roster.entrants, match, np.concatenate([known[key] for key in blocks]))
    counts = np.zeros((size, size, 3), np.int32)
    for a, b in permutations(range(size), 2):
        counts[a, b] = replace(whole, subject=a, rival=b).counts
    totals = [
        (standing.score * 100 / match.rounds, standing.wins, standing.losses, standing.ties)
        for standing in Result.of(match, whole.survivors).warriors
    ]
    recalled = match.rounds - played
    return TournamentResult(settings, roster, rank(roster, totals), counts, played, recalled, whole)


def _blocks(entrants: Sequence[Entrant], settings: MatchSettings) -> dict[bytes, range]:
    """The parts of a melee, by their keys in the store."""
    match = match_for(entrants, settings)
    common = [of_settings(settings, len(entrants)), *map(of_code, match.programs)]
    rounds, block = range(match.rounds), match.rounds if match.reads_pspace else _MELEE_BLOCK
    return {digest([*common, b"%d" % at]): rounds[at : at + block] for at in rounds[::block]}


def _is_begun(blocks: dict[bytes, range], store: ResultStore) -> bool:
    return store.get(next(iter(blocks))) is not None


def match_between(
    result: TournamentResult, a: int, b: int, scheduler: Scheduler, store: ResultStore
) -> PlayedMatch:
    """The rounds behind a cell of the cross table."""
    if result.melee:
        return replace(result.melee, subject=a, rival=b)
    pairings = Fixtures(result.roster, result.settings, store)
    pair, survivors = pairings.look_up(min(a, b), max(a, b))
    match = pairings.match(pair)
    if survivors is None:
        [survivors] = scheduler.play_all([Job.whole(match)])
    entrants = tuple(result.roster.entrants[index] for index in pair)
    return PlayedMatch(entrants, match, survivors, pair.index(a), pair.index(b))
