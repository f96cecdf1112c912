"""Score a warrior against a set of opponents, and compare two versions on the same placements."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from statistics import fmean

from cwide.arena.estimate import Estimate, estimate
from cwide.arena.fingerprint import of_code, seed_for
from cwide.arena.played_match import Bout
from cwide.arena.roster import Entrant, Field
from cwide.arena.terms import Terms
from cwide.mars.match import Match, Placement
from cwide.mars.scheduling.jobs import Job
from cwide.mars.scheduling.scheduler import Runner


@dataclass(frozen=True)
class Line:
    """The result against one opponent, one folder or all of them."""

    label: str
    bouts: tuple[Bout, ...]
    wins: int
    losses: int
    ties: int
    score: Estimate
    difference: Estimate | None
    """The score less the earlier version's."""


@dataclass(frozen=True)
class Benchmark:
    terms: Terms
    total: Line
    folders: tuple[Line, ...]
    """Each has every opponent below it. Those at the top are in no folder."""
    opponents: tuple[Line, ...]
    earlier: "Benchmark | None"

    @property
    def warrior(self) -> Entrant:
        return self.total.bouts[0].warrior


def benchmark(
    warrior: Entrant,
    field: Field,
    terms: Terms,
    runner: Runner,
    earlier: Entrant | None = None,
    known: Iterable[Bout] = (),
) -> Benchmark:
    """Whole matches in `known` are not played again."""
    field.require(1)
    pairs = [(it, other) for it in (warrior, earlier) if it for other in field.entrants]
    matches = [_terms_against(pair[1], terms).match(pair) for pair in pairs]
    keys = [_key(match) for match in matches]
    masks = {_key(bout.match): bout.masks for bout in known}
    missing = {key: match for key, match in zip(keys, matches, strict=True) if key not in masks}
    runner.meter.begin("Playing", sum(match.rounds for match in missing.values()))
    masks |= zip(missing, runner.play_all(list(map(Job.whole, missing.values()))), strict=True)
    bouts = [Bout(*it) for it in zip(pairs, matches, map(masks.__getitem__, keys), strict=True)]
    return summarise(terms, bouts[: len(field.entrants)], bouts[len(field.entrants) :])


def _terms_against(opponent: Entrant, terms: Terms) -> Terms:
    """Left to the checksum, the placements would change with every edit of the warrior."""
    if terms.placement != Placement():
        return terms
    return replace(terms, placement=Placement(seed=seed_for(opponent.program)))


def _key(match: Match) -> object:
    return *map(of_code, match.programs), match.rules, match.rounds, match.placement


def summarise(terms: Terms, bouts: Sequence[Bout], earlier: Sequence[Bout] = ()) -> Benchmark:
    def line(label: str, members: Sequence[int]) -> Line:
        own = tuple(bouts[index] for index in members)
        wins, losses, ties = map(sum, zip(*(bout.counts for bout in own), strict=True))
        difference = _score(terms, own, [earlier[index] for index in members]) if earlier else None
        return Line(label, own, wins, losses, ties, _score(terms, own), difference)

    folders: dict[str, list[int]] = {}
    for index, bout in enumerate(bouts):
        for parent in PurePosixPath(bout.opponent.label).parents[:-1]:
            folders.setdefault(str(parent), []).append(index)
    return Benchmark(
        terms,
        line("All opponents", range(len(bouts))),
        tuple(line(name, folders[name]) for name in sorted(folders)),
        tuple(line(bout.opponent.label, [index]) for index, bout in enumerate(bouts)),
        summarise(terms, earlier) if earlier else None,
    )


def _score(terms: Terms, bouts: Sequence[Bout], less: Sequence[Bout] = ()) -> Estimate:
    if terms.exact or terms.placement.addresses:
        # No sample was drawn. Without a distance, warriors of other lengths have other positions.
        value = _mean(bouts) - (_mean(less) if less else 0)
        return Estimate(value, 0 if terms.exact else None)
    if less:
        return estimate([new.points - old.points for new, old in zip(bouts, less, strict=True)])
    return estimate([bout.points for bout in bouts])


def _mean(bouts: Sequence[Bout]) -> float:
    return fmean(float(bout.points.mean()) for bout in bouts)
