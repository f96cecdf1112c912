"""A hill's members, their matches and its history, and what a challenge does to them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from fractions import Fraction
from functools import cached_property
from typing import Annotated

import msgspec

from cwide.arena.estimate import TIE, WIN
from cwide.arena.roster import Entrant
from cwide.mars.match import Match, MatchSettings
from cwide.mars.pairings import Pairings, outcome_counts
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.redcode.header import extent
from cwide.redcode.source import Source

MOST_PLACES, USUAL_PLACES, USUAL_ROUNDS = 500, 20, 250
_ORDER = re.compile(r"^[ \t]*;(kill|password)\b[ \t]*(.*?)[ \t]*$", re.I | re.M)


@dataclass(frozen=True)
class Member:
    number: int
    """Of its challenge, from 1."""
    name: str
    author: str
    text: str
    age: int = 0

    @property
    def source(self) -> Source:
        return Source(f"hill member {self.number}.red", self.text, self.name)


@dataclass(frozen=True)
class HillMatch:
    challenger: int
    member: int
    wins: int
    losses: int
    ties: int


@dataclass(frozen=True)
class Challenge:
    number: int
    time: datetime
    name: str
    author: str
    rank: int
    score: float
    """These two are as counted before anyone was pushed off."""
    pushed_off: str | None
    killed: tuple[str, ...]
    order: tuple[int, ...]
    """The members afterwards, by rank."""

    @property
    def stays(self) -> bool:
        return self.number in self.order

    def __str__(self) -> str:
        text = f"{self.name} by {self.author} scores {self.score:.1f} in its challenge, and "
        if self.stays:
            text += f"enters at rank {self.order.index(self.number) + 1}."
        else:
            text += "does not make the hill."
        if self.killed:
            text += f" It kills {', '.join(self.killed)}."
        if self.stays and self.pushed_off:
            text += f" {self.pushed_off} is pushed off."
        return text


@dataclass(frozen=True)
class HillRank:
    member: Member
    shares: tuple[Fraction, Fraction, Fraction]
    """Of wins, losses and ties, each a mean over the opponents."""

    @property
    def score(self) -> Fraction:
        return WIN * self.shares[0] + TIE * self.shares[2]


@dataclass(frozen=True)
class Hill:
    settings: MatchSettings
    places: Annotated[int, msgspec.Meta(ge=1)]
    members: tuple[Member, ...] = ()
    """The oldest first."""
    matches: tuple[HillMatch, ...] = ()
    history: tuple[Challenge, ...] = ()

    @cached_property
    def ranking(self) -> list[HillRank]:
        """Of equals, the older is higher."""
        sums = {member.number: [Fraction(0)] * 3 for member in self.members}
        for it in self.matches:
            rounds = it.wins + it.losses + it.ties
            for number, counts in (
                (it.challenger, (it.wins, it.losses, it.ties)),
                (it.member, (it.losses, it.wins, it.ties)),
            ):
                sums[number] = [
                    a + Fraction(b, rounds) for a, b in zip(sums[number], counts, strict=True)
                ]
        others, ranks = max(len(self.members) - 1, 1), []
        for member in self.members:
            wins, losses, ties = (share / others for share in sums[member.number])
            ranks.append(HillRank(member, (wins, losses, ties)))
        return sorted(ranks, key=lambda rank: -rank.score)

    def challenged(self, challenger: Entrant, scheduler: Scheduler) -> "Hill":
        """The hill afterwards, with the challenge at the end of its history."""
        new = Member(
            len(self.history) + 1, challenger.name, challenger.program.author, challenger.text
        )
        killed = [member for member in self.members if _kills(new, member)]
        hill = self._without(killed)
        counts = hill._play(challenger, scheduler)
        played = (
            HillMatch(new.number, it.number, *row)
            for it, row in zip(hill.members, counts, strict=True)
        )
        hill = replace(hill, members=(*hill.members, new), matches=(*hill.matches, *played))
        place, own = next((n, it) for n, it in enumerate(hill.ranking, 1) if it.member is new)
        lowest = hill.ranking[-1].member if len(hill.members) > self.places else None
        hill = hill._without([lowest] if lowest else [])
        if lowest is not new:
            aged = (it if it is new else replace(it, age=it.age + 1) for it in hill.members)
            hill = replace(hill, members=tuple(aged))
        challenge = Challenge(
            new.number,
            datetime.now(UTC),
            new.name,
            new.author,
            place,
            float(own.score),
            lowest.name if lowest else None,
            tuple(member.name for member in killed),
            tuple(rank.member.number for rank in hill.ranking),
        )
        return replace(hill, history=(*self.history, challenge))

    def played(self, first: Member, second: Member) -> Match:
        """Their match as it was played, with its sources, for the debugger."""
        sources = [member.source for member in sorted((first, second), key=lambda it: -it.number)]
        programs = [source.assemble_or_fail(self.settings.target()) for source in sources]
        return self.settings.match(programs, sources)

    def results_of(self, member: Member) -> dict[Member, tuple[int, int, int]]:
        """Its wins, losses and ties against each other member, by their rank."""
        counts = {}
        for it in self.matches:
            if it.challenger == member.number:
                counts[it.member] = it.wins, it.losses, it.ties
            elif it.member == member.number:
                counts[it.challenger] = it.losses, it.wins, it.ties
        others = (rank.member for rank in self.ranking if rank.member.number in counts)
        return {other: counts[other.number] for other in others}

    def ranks_of(self, member: Member) -> list[tuple[int, int]]:
        """Each challenge since it came, with its rank afterwards."""
        since = self.history[member.number - 1 :]
        return [
            (it.number, it.order.index(member.number) + 1)
            for it in since
            if member.number in it.order
        ]

    def _play(self, challenger: Entrant, scheduler: Scheduler) -> list[list[int]]:
        settings = self.settings
        others = [member.source.assemble_or_fail(settings.target()) for member in self.members]
        rounds = None if settings.rounds is None else range(settings.rounds)
        placements = [settings.placement] * len(others)
        scheduler.meter.begin(
            f"{challenger.name} challenges",
            len(others) * (settings.rounds or settings.rules.seatings),
        )
        pairings = Pairings([challenger.program], others, settings.rules, placements, rounds)
        counts: list[list[int]] = outcome_counts(scheduler.play_pairs(pairings)[0]).T.tolist()
        return counts

    def _without(self, gone: Sequence[Member]) -> "Hill":
        numbers = {member.number for member in gone}
        return replace(
            self,
            members=tuple(it for it in self.members if it.number not in numbers),
            matches=tuple(
                it for it in self.matches if numbers.isdisjoint((it.challenger, it.member))
            ),
        )


def _orders(member: Member, kind: str) -> list[str]:
    found = _ORDER.findall(member.text, *extent(member.text))
    return [value for order, value in found if order.lower() == kind]


def _kills(challenger: Member, member: Member) -> bool:
    """An author's own warriors whose names begin so, if any `;password` of theirs is given."""
    password = _orders(member, "password")
    allowed = challenger.author == member.author and password in (
        [],
        _orders(challenger, "password"),
    )
    return allowed and any(member.name.startswith(name) for name in _orders(challenger, "kill"))
