"""Round robins and melees. Only what the store does not have yet is played."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import numpy as np

from cwide.arena.fingerprint import digest, of_code, of_terms
from cwide.arena.played_match import Bout
from cwide.arena.roster import Field, gather
from cwide.arena.terms import Terms
from cwide.arena.tournament.result import Standings, rank, scores
from cwide.arena.tournament.store import Store
from cwide.errors import CwideError
from cwide.mars.results import Result
from cwide.mars.scheduling.jobs import Job, Masks
from cwide.mars.scheduling.play import independent
from cwide.mars.scheduling.scheduler import Runner
from cwide.progress import Meter

_MELEE_BLOCK = 100
"""A melee is one long match, so it is stored in parts of this many rounds."""


def gather_field(files: dict[Path, str], terms: Terms, meter: Meter, is_melee: bool) -> Field:
    """A melee's warriors may ask how many they are, which depends on how many assemble."""
    if not is_melee:
        return gather(files, terms.target(), meter)
    most = terms.rules.most_warriors
    field = gather(files, terms.target(min(len(files), most)), meter)
    if len(field.entrants) > most:
        raise CwideError(
            f"a melee on {terms.rules.name} holds at most {most} warriors, "
            f"not {len(field.entrants):,}"
        )
    if not field.skipped:
        return field
    rest = {Path(entrant.file): entrant.label for entrant in field.entrants}
    again = gather_field(rest, terms, meter, is_melee)
    return Field(again.entrants, field.skipped + again.skipped)


def round_robin(field: Field, terms: Terms, runner: Runner, store: Store) -> Standings:
    """Each pair meets once, with the earlier entrant as the first warrior."""
    field.require(2)
    entrants, size = field.entrants, len(field.entrants)
    common, codes = of_terms(terms), [of_code(entrant.program) for entrant in entrants]
    counts = np.zeros((size, size, 3), np.int32)
    missing = np.zeros((size, size), bool)

    def key(a: int, b: int) -> bytes:
        return digest((common, codes[a], codes[b]))

    def record(a: int, b: int, masks: Masks) -> None:
        neither, first, second, both = np.bincount(masks, minlength=4).tolist()
        counts[a, b] = first, second + neither, both
        counts[b, a] = second, first + neither, both

    def jobs() -> Iterator[tuple[tuple[int, int], Job]]:
        for a in range(size):
            for b in np.flatnonzero(missing[a]).tolist():
                yield (a, b), Job.whole(terms.match((entrants[a], entrants[b])))

    played = recalled = 0
    runner.meter.begin("Looking up results", size * (size - 1) // 2, "matches")
    for a in range(size):
        for b in range(a + 1, size):
            if (masks := store.get(key(a, b))) is not None:
                record(a, b, masks)
                recalled += len(masks)
            else:
                missing[a, b] = True
                pair = entrants[a], entrants[b]
                played += terms.match(pair).rounds if terms.exact else terms.rounds
        runner.meter.advance(size - a - 1)
    runner.meter.begin("Playing", played)
    for complete in runner.play(jobs(), played):
        store.put({key(*pair): masks for pair, masks in complete.items()})
        for (a, b), masks in complete.items():
            record(a, b, masks)
    totals = []
    for row in counts:
        wins, losses, ties = row.sum(axis=0, dtype=np.int64).tolist()
        totals.append((float(scores(row).sum()) / (size - 1), wins, losses, ties))
    return Standings(terms, field, rank(field, totals), counts, played, recalled)


def melee(field: Field, terms: Terms, runner: Runner, store: Store) -> Standings:
    """All the entrants in one core."""
    field.require(2)
    match, size = terms.match(field.entrants), len(field.entrants)
    common = [of_terms(terms), *map(of_code, match.programs)]
    rounds = range(match.rounds)
    block = _MELEE_BLOCK if independent(match) else match.rounds
    parts = {digest([*common, b"%d" % at]): rounds[at : at + block] for at in rounds[::block]}
    known = {key: masks for key in parts if (masks := store.get(key)) is not None}
    jobs = [(key, Job(match, part)) for key, part in parts.items() if key not in known]
    played = sum(len(job.rounds) for _, job in jobs)
    runner.meter.begin("Playing", played)
    for complete in runner.play(jobs, played):
        store.put(complete)
        known |= complete
    bout = Bout(field.entrants, match, np.concatenate([known[key] for key in parts]))
    counts = np.zeros((size, size, 3), np.int32)
    for a, b in permutations(range(size), 2):
        counts[a, b] = replace(bout, seat=a, facing=b).counts
    totals = [
        (it.score * 100 / match.rounds, it.wins, it.losses, it.ties)
        for it in Result.of(match, bout.masks.astype(np.uint64)).warriors
    ]
    return Standings(terms, field, rank(field, totals), counts, played, len(rounds) - played, bout)


def bout_between(standings: Standings, a: int, b: int, runner: Runner, store: Store) -> Bout:
    """The rounds behind a cell of the cross table."""
    if standings.melee:
        return replace(standings.melee, seat=a, facing=b)
    pair = tuple(standings.field.entrants[index] for index in sorted((a, b)))
    match = standings.terms.match(pair)
    masks = store.get(digest([of_terms(standings.terms), *map(of_code, match.programs)]))
    if masks is None:
        masks = runner.play_all([Job.whole(match)])[0]
    return Bout(pair, match, masks, seat=int(a > b), facing=int(a < b))
