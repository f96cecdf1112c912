"""Play a benchmark's rounds again, and keep each one's first hit and death."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cwide.arena.limits import MOST_EXAMINED
from cwide.arena.played_match import PlayedMatch
from cwide.arena.roster import Entrant, match_for
from cwide.arena.scoring import settings_against
from cwide.arena.tally import Outcome
from cwide.mars.causes import Cause, Ending, Hit
from cwide.mars.match import MatchSettings
from cwide.mars.recording import BOOTED, EXECUTED, NONE, READ
from cwide.mars.rules import require_range
from cwide.mars.scheduling.jobs import Job
from cwide.mars.scheduling.scheduler import Scheduler


@dataclass(frozen=True)
class ExaminedRound:
    played: PlayedMatch
    number: int
    outcome: Outcome
    position: int
    """How far after the warrior its opponent was loaded."""
    hit: Hit | None
    damage_read: Hit | None
    """The first damaged cell of its own that the warrior read, as a pointer or a bomb."""
    death: Ending | None
    booted: int | None
    """When the warrior first ran its code away from where that was loaded."""

    @property
    def self_inflicted(self) -> bool:
        """It died without running or reading anything that the enemy had changed."""
        untouched = not (self.hit or self.damage_read)
        return untouched and bool(self.death and self.death.cause is not Cause.ENEMY_CODE)


@dataclass(frozen=True, eq=False)
class ExaminedMatch:
    played: PlayedMatch
    findings: NDArray[np.void]

    def rounds(self) -> Iterator[ExaminedRound]:
        played, findings = self.played, self.findings
        columns = played.outcomes, played.placements()[0], findings["hits"], findings["death"]
        rows = zip(*(column.tolist() for column in columns), strict=True)
        for number, (outcome, position, hits, death) in enumerate(rows):
            booted = hits[BOOTED][1]
            yield ExaminedRound(
                played,
                number,
                Outcome(outcome),
                position,
                Hit.of(played.match, hits[EXECUTED]),
                Hit.of(played.match, hits[READ]),
                Ending.of(played.match, death),
                None if booted == NONE else booted,
            )


def examine(
    warrior: Entrant, opponents: Sequence[Entrant], settings: MatchSettings, scheduler: Scheduler
) -> list[ExaminedMatch]:
    """The rounds are those of a benchmark with the same settings."""
    pairs = [(warrior, opponent) for opponent in opponents]
    matches = [match_for(pair, settings_against(pair[1], settings)) for pair in pairs]
    rounds = sum(match.rounds for match in matches)
    require_range("the rounds of an autopsy", rounds, 1, MOST_EXAMINED)
    scheduler.meter.begin("Examining", rounds)
    results = scheduler.play_all([Job(m, range(m.rounds), examined=True) for m in matches])
    return [
        ExaminedMatch(PlayedMatch(pair, match, found["survivors"].astype(np.uint8)), found)
        for pair, match, found in zip(pairs, matches, results, strict=True)
    ]
