"""Group an autopsy's rounds by what the warrior's parts did and suffered."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from cwide.anatomy.description import lines_text, part_name
from cwide.anatomy.model import Anatomy, Kind, Part
from cwide.arena.autopsy.groups import RoundGroup, Rounds, code_of, costliest, grouped
from cwide.arena.autopsy.roles import has_quickscan
from cwide.arena.autopsy.rounds import ExaminedRound
from cwide.arena.roster import Entrant
from cwide.mars.causes import Hit
from cwide.redcode.program import WrittenLine

ENEMY_DIED_UNHIT = "nothing: the enemy died unhit"
_FIRED_AND_HIT, _FIRED = "fired, and made the first hit", "fired, but made no first hit"
_NOT_FIRED = "did not fire"


class _Owner(NamedTuple):
    """An instruction's part, or else its line. A cell that is not the warrior's has neither."""

    part: int | None = None
    line: WrittenLine | None = None


class PartGroups:
    """The rounds grouped by the warrior's parts. Without an anatomy, a line stands for itself."""

    def __init__(self, warrior: Entrant, anatomy: Anatomy | None) -> None:
        self._warrior, self._anatomy = warrior, anatomy
        self._parts = anatomy.parts if anatomy else ()
        self._index_at = {
            offset: index for index, part in enumerate(self._parts) for offset in part.offsets
        }
        names, line_at = list(map(part_name, self._parts)), warrior.program.written_at
        self._names = [
            name if names.count(name) == 1 else f"{name} of {line_at(part.offsets[0])}"
            for name, part in zip(names, self._parts, strict=True)
        ]

    def part_at(self, offset: int | None) -> Part | None:
        return self._parts[self._index_at[offset]] if offset in self._index_at else None

    def name(self, part: Part) -> str:
        """Name a part so that it is told from the others, as in "stone" or "stone of line 12"."""
        return self._names[self._index_at[part.offsets[0]]]

    def name_at(self, offset: int | None) -> str | None:
        return self.name(part) if (part := self.part_at(offset)) else None

    def hit_first(self, rounds: Rounds) -> list[RoundGroup]:
        if not self._anatomy:
            return []
        owners = grouped(rounds, lambda round: self._owner(round.hit.offset) if round.hit else None)
        return costliest(self._group(*owned, "a cell not its own") for owned in owners.items())

    def attackers(
        self, wins: Rounds, hit_of: Callable[[ExaminedRound], Hit | None]
    ) -> list[RoundGroup]:
        """Group won rounds by what made a hit on the enemy. The largest group comes first."""
        owners = grouped(
            wins, lambda round: self._owner(hit.by_offset) if (hit := hit_of(round)) else None
        )
        groups = [self._group(*owned, "code not its own") for owned in owners.items()]
        if unhit := tuple(round for round in wins if not hit_of(round)):
            groups.append(RoundGroup(ENEMY_DIED_UNHIT, unhit))
        return sorted(groups, key=lambda group: (-len(group.rounds), group.label))

    def friendly_hits(self, rounds: Rounds) -> list[RoundGroup]:
        pairs: dict[tuple[int, int], list[ExaminedRound]] = defaultdict(list)
        for round in rounds:
            for hit in round.friendly_hits:
                assert hit.offset is not None and hit.by_offset is not None
                pairs[self._index_at[hit.by_offset], self._index_at[hit.offset]].append(round)
        groups = []
        for (by, struck), members in pairs.items():
            attacker, victim = self._parts[by], self._parts[struck]
            label = f"the {self.name(attacker)} hits the {self.name(victim)}"
            groups.append(RoundGroup(label, tuple(members), part=victim))
        return costliest(groups)

    def friendly_hit_on(self, victim: Part | None, round: ExaminedRound) -> Hit:
        """Return the hit for which a round is in a group of `friendly_hits`."""
        return next(hit for hit in round.friendly_hits if self.part_at(hit.offset) is victim)

    def quickscan(self, rounds: Rounds) -> list[RoundGroup]:
        def result(round: ExaminedRound) -> str:
            if not round.fired:
                return _NOT_FIRED
            part = round.strike and self.part_at(round.strike.by_offset)
            return _FIRED_AND_HIT if part and part.kind is Kind.QUICKSCAN else _FIRED

        if not has_quickscan(self._anatomy):
            return []
        groups = grouped(rounds, result)
        labels = _FIRED_AND_HIT, _FIRED, _NOT_FIRED
        return [RoundGroup(label, groups.get(label, ())) for label in labels]

    def _owner(self, offset: int | None) -> _Owner:
        if offset is None:
            return _Owner()
        if offset in self._index_at:
            return _Owner(part=self._index_at[offset])
        return _Owner(line=self._warrior.program.written_at(offset))

    def _group(self, owner: _Owner, rounds: Rounds, foreign: str) -> RoundGroup:
        if self._anatomy and owner.part is not None:
            part = self._parts[owner.part]
            lines = lines_text(self._anatomy, part)
            code = f"line {lines}" if lines.isdigit() else f"lines {lines}"
            if lines.isdigit() and (first := self._warrior.program.included.get(part.offsets[0])):
                code = f"from {first}"
            return RoundGroup(f"the {self.name(part)}", rounds, code, part=part)
        if line := owner.line:
            return RoundGroup(str(line), rounds, code_of(self._warrior, line), line)
        return RoundGroup(foreign, rounds)
