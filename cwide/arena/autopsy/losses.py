"""Group an autopsy's rounds by what happened to the warrior: where, when and by whom."""

from bisect import bisect_left
from collections.abc import Callable

from cwide.arena.autopsy.groups import RoundGroup, Rounds, code_of, costliest, grouped, line_of
from cwide.arena.autopsy.rounds import ExaminedRound
from cwide.arena.played_match import PlayedMatch
from cwide.arena.roster import Entrant
from cwide.arena.strategies import by_strategy, tag_text
from cwide.mars.causes import Cause, Hit
from cwide.mars.machines import machine_for
from cwide.mars.rules import Rules
from cwide.redcode.program import WrittenLine

BEFORE_THE_BOOT = "before the boot"
_STAGES = ((400, "early"), (100, "early"), (25, "early"), (5, "late"), (1, "late"))
"""Each stage ends at the length of the longest round divided by its number."""
_PLACES = 10
_ENDS = {
    Cause.ENEMY: "on the enemy's bomb",
    Cause.SELF: "on its own bomb",
    Cause.OWN_CODE: "on its own data",
    Cause.ENEMY_CODE: "in the enemy's code",
    Cause.EMPTY_CORE: "in empty core",
    Cause.DIVISION: "dividing by zero",
}
_PLANTED = "on a planted bomb that it copied"


def read_first(round: ExaminedRound) -> Hit | None:
    """Return the damage that the warrior read, if it did so before it ran any."""
    read, hit = round.damage_read, round.hit
    return read if read and (hit is None or read.felt < hit.felt) else None


def by_line(
    rounds: Rounds, warrior: Entrant, hit_of: Callable[[ExaminedRound], Hit | None]
) -> list[RoundGroup]:
    def line_hit(round: ExaminedRound) -> tuple[WrittenLine | None] | None:
        return (line_of(warrior, hit.offset),) if (hit := hit_of(round)) else None

    return costliest(
        RoundGroup(str(line), members, code_of(warrior, line), line)
        if line
        else RoundGroup("a cell not its own", members)
        for (line,), members in grouped(rounds, line_hit).items()
    )


def by_enemy_line(rounds: Rounds) -> list[RoundGroup]:
    def thrower(round: ExaminedRound) -> tuple[PlayedMatch, WrittenLine | None] | None:
        played = round.played
        return (played, line_of(played.opponent, round.hit.by_offset)) if round.hit else None

    groups = grouped(rounds, thrower)
    return costliest(
        RoundGroup(
            f"{line} of {played.opponent.name}", members, code_of(played.opponent, line), line
        )
        if line
        else RoundGroup(f"{played.opponent.name}, in code not its own", members)
        for (played, line), members in groups.items()
    )


def by_time(rounds: Rounds, rules: Rules) -> list[RoundGroup]:
    longest = machine_for(rules).longest_round(2)
    ends = [max(longest // share, 1) for share, _ in _STAGES]
    boots = 2 * sum(round.booted is not None for round in rounds) > len(rounds)

    def stage(round: ExaminedRound) -> int | None:
        if not round.hit:
            return None
        unbooted = boots and round.hit.step < (round.booted or longest + 1)
        return -1 if unbooted else bisect_left(ends, round.hit.step)

    groups = grouped(rounds, stage)
    boot = [RoundGroup(BEFORE_THE_BOOT, groups.get(-1, ()))] if boots else []
    return boot + [
        RoundGroup(f"{word}: to step {end:,}", groups.get(index, ()))
        for index, ((_, word), end) in enumerate(zip(_STAGES, ends, strict=True))
    ]


def by_position(rounds: Rounds, size: int) -> list[RoundGroup]:
    width = -(-size // _PLACES)
    groups = grouped(rounds, lambda round: round.position // width * width)
    return [
        RoundGroup(f"{first} to {min(first + width, size) - 1}", groups.get(first, ()))
        for first in range(0, size, width)
    ]


def by_end(rounds: Rounds) -> list[RoundGroup]:
    def end(round: ExaminedRound) -> str | None:
        if not (death := round.death):
            return None
        words = _PLANTED if death.planted else _ENDS[death.cause]
        if round.self_inflicted:
            return f"self-inflicted, {words}"
        own = death.cause in (Cause.SELF, Cause.OWN_CODE) and not death.planted
        return f"{words}, after a hit" if own else words

    return costliest(RoundGroup(*group) for group in grouped(rounds, end).items())


def by_opponent(rounds: Rounds) -> list[RoundGroup]:
    return costliest(
        RoundGroup(played.opponent.name, members, tag_text(played.opponent.strategies))
        for played, members in grouped(rounds, lambda round: round.played).items()
    )


def by_opponents_strategy(rounds: Rounds) -> list[RoundGroup]:
    """Return the groups with the lowest score first. A hybrid's rounds are in several."""
    matches = list(grouped(rounds, lambda round: round.played).values())
    strategies = by_strategy([match[0].played.opponent.strategies for match in matches])
    groups = (
        RoundGroup(name, tuple(round for index in indices for round in matches[index]))
        for name, indices in strategies.items()
    )
    return sorted(groups, key=lambda group: group.tally.score)
