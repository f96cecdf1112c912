"""Score a warrior against a set of opponents, and compare two versions on the same placements."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from statistics import fmean

from cwide.anatomy.model import STRATEGIES
from cwide.arena.estimate import Estimate, estimate, verdict
from cwide.arena.fingerprint import of_code, seed_for
from cwide.arena.played_match import PlayedMatch
from cwide.arena.roster import Entrant, Roster, match_for
from cwide.arena.strategies import best_and_worst, by_strategy, group_name
from cwide.arena.tally import Tally
from cwide.mars.match import Match, MatchSettings, Placement
from cwide.mars.pairings import Pairings
from cwide.mars.results import Survivors
from cwide.mars.scheduling.scheduler import Scheduler


@dataclass(frozen=True)
class ScoreRow:
    """The result against one opponent, one folder, one strategy or all of them."""

    label: str
    matches: tuple[PlayedMatch, ...]
    tally: Tally
    score: Estimate
    difference: Estimate | None
    """The score less the earlier version's."""


@dataclass(frozen=True)
class Benchmark:
    settings: MatchSettings
    roster: Roster
    total: ScoreRow
    folders: tuple[ScoreRow, ...]
    """A row for each folder, over every opponent below it. Those at the top are in no folder."""
    strategies: tuple[ScoreRow, ...]
    """A row for each strategy, over every opponent that has it. A hybrid is in several."""
    opponents: tuple[ScoreRow, ...]
    earlier: "Benchmark | None"

    @property
    def warrior(self) -> Entrant:
        return self.total.matches[0].warrior

    @property
    def listed_strategies(self) -> tuple[ScoreRow, ...]:
        """The strategies that a table lists: none, if the folders are named after strategies."""
        names = {name for kind in STRATEGIES for name in (kind, group_name(kind))}
        is_sorted = any(folder.label.lower() in names for folder in self.folders)
        return () if is_sorted or len(self.opponents) == 1 else self.strategies

    @property
    def comparison(self) -> str:
        """Say how the earlier version did, or nothing if there is none."""
        if not (self.earlier and (change := self.total.difference)):
            return ""
        before = f"The earlier version scores {self.earlier.total.score.value:.1f}."
        return f"{before} The change is {change:+}: {verdict(change)}."

    @property
    def strategy_sentence(self) -> str:
        return best_and_worst({row.label: row.score.value for row in self.strategies})


def benchmark(
    warrior: Entrant,
    roster: Roster,
    settings: MatchSettings,
    scheduler: Scheduler,
    earlier: Entrant | None = None,
    known: Iterable[PlayedMatch] = (),
) -> Benchmark:
    """Score a warrior against a roster. Whole matches in `known` are not played again."""
    pairs = [
        (version, other) for version in (warrior, earlier) if version for other in roster.entrants
    ]
    matches = [match_for(pair, settings_against(pair[1], settings)) for pair in pairs]
    keys = [_key(match) for match in matches]
    survivors = {_key(played.match): played.survivors for played in known}
    scheduler.meter.begin("Playing", sum(m.rounds for m in matches if _key(m) not in survivors))
    size = len(roster.entrants)
    for first in range(0, len(matches), size):
        row = zip(keys[first : first + size], matches[first : first + size], strict=True)
        if missing := {key: match for key, match in row if key not in survivors}:
            survivors |= zip(
                missing, _play(list(missing.values()), settings, scheduler), strict=True
            )
    results = [
        PlayedMatch(*parts)
        for parts in zip(pairs, matches, map(survivors.__getitem__, keys), strict=True)
    ]
    return summarise(settings, roster, results[:size], results[size:])


def _play(
    matches: Sequence[Match], settings: MatchSettings, scheduler: Scheduler
) -> list[Survivors]:
    """Play matches that all have the same first warrior."""
    opponents, placements = [m.programs[1] for m in matches], [m.placement for m in matches]
    rounds = None if settings.rounds is None else range(settings.rounds)
    pairings = Pairings(matches[0].programs[:1], opponents, settings.rules, placements, rounds)
    [played] = scheduler.play_pairs(pairings)
    return [survivors[: match.rounds] for survivors, match in zip(played, matches, strict=True)]


def settings_against(opponent: Entrant, settings: MatchSettings) -> MatchSettings:
    """Seed placements by the opponent, since the checksum changes whenever the warrior does."""
    if settings.placement != Placement():
        return settings
    return replace(settings, placement=Placement(seed=seed_for(opponent.program)))


def _key(match: Match) -> object:
    return *map(of_code, match.programs), match.rules, match.rounds, match.placement


def summarise(
    settings: MatchSettings,
    roster: Roster,
    matches: Sequence[PlayedMatch],
    earlier: Sequence[PlayedMatch] = (),
) -> Benchmark:
    def line(label: str, members: Sequence[int]) -> ScoreRow:
        own = tuple(matches[index] for index in members)
        tally = Tally.total(played.tally for played in own)
        before = [earlier[index] for index in members] if earlier else ()
        difference = _score(settings, own, before) if earlier else None
        return ScoreRow(label, own, tally, _score(settings, own), difference)

    folders: dict[str, list[int]] = {}
    for index, played in enumerate(matches):
        for parent in PurePosixPath(played.opponent.label).parents[:-1]:
            folders.setdefault(str(parent), []).append(index)
    strategies = by_strategy([played.opponent.strategies for played in matches])
    return Benchmark(
        settings,
        roster,
        line("All opponents", range(len(matches))),
        tuple(line(name, folders[name]) for name in sorted(folders)),
        tuple(line(name, members) for name, members in strategies.items()),
        tuple(line(played.opponent.label, [index]) for index, played in enumerate(matches)),
        summarise(settings, roster, earlier) if earlier else None,
    )


def _score(
    settings: MatchSettings, matches: Sequence[PlayedMatch], less: Sequence[PlayedMatch] = ()
) -> Estimate:
    if settings.exact or settings.placement.addresses:
        # No sample was drawn. Without a distance, warriors of other lengths have other positions.
        value = _mean(matches) - (_mean(less) if less else 0)
        return Estimate(value, 0 if settings.exact else None)
    weights = [played.opponent.weight for played in matches]
    points = [played.points for played in matches]
    if less:
        points = [new - old.points for new, old in zip(points, less, strict=True)]
    return estimate(points, weights)


def _mean(matches: Sequence[PlayedMatch]) -> float:
    weights = [played.opponent.weight for played in matches]
    return fmean([float(played.points.mean()) for played in matches], weights)
