"""Play a benchmark's rounds again, and keep each one's first hit and death."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum

import numpy as np
from numpy.typing import NDArray

from cwide.arena.benchmark.scoring import settings_against
from cwide.arena.limits import MOST_EXAMINED
from cwide.arena.played_match import Outcome, PlayedMatch
from cwide.arena.roster import Entrant, match_for
from cwide.mars.machines import machine_for
from cwide.mars.match import MatchSettings
from cwide.mars.recording import BOOTED, EXECUTED, NONE, READ
from cwide.mars.rules import require_range
from cwide.mars.scheduling.jobs import Job
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.redcode.program import Opcode


class Cause(Enum):
    """Of a death: what the last process ended on."""

    DIVISION = "division"
    ENEMY = "enemy"
    SELF = "self"
    OWN_CODE = "own code"
    ENEMY_CODE = "enemy code"
    EMPTY_CORE = "empty core"


@dataclass(frozen=True)
class Hit:
    step: int
    felt: int
    address: int
    offset: int | None
    by_offset: int | None
    line: int | None
    by_line: int | None


@dataclass(frozen=True)
class Ending:
    step: int
    address: int
    cause: Cause
    planted: bool
    """The warrior copied the fatal cell there itself, from one that the enemy had put down."""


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
                self._hit(*hits[EXECUTED]),
                self._hit(*hits[READ]),
                self._ending(*death),
                None if booted == NONE else booted,
            )

    def _hit(self, step: int, felt: int, _: int, address: int, struck: int, by: int) -> Hit | None:
        if step == NONE:
            return None
        own, other = self.played.match.programs
        offset = None if struck == NONE else struck
        by_offset = None if by == NONE else by - len(own.instructions)
        line = None if offset is None else own.lines[offset]
        by_line = None if by_offset is None else other.lines[by_offset]
        return Hit(step, felt, address, offset, by_offset, line, by_line)

    def _ending(
        self, step: int, word: int, planted: int, address: int, origin: int, replacer: int
    ) -> Ending | None:
        if step == NONE:
            return None
        match = self.played.match
        if machine_for(match.rules).decode(word).opcode in (Opcode.DIV, Opcode.MOD):
            cause = Cause.DIVISION
        elif replacer != NONE:
            cause = Cause.ENEMY if replacer else Cause.SELF
        elif origin != NONE:
            cause = Cause.ENEMY_CODE if match.split_origin(origin)[0] else Cause.OWN_CODE
        else:
            cause = Cause.EMPTY_CORE
        return Ending(step, address, cause, cause is Cause.SELF and planted != NONE)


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
