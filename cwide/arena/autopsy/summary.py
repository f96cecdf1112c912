"""What an autopsy's rounds have in common: by line, time, place and end, and in words."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import TypeVar

from cwide.arena.autopsy.rounds import ExaminedMatch, ExaminedRound
from cwide.arena.roster import Entrant, Roster
from cwide.arena.tally import WIN, Outcome, Tally
from cwide.mars.causes import Cause, Hit
from cwide.mars.machines import machine_for
from cwide.mars.match import MatchSettings
from cwide.wording import printable

_STAGES = ((400, "early"), (100, "early"), (25, "early"), (5, "late"), (1, "late"))
"""Each ends after the longest round divided by this."""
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
_Key = TypeVar("_Key", bound=Hashable)


class Section(Enum):
    """A way to group the rounds. Its value is the title of its table."""

    OWN_LINE = "Line hit first"
    ENEMY_LINE = "Enemy's line"
    TIME = "When"
    POSITION = "Opponent's position"
    END = "How it died"
    DAMAGED_LINE = "Line damaged, then read"


@dataclass(frozen=True, eq=False)
class RoundGroup:
    """The rounds that have one thing in common."""

    label: str
    rounds: tuple[ExaminedRound, ...]
    code: str = ""
    line: int | None = None

    def ending(self, outcome: Outcome) -> list[ExaminedRound]:
        return [round for round in self.rounds if round.outcome is outcome]

    @cached_property
    def tally(self) -> Tally:
        return Tally.of([round.outcome for round in self.rounds])

    @property
    def points_lost(self) -> int:
        return int(WIN * self.tally.rounds - self.tally.points)

    @property
    def worst_first(self) -> list[ExaminedRound]:
        return sorted(self.rounds, key=lambda round: round.outcome)


class Autopsy:
    def __init__(
        self, settings: MatchSettings, roster: Roster, matches: Sequence[ExaminedMatch]
    ) -> None:
        self.settings, self.roster, self.matches = settings, roster, matches
        self.warrior = matches[0].played.warrior
        rounds = tuple(round for match in matches for round in match.rounds())
        self.total = RoundGroup("All rounds", rounds)
        self._boots = 2 * sum(round.booted is not None for round in rounds) > len(rounds)
        self.self_inflicted = sum(round.self_inflicted for round in rounds)
        self.sections = {
            Section.OWN_LINE: self._lines(lambda round: round.hit),
            Section.ENEMY_LINE: self._enemy_lines(),
            Section.TIME: self._times(),
            Section.POSITION: self._places(),
            Section.END: self._ends(),
            Section.DAMAGED_LINE: self._lines(_read_first),
        }

    def _grouped(
        self, key: Callable[[ExaminedRound], _Key | None]
    ) -> dict[_Key, tuple[ExaminedRound, ...]]:
        groups: dict[_Key, list[ExaminedRound]] = defaultdict(list)
        for round in self.total.rounds:
            if (found := key(round)) is not None:
                groups[found].append(round)
        return {found: tuple(rounds) for found, rounds in groups.items()}

    def _lines(self, hit_of: Callable[[ExaminedRound], Hit | None]) -> list[RoundGroup]:
        groups = self._grouped(lambda round: (hit.line or 0) if (hit := hit_of(round)) else None)
        return _costliest(
            RoundGroup(f"line {line}", rounds, _code(self.warrior, line), line)
            if line
            else RoundGroup("a cell not its own", rounds)
            for line, rounds in groups.items()
        )

    def _enemy_lines(self) -> list[RoundGroup]:
        groups = self._grouped(
            lambda round: (round.played, round.hit.by_line) if round.hit else None
        )
        return _costliest(
            RoundGroup(
                f"line {line} of {played.opponent.name}", rounds, _code(played.opponent, line), line
            )
            if line
            else RoundGroup(f"{played.opponent.name}, in code not its own", rounds)
            for (played, line), rounds in groups.items()
        )

    def _times(self) -> list[RoundGroup]:
        longest = machine_for(self.settings.rules).longest_round(2)
        ends = [max(longest // share, 1) for share, _ in _STAGES]

        def stage(round: ExaminedRound) -> int | None:
            if not round.hit:
                return None
            unbooted = self._boots and round.hit.step < (round.booted or longest + 1)
            return -1 if unbooted else bisect_left(ends, round.hit.step)

        groups = self._grouped(stage)
        boot = [RoundGroup("before the boot", groups.get(-1, ()))] if self._boots else []
        return boot + [
            RoundGroup(f"{word}: to step {end:,}", groups.get(index, ()))
            for index, ((_, word), end) in enumerate(zip(_STAGES, ends, strict=True))
        ]

    def _places(self) -> list[RoundGroup]:
        size = self.settings.rules.core_size
        width = -(-size // _PLACES)
        groups = self._grouped(lambda round: round.position // width * width)
        return [
            RoundGroup(f"{first} to {min(first + width, size) - 1}", groups.get(first, ()))
            for first in range(0, size, width)
        ]

    def _ends(self) -> list[RoundGroup]:
        def end(round: ExaminedRound) -> str | None:
            if not (death := round.death):
                return None
            words = _PLANTED if death.planted else _ENDS[death.cause]
            if round.self_inflicted:
                return f"self-inflicted, {words}"
            own = death.cause in (Cause.SELF, Cause.OWN_CODE) and not death.planted
            return f"{words}, after a hit" if own else words

        return _costliest(RoundGroup(*group) for group in self._grouped(end).items())

    @cached_property
    def sentences(self) -> list[str]:
        losses, ties = self.total.tally.losses, self.total.tally.ties
        if not (losses or ties):
            return [f"{self.warrior.name} wins every round."]
        found = [self._commonest(Outcome.LOSS, "losses"), self._commonest(Outcome.TIE, "ties")]
        if losses:
            share = f"{_share(self.self_inflicted, losses)} of" if self.self_inflicted else "No"
            found.append(f"{share} losses are self-inflicted.")
        return [sentence for sentence in found if sentence]

    def _commonest(self, outcome: Outcome, noun: str) -> str:
        if not (total := len(self.total.ending(outcome))):
            return ""
        group = max(
            self.sections[Section.OWN_LINE],
            key=lambda line: len(line.ending(outcome)),
            default=None,
        )
        rounds = group.ending(outcome) if group else []
        unhit = sum(not round.hit for round in self.total.ending(outcome))
        if group is None or unhit > len(rounds):
            return self._without_hit(outcome, f"In {_share(unhit, total)} of {noun}")
        hits = [(round.played.opponent.name, round.hit) for round in rounds if round.hit]
        [((enemy, line), times)] = Counter((name, hit.by_line) for name, hit in hits).most_common(1)
        how = "" if times == len(hits) else "mostly " if 2 * times > len(hits) else "most often "
        by = f", {how}by line {line} of {enemy}" if line else ""
        step = sorted(hit.step for _, hit in hits)[len(hits) // 2]
        what = f"{group.label} ({group.code})" if group.code else group.label
        return (
            f"{_share(len(rounds), total)} of {noun} begin with {what} being hit{by}, "
            f"typically by step {step:,}."
        )

    def _without_hit(self, outcome: Outcome, opening: str) -> str:
        def unhit(group: RoundGroup) -> int:
            return sum(not round.hit for round in group.ending(outcome))

        read = max(self.sections[Section.DAMAGED_LINE], key=unhit, default=None)
        if read and 2 * unhit(read) >= unhit(self.total):
            what = f"{read.label} ({read.code})"
            return (
                f"{opening} the enemy hits none of its running code, but mostly its data: {what}."
            )
        end = "but it fails to kill" if outcome is Outcome.TIE else "but it dies all the same"
        return f"{opening} the enemy hits none of its running code, {end}."


def _read_first(round: ExaminedRound) -> Hit | None:
    read, hit = round.damage_read, round.hit
    return read if read and (hit is None or read.felt < hit.felt) else None


def _costliest(groups: Iterable[RoundGroup]) -> list[RoundGroup]:
    return sorted(groups, key=lambda group: (-group.points_lost, group.label))


def _code(entrant: Entrant, line: int) -> str:
    code = entrant.text.split("\n")[line - 1].partition(";")[0]
    return printable(" ".join(code.split())[:60])


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if 100 * part >= whole else "Under 1%"
