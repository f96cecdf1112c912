"""Round robins and melees. Only what the store does not have yet is played."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, permutations, starmap

import numpy as np

from cwide.arena.fingerprint import digest, of_code, of_settings
from cwide.arena.played_match import PlayedMatch
from cwide.arena.roster import Entrant, Roster, match_for
from cwide.arena.tally import Tally
from cwide.arena.tournament.result import TournamentResult, rank, scores
from cwide.arena.tournament.store import ResultStore
from cwide.mars.match import Match, MatchSettings
from cwide.mars.results import Result, Survivors
from cwide.mars.scheduling.jobs import Job
from cwide.mars.scheduling.scheduler import Scheduler

_MELEE_BLOCK = 100
"""A melee is one long match, so it is stored in parts of this many rounds."""

Pair = tuple[int, int]
"""Two entrants by their index, the first warrior first."""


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

    def ordered(self, a: int, b: int) -> Pair:
        """Order two warriors by their code, unless a placement option asks for the order named.

        That way no file's name bears on a result.
        """
        if self._settings.placement.follows_order:
            return min(a, b), max(a, b)
        first, second = sorted((a, b), key=lambda at: (self._codes[at], self._entrants[at].text))
        return first, second

    def look_up(self, a: int, b: int) -> tuple[Pair, Survivors | None]:
        first, second = self.ordered(a, b)
        if not (stored := self._store.get(self.key((first, second)))):
            return (first, second), None
        return (second, first) if stored.swapped else (first, second), stored.survivors


def round_robin(
    roster: Roster, settings: MatchSettings, scheduler: Scheduler, store: ResultStore
) -> TournamentResult:
    fixtures, size = Fixtures(roster, settings, store), len(roster.entrants)
    if not settings.placement.follows_order:
        pairs = starmap(fixtures.ordered, combinations(range(size), 2))
        store.migrate_keys((fixtures.key((a, b)), fixtures.key((b, a))) for a, b in pairs)
    counts = np.zeros((size, size, 3), np.int32)
    missing = np.zeros((size, size), bool)

    def record(pair: Pair, survivors: Survivors) -> None:
        neither, first, second, both = np.bincount(survivors, minlength=4).tolist()
        counts[pair] = first, second + neither, both
        counts[pair[::-1]] = second, first + neither, both

    def jobs() -> Iterator[tuple[Pair, Job]]:
        for a in range(size):
            for b in np.flatnonzero(missing[a]).tolist():
                yield (a, b), Job.whole(fixtures.match((a, b)))

    played = recalled = 0
    scheduler.meter.begin("Looking up results", size * (size - 1) // 2, "matches")
    for a, b in combinations(range(size), 2):
        pair, found = fixtures.look_up(a, b)
        if found is None:
            missing[pair] = True
            played += settings.rounds or fixtures.match(pair).rounds
        else:
            record(pair, found)
            recalled += len(found)
        scheduler.meter.advance(1)
    scheduler.meter.begin("Playing", played)
    for complete in scheduler.play(jobs(), played):
        store.put({fixtures.key(pair): survivors for pair, survivors in complete.items()})
        for pair, survivors in complete.items():
            record(pair, survivors)
    totals = []
    for row in counts:
        tally = Tally(*row.sum(axis=0, dtype=np.int64).tolist())
        totals.append((float(scores(row).sum()) / (size - 1), tally))
    return TournamentResult(settings, roster, rank(roster, totals), counts, played, recalled)


def melee(
    roster: Roster,
    settings: MatchSettings,
    scheduler: Scheduler,
    store: ResultStore,
    as_named: bool = False,
) -> TournamentResult:
    """Play all the entrants in one core, ordered by their code unless `as_named` is set."""
    size = len(roster.entrants)
    if not (as_named or settings.placement.follows_order):
        by_code = sorted(roster.entrants, key=lambda one: (of_code(one.program), one.text))
        roster = replace(roster, entrants=tuple(by_code))
    match, blocks = match_for(roster.entrants, settings), _blocks(roster.entrants, settings)
    known = {key: found.survivors for key in blocks if (found := store.get(key))}
    jobs = [(key, Job(match, part)) for key, part in blocks.items() if key not in known]
    played = sum(len(job.rounds) for _, job in jobs)
    scheduler.meter.begin("Playing", played)
    for complete in scheduler.play(jobs, played):
        store.put(complete)
        known |= complete
    whole = PlayedMatch(roster.entrants, match, np.concatenate([known[key] for key in blocks]))
    counts = np.zeros((size, size, 3), np.int32)
    for a, b in permutations(range(size), 2):
        counts[a, b] = replace(whole, subject=a, rival=b).tally
    totals = [
        (standing.score * 100 / match.rounds, Tally(standing.wins, standing.losses, standing.ties))
        for standing in Result.of(match, whole.survivors).warriors
    ]
    recalled = match.rounds - played
    return TournamentResult(settings, roster, rank(roster, totals), counts, played, recalled, whole)


def _blocks(entrants: Sequence[Entrant], settings: MatchSettings) -> dict[bytes, range]:
    """Return the parts of a melee, by their keys in the store."""
    match = match_for(entrants, settings)
    common = [of_settings(settings, len(entrants)), *map(of_code, match.programs)]
    rounds, block = range(match.rounds), match.rounds if match.reads_pspace else _MELEE_BLOCK
    return {digest([*common, b"%d" % at]): rounds[at : at + block] for at in rounds[::block]}


def match_between(
    result: TournamentResult, a: int, b: int, scheduler: Scheduler, store: ResultStore
) -> PlayedMatch:
    """Return the rounds behind a cell of the cross table."""
    if result.melee:
        return replace(result.melee, subject=a, rival=b)
    fixtures = Fixtures(result.roster, result.settings, store)
    pair, survivors = fixtures.look_up(a, b)
    match = fixtures.match(pair)
    if survivors is None:
        [survivors] = scheduler.play_all([Job.whole(match)])
    entrants = tuple(result.roster.entrants[index] for index in pair)
    return PlayedMatch(entrants, match, survivors, pair.index(a), pair.index(b))
