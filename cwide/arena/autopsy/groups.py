"""Groups of an autopsy's rounds, and the tables that they stand in."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import TypeVar

from cwide.anatomy.model import Part
from cwide.arena.autopsy.rounds import ExaminedRound
from cwide.arena.roster import Entrant
from cwide.arena.tally import WIN, Outcome, Tally
from cwide.redcode.program import WrittenLine
from cwide.wording import printable

_Key = TypeVar("_Key", bound=Hashable)
_COUNTED = {Outcome.WIN: "Won", Outcome.LOSS: "Lost", Outcome.TIE: "Tied"}
"""The outcomes, in the order of a `Tally`."""
Rounds = tuple[ExaminedRound, ...]


class Section(Enum):
    """A way to group the rounds. Its value is the title of its table."""

    OWN_LINE = "Line hit first"
    ENEMY_LINE = "Enemy's line"
    TIME = "When"
    POSITION = "Opponent's position"
    END = "How it died"
    DAMAGED_LINE = "Line damaged, then read"
    OWN_PART = "Part hit first"
    FRIENDLY = "Hits between its parts"
    STRIKE = "Hit the enemy first"
    KILL = "Made the kill"
    QUICKSCAN = "Quickscan"
    STRATEGY = "Opponent's strategy"
    OPPONENT = "Opponent"

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        """The outcomes that the table is about, which are those that its bars show."""
        if self in (Section.STRIKE, Section.KILL):
            return (Outcome.WIN,)
        if self.compares_scores:
            return tuple(_COUNTED)
        return Outcome.LOSS, Outcome.TIE

    @property
    def compares_scores(self) -> bool:
        return self in (Section.FRIENDLY, Section.QUICKSCAN, Section.STRATEGY, Section.OPPONENT)

    @property
    def headings(self) -> list[str]:
        """The titles of the columns that `figures` fills."""
        counts = [_COUNTED[outcome] for outcome in self.outcomes]
        return [*counts, "Score"] if self.compares_scores else counts

    def figures(self, group: "RoundGroup") -> list[str]:
        counts = [f"{group.count(outcome):,}" for outcome in self.outcomes]
        score = f"{group.tally.score:.0f}" if group.rounds else ""
        return [*counts, score] if self.compares_scores else counts

    def drawn(self, group: "RoundGroup") -> Tally:
        """Return the rounds of a group that its bar shows."""
        return Tally(*(group.count(end) if end in self.outcomes else 0 for end in _COUNTED))

    def full_bar(self, groups: Iterable["RoundGroup"]) -> int | None:
        """Return the rounds of a bar of full length, or None if each bar shows shares."""
        if self.compares_scores:
            return None
        return max((int(self.drawn(group).rounds) for group in groups), default=0)


@dataclass(frozen=True, eq=False)
class RoundGroup:
    """The rounds that have one thing in common."""

    label: str
    rounds: Rounds
    code: str = ""
    """What stands beside the label: a line's code, a part's lines or an opponent's strategies."""
    line: WrittenLine | None = None
    part: Part | None = None
    """The warrior's part that the group is about. Where one part hits another, it is the victim."""

    def ending(self, outcome: Outcome) -> list[ExaminedRound]:
        return [round for round in self.rounds if round.outcome is outcome]

    def count(self, outcome: Outcome) -> int:
        return int(self.tally[list(_COUNTED).index(outcome)])

    @cached_property
    def tally(self) -> Tally:
        return Tally.of([round.outcome for round in self.rounds])

    @property
    def points_lost(self) -> int:
        return int(WIN * self.tally.rounds - self.tally.points)

    @property
    def worst_first(self) -> list[ExaminedRound]:
        return sorted(self.rounds, key=lambda round: round.outcome)


def grouped(
    rounds: Iterable[ExaminedRound], key: Callable[[ExaminedRound], _Key | None]
) -> dict[_Key, Rounds]:
    """Sort rounds by a key, and leave out those that have none."""
    groups: dict[_Key, list[ExaminedRound]] = defaultdict(list)
    for round in rounds:
        if (found := key(round)) is not None:
            groups[found].append(round)
    return {found: tuple(members) for found, members in groups.items()}


def costliest(groups: Iterable[RoundGroup]) -> list[RoundGroup]:
    return sorted(groups, key=lambda group: (-group.points_lost, group.label))


def line_of(entrant: Entrant, offset: int | None) -> WrittenLine | None:
    return None if offset is None else entrant.program.written_at(offset)


def code_of(entrant: Entrant, line: WrittenLine) -> str:
    code = entrant.find_line(line).source.text.split("\n")[line.number - 1].partition(";")[0]
    return printable(" ".join(code.split())[:60])
