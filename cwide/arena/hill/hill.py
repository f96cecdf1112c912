"""A hill's members, their matches and its history."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from cwide.arena.roster import Tags
from cwide.arena.strategies import StrategyScores, best_and_worst, by_strategy
from cwide.arena.tally import Tally
from cwide.mars.match import Match, MatchSettings
from cwide.redcode.source import Source

MOST_PLACES, USUAL_PLACES, USUAL_ROUNDS = 500, 20, 250


@dataclass(frozen=True)
class Member:
    number: int
    """The number of the challenge in which the member came, from 1."""
    name: str
    author: str
    text: str
    """The member's source, without any password."""
    age: int = 0
    password_hash: str = ""

    @property
    def source(self) -> Source:
        return Source(f"hill member {self.number}.red", self.text, self.name)


@dataclass(frozen=True)
class Challenge:
    number: int
    member: int
    """The challenger's number on the hill. It is an older one if the challenger replaced itself."""
    time: datetime
    name: str
    author: str
    rank: int
    score: float
    """The rank and the score are as counted before anyone was pushed off."""
    pushed_off: str | None
    killed: tuple[str, ...]
    order: tuple[int, ...]
    """The members afterwards, by rank."""

    @property
    def stays(self) -> bool:
        return self.member in self.order

    def __str__(self) -> str:
        score = f"scores {self.score:.1f} in its challenge"
        return f"{self.name} by {self.author} {score}, and {self.outcome}"

    @property
    def outcome(self) -> str:
        if not self.stays:
            text = "does not make the hill."
        elif self.member == self.number:
            text = f"enters at rank {self.order.index(self.member) + 1}."
        else:
            text = f"replaces its own code at rank {self.order.index(self.member) + 1}."
        if self.killed:
            text += f" It kills {', '.join(self.killed)}."
        if self.stays and self.pushed_off:
            text += f" {self.pushed_off} is pushed off, so its matches no longer count."
        return text


@dataclass(frozen=True)
class HillRank:
    member: Member
    percentages: Tally
    """The wins, losses and ties in a hundred rounds, each a mean over the opponents."""
    score: float


@dataclass(frozen=True)
class Meeting:
    opponent: Member
    tags: Tags
    """The opponent's strategies."""
    tally: Tally


@dataclass(frozen=True)
class Record:
    """A member's or a challenger's results against each of the others."""

    member: Member
    meetings: tuple[Meeting, ...]

    @property
    def by_strategy(self) -> dict[str, Tally]:
        groups = by_strategy([meeting.tags for meeting in self.meetings])
        return {
            name: Tally.total(self.meetings[index].tally for index in indices)
            for name, indices in groups.items()
        }

    @property
    def strategy_sentence(self) -> str:
        return best_and_worst({name: tally.score for name, tally in self.by_strategy.items()})


@dataclass(frozen=True, eq=False)
class Hill:
    settings: MatchSettings
    places: int
    members: tuple[Member, ...] = ()
    """The members, oldest first."""
    counts: NDArray[np.int64] = field(default_factory=lambda: np.zeros((0, 0, 3), np.int64))
    """At [a, b] are the wins, losses and ties of member a against member b."""
    history: tuple[Challenge, ...] = ()
    fallen: tuple[Member, ...] = ()
    """The former members, in the order in which they left."""
    tags: Mapping[str, Tags] = field(default_factory=dict)
    """The members' strategies, by their texts. They are found anew, and never stored."""

    def tags_of(self, member: Member) -> Tags:
        return self.tags.get(member.text)

    @cached_property
    def by_strategy(self) -> StrategyScores:
        order = [self.members.index(rank.member) for rank in self.ranking]
        tags = [self.tags_of(rank.member) for rank in self.ranking]
        names = (rank.member.name for rank in self.ranking)
        return StrategyScores.of(self.counts[np.ix_(order, order)], tags, dict(enumerate(names)))

    @cached_property
    def ranking(self) -> list[HillRank]:
        """The members by rank. Of two with equal scores, the older is higher."""
        shares = self.counts / np.maximum(self.counts.sum(axis=2, keepdims=True), 1)
        means = 100 * shares.sum(axis=1) / max(len(self.members) - 1, 1)
        # Sums of the same scores in another order may differ in the last bit.
        scores = Tally(*means.T).score.round(9).tolist()
        rows = zip(self.members, means.round(9).tolist(), scores, strict=True)
        ranks = [HillRank(member, Tally(*mean), score) for member, mean, score in rows]
        return sorted(ranks, key=lambda rank: -rank.score)

    def joined_by(self, member: Member, results: NDArray[np.int64]) -> "Hill":
        """Add a member. `results` has its wins, losses and ties against each of the others."""
        counts = np.pad(self.counts, ((0, 1), (0, 1), (0, 0)))
        counts[-1, :-1], counts[:-1, -1] = results, results[:, [1, 0, 2]]
        return replace(self, members=(*self.members, member), counts=counts)

    def without(self, gone: Sequence[Member]) -> "Hill":
        """Remove some members. They join the fallen, so that no source is lost."""
        if not gone:
            return self
        numbers = {member.number for member in gone}
        staying = [at for at, member in enumerate(self.members) if member.number not in numbers]
        members = tuple(self.members[at] for at in staying)
        counts = self.counts[np.ix_(staying, staying)]
        return replace(self, members=members, counts=counts, fallen=(*self.fallen, *gone))

    def played(self, first: Member, second: Member) -> Match:
        """Return the match of two members as it was played, with its sources, for the debugger."""
        challenger_first = sorted((first, second), key=lambda member: -member.number)
        sources = [member.source for member in challenger_first]
        programs = [source.assemble_or_fail(self.settings.target()) for source in sources]
        return self.settings.match(programs, sources)

    def record_of(self, member: Member) -> Record:
        """Return a member's results against each of the others, by their rank."""
        row = self.counts[self.members.index(member)].tolist()
        results = dict(zip(self.members, row, strict=True))
        others = (rank.member for rank in self.ranking if rank.member != member)
        meetings = (Meeting(other, self.tags_of(other), Tally(*results[other])) for other in others)
        return Record(member, tuple(meetings))

    @cached_property
    def ranks_over_time(self) -> dict[int, list[tuple[int, int]]]:
        """For each member's number, every challenge since it came, with its rank afterwards."""
        ranks: dict[int, list[tuple[int, int]]] = {member.number: [] for member in self.members}
        for challenge in self.history:
            for rank, number in enumerate(challenge.order, 1):
                if number in ranks:
                    ranks[number].append((challenge.number, rank))
        return ranks
