"""Play a benchmark's rounds again, and keep the hits that decided each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cwide.anatomy.evidence.probes import ANSWERING_STEPS
from cwide.anatomy.model import Anatomy
from cwide.arena.autopsy.roles import roles_of
from cwide.arena.limits import MOST_EXAMINED
from cwide.arena.played_match import PlayedMatch
from cwide.arena.roster import Entrant, match_for
from cwide.arena.scoring import settings_against
from cwide.arena.tally import Outcome
from cwide.mars import recording
from cwide.mars.causes import Cause, Ending, Hit
from cwide.mars.match import Match, MatchSettings
from cwide.mars.recording import NONE
from cwide.mars.rules import require_range
from cwide.mars.scheduling.jobs import Job
from cwide.mars.scheduling.scheduler import Scheduler

_LAST_FIRING = 2 * ANSWERING_STEPS
"""A process that reaches a quickscan's attack later than this step has strayed there."""
_Records = Sequence[Sequence[int]]


class Firing(NamedTuple):
    """The first instruction that a quickscan ran because it had found something."""

    step: int
    address: int
    offset: int


@dataclass(frozen=True, slots=True)
class ExaminedRound:
    played: PlayedMatch
    number: int
    outcome: Outcome
    position: int
    """How far after the warrior its opponent was loaded."""
    hit: Hit | None
    damage_read: Hit | None
    """The first of its own cells that the warrior read, as a pointer or a bomb, after damage."""
    death: Ending | None
    booted: int | None
    """When the warrior first ran its code away from where that was loaded."""
    strike: Hit | None
    """The warrior's first hit on its enemy, or else the first damage that the enemy read."""
    kill: Hit | None
    """In a won round, the warrior's bomb that the enemy died on, or else the `strike`."""
    fired: Firing | None
    friendly_hits: tuple[Hit, ...]
    """The first hit on each of the warrior's parts by another, in the order felt."""

    @property
    def self_inflicted(self) -> bool:
        """Whether the warrior died without running or reading anything that the enemy changed."""
        untouched = not (self.hit or self.damage_read)
        return untouched and bool(self.death and self.death.cause is not Cause.ENEMY_CODE)


@dataclass(frozen=True, eq=False)
class ExaminedMatch:
    played: PlayedMatch
    findings: NDArray[np.void]

    def rounds(self) -> Iterator[ExaminedRound]:
        played, findings, match = self.played, self.findings, self.played.match
        columns = played.outcomes, played.placements()[0], findings["death"]
        rows = zip(*(column.tolist() for column in columns), strict=True)
        for number, (outcome, position, death) in enumerate(rows):
            hits = findings["hits"][number].tolist()
            booted, strike = hits[recording.BOOTED][1], _strike(match, hits)
            bomb = Hit.of(match, hits[recording.ENEMY_LAST], victim=1, attacker=0)
            friendly = (Hit.of(match, record, attacker=0) for record in hits[recording.FRIENDLY :])
            yield ExaminedRound(
                played,
                number,
                Outcome(outcome),
                position,
                hit=Hit.of(match, hits[recording.EXECUTED]),
                damage_read=Hit.of(match, hits[recording.READ]),
                death=Ending.of(match, death),
                booted=None if booted == NONE else booted,
                strike=strike,
                kill=bomb or strike if outcome == Outcome.WIN else None,
                fired=_firing(hits),
                friendly_hits=tuple(filter(None, friendly)),
            )


def _strike(match: Match, hits: _Records) -> Hit | None:
    executed = Hit.of(match, hits[recording.ENEMY_EXECUTED], victim=1, attacker=0)
    return executed or Hit.of(match, hits[recording.ENEMY_READ], victim=1, attacker=0)


def _firing(hits: _Records) -> Firing | None:
    _, step, address, _, _, offset = hits[recording.FIRED]
    if step == NONE or step > _LAST_FIRING:
        return None
    return Firing(step, address, offset)


def examine(
    warrior: Entrant,
    opponents: Sequence[Entrant],
    settings: MatchSettings,
    scheduler: Scheduler,
    anatomy: Anatomy | None = None,
) -> list[ExaminedMatch]:
    """Play the rounds of a benchmark with the same settings. `anatomy` is the warrior's."""
    pairs = [(warrior, opponent) for opponent in opponents]
    matches = [match_for(pair, settings_against(pair[1], settings)) for pair in pairs]
    rounds = sum(match.rounds for match in matches)
    require_range("the rounds of an autopsy", rounds, 1, MOST_EXAMINED)
    scheduler.meter.begin("Examining", rounds)
    roles = roles_of(anatomy) if anatomy else ()
    jobs = [Job(match, range(match.rounds), examined=True, roles=roles) for match in matches]
    return [
        ExaminedMatch(PlayedMatch(pair, match, found["survivors"].astype(np.uint8)), found)
        for pair, match, found in zip(pairs, matches, scheduler.play_all(jobs), strict=True)
    ]
