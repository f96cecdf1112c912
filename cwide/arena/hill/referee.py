"""What a challenge does to a hill."""

from dataclasses import replace
from datetime import UTC, datetime

import numpy as np

from cwide.anatomy.runs import has_anatomy
from cwide.arena.fingerprint import of_code
from cwide.arena.hill.hill import Challenge, Hill, Member, Record
from cwide.arena.hill_orders import gives_password, hashed_password, orders
from cwide.arena.roster import Entrant, gather
from cwide.arena.strategies import tagged
from cwide.errors import CwideError
from cwide.mars.pairings import Pairings, outcome_counts
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.progress import ProgressMeter
from cwide.redcode.collection import Collection
from cwide.redcode.header import without_passwords
from cwide.redcode.program import Program


class Referee:
    """The referee of the challenges on one hill. It assembles each member only once."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._programs: dict[str, Program] = {}
        self._codes: dict[str, bytes] = {}
        self.records: list[Record] = []
        """For each challenge so far, the challenger's results, whether or not it stayed."""

    def challenge(self, hill: Hill, challenger: Entrant) -> Hill:
        """Return the hill afterwards, with the challenge at the end of its history."""
        number, text = len(hill.history) + 1, challenger.whole_text
        credits = challenger.name, challenger.program.author
        new = Member(number, *credits, without_passwords(text), 0, hashed_password(text))
        self._learn(new, challenger.program)
        hill = hill.without(
            [member for member in hill.members if not self._assembles(member, hill)]
        )
        twin = next((member for member in hill.members if self._is_twin(new, text, member)), None)
        killed = [member for member in hill.members if member != twin and _kills(new, text, member)]
        hill = with_tags(hill.without(killed), self._scheduler.meter, new)
        if twin:
            new = replace(new, number=twin.number, age=twin.age)
            hill = replace(hill, members=tuple(new if m == twin else m for m in hill.members))
        else:
            hill = self._played_by(new, hill)
        self.records.append(hill.record_of(new))
        rank, own = next((n, own) for n, own in enumerate(hill.ranking, 1) if own.member is new)
        lowest = hill.ranking[-1].member if len(hill.members) > hill.places else None
        if lowest is new:
            hill = replace(hill.without([new]), fallen=hill.fallen)
        elif not twin:
            hill = hill.without([lowest] if lowest else [])
            aged = (m if m is new else replace(m, age=m.age + 1) for m in hill.members)
            hill = replace(hill, members=tuple(aged))
        challenge = Challenge(
            number,
            new.number,
            datetime.now(UTC),
            *credits,
            rank,
            own.score,
            lowest.name if lowest else None,
            tuple(member.name for member in killed),
            tuple(rank.member.number for rank in hill.ranking),
        )
        return replace(hill, history=(*hill.history, challenge))

    def _learn(self, member: Member, program: Program) -> None:
        self._programs[member.text], self._codes[member.text] = program, of_code(program)

    def _assembles(self, member: Member, hill: Hill) -> bool:
        if member.text not in self._programs:
            try:
                self._learn(member, member.source.assemble_or_fail(hill.settings.target()))
            except CwideError as error:
                note = f"{member.name} no longer assembles, and joins the fallen: {error}"
                self._scheduler.meter.note(note)
        return member.text in self._programs

    def _is_twin(self, new: Member, text: str, member: Member) -> bool:
        same_code = self._codes[new.text] == self._codes[member.text]
        return same_code and new.author == member.author and _unlocks(text, member)

    def _played_by(self, new: Member, hill: Hill) -> Hill:
        settings, others = hill.settings, [self._programs[member.text] for member in hill.members]
        rounds = None if settings.rounds is None else range(settings.rounds)
        total = len(others) * (settings.rounds or settings.rules.seatings)
        self._scheduler.meter.begin(f"{new.name} challenges", total)
        placements = [settings.placement] * len(others)
        pairings = Pairings([self._programs[new.text]], others, settings.rules, placements, rounds)
        [survivors] = self._scheduler.play_pairs(pairings)
        return hill.joined_by(new, np.transpose(outcome_counts(survivors)))


def with_tags(hill: Hill, meter: ProgressMeter, *newcomers: Member) -> Hill:
    """Return the hill with the strategies of every member and newcomer that assembles."""
    rules, members = hill.settings.rules, (*hill.members, *newcomers)
    sources = tuple(member.source for member in members if member.text not in hill.tags)
    if not (sources and has_anatomy(rules)):
        return hill
    roster = tagged(gather(Collection(sources), hill.settings.target(), meter), rules, meter)
    return replace(
        hill, tags={**hill.tags, **{one.text: one.strategies for one in roster.entrants}}
    )


def _unlocks(text: str, member: Member) -> bool:
    return not member.password_hash or gives_password(text, member.password_hash)


def _kills(challenger: Member, text: str, member: Member) -> bool:
    """Whether a `;kill` removes a member. Authors must match, and "Anonymous" could be anyone."""
    is_named = any(member.name.startswith(name) for name in orders(text, "kill"))
    is_known = member.author not in ("", Program.author) or bool(member.password_hash)
    return is_named and is_known and challenger.author == member.author and _unlocks(text, member)
