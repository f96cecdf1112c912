"""The names that addresses, ranges and conditions may use."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from cwide.errors import CwideError
from cwide.mars.machines import machine_for
from cwide.mars.match import Match
from cwide.mars.rounds.recorded import Round, Turn
from cwide.mars.rules import Rules
from cwide.redcode.assembler.diagnostics import StatementError
from cwide.redcode.assembler.expressions import Expression, compile_expression
from cwide.redcode.assembler.tokens import spell
from cwide.redcode.dialects import predefined

_NUMBERED_CELL = re.compile(r"cell([0-9]{1,9})")
_FIELD_AT_NUMBER = re.compile(r"(?<![\w.+*/%-])[0-9]{1,9}\.[ab](?![\w.])")
"""A field such as `4021.b`. In `ptr+1.b` it is none, since the whole sum may have been meant."""
_PCELL = re.compile(r"(?:w([0-9]{1,2})\.)?p([0-9]{1,9})")
_OF_WARRIOR = re.compile(r"(?:w([0-9]{1,2})\.)?(.*)")
COPY = re.compile(r"[\w.]+\.(?:copy[2-9]?|live)\b")
"""The name of a live copy."""
FACTS = ("step", "round", "warrior", "process", "processes", "pc", "address", "a", "b")
_BARE_FACT = re.compile(rf"(?<![\w.])(?:{'|'.join(FACTS)})(?![\w.])")
_MOST_COPIES = 5


@dataclass(frozen=True)
class CellRange:
    """A range of cells that includes both ends. It wraps if `last` is below `first`."""

    first: int
    last: int

    def addresses(self, core_size: int) -> NDArray[np.int64]:
        return (self.first + np.arange((self.last - self.first) % core_size + 1)) % core_size

    def __contains__(self, address: int) -> bool:
        if self.first <= self.last:
            return self.first <= address <= self.last
        return address >= self.first or address <= self.last

    def __str__(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first}:{self.last}"


def label_addresses(match: Match, addresses: Sequence[int], prefer: int = 0) -> dict[str, int]:
    """Return each label's load address. `w2.loop` is warrior 2's, and `prefer` wins bare names."""
    found: dict[str, int] = {}
    for warrior in (prefer, *range(len(addresses))):
        for label, offset in match.programs[warrior].labels.items():
            address = (addresses[warrior] + offset) % match.core_size
            found.setdefault(label, address)
            found[f"w{warrior + 1}.{label}"] = address
    return found


def live_labels(match: Match, addresses: Sequence[int], stamps: NDArray[np.void]) -> dict[str, int]:
    """Return the labels and their copies. `bomb.copy` is the last used, then comes `bomb.copy2`."""
    found, origins = label_addresses(match, addresses), stamps["origin"]
    copies = np.flatnonzero((origins >= 0) & (stamps["replaced_at"] > 0))
    used = np.maximum(stamps["executed_at"][copies], stamps["read_at"][copies])
    copies = copies[np.lexsort((stamps["replaced_at"][copies], -used))]
    copied = origins[copies]
    for name, home in list(found.items()):
        if (origin := origin_of_label(match, name)) is not None:
            live = copies[(copied == origin) & (copies != home)][:_MOST_COPIES].tolist()
            found |= {f"{name}.copy{n if n > 1 else ''}": at for n, at in enumerate(live, 1)}
    return found


def copies_of(label: str, labels: Mapping[str, int]) -> dict[str, int]:
    """Return the copies of a label from among the `live_labels`."""
    return {name: at for name, at in labels.items() if name.startswith(f"{label}.copy")}


def origin_of_label(match: Match, name: str) -> int | None:
    """Return the origin that `name` labels, or None if it is no instruction's label."""
    warriors, label = _warriors_meant(match, name, 0)
    for warrior in warriors:
        program = match.programs[warrior]
        if (offset := program.labels.get(label)) is not None:
            inside = 0 <= offset < len(program.instructions)
            return match.first_origins[warrior] + offset if inside else None
    return None


def _warriors_meant(match: Match, name: str, prefer: int) -> tuple[list[int], str]:
    """Return the warriors whose symbols to search, and the name without any `w2.`."""
    number, bare = cast(re.Match[str], _OF_WARRIOR.match(name)).groups()
    everyone = range(len(match.programs))
    return [w for w in everyone if w + 1 == int(number)] if number else [prefer, *everyone], bare


class _Equate(NamedTuple):
    warrior: int
    expression: Expression
    names: dict[str, int]


class SourceNames(Mapping[str, int]):
    """A source's labels, then its EQUs, then constants. In an EQU, a label is its load address."""

    def __init__(self, match: Match, addresses: Sequence[int], prefer: int = 0) -> None:
        self._match, self._addresses, self._prefer = match, addresses, prefer
        self._target = match.rules.target(len(match.programs), match.rounds)
        self._known = label_addresses(match, addresses, prefer)

    def __getitem__(self, name: str) -> int:
        if name not in self._known:
            self._known[name] = self._work_out(name)
        return self._known[name]

    def anchor(self, name: str) -> str | None:
        """Return the label that an EQU such as `gate equ loop-4` counts from, if there is one."""
        with suppress(CwideError):
            if equate := self._equate(name):
                warrior, expression, names = equate
                value = expression.evaluate(names)
                labels = expression.names & self._match.programs[warrior].labels.keys()
                if len(labels) == 1:
                    label = labels.pop()
                    if expression.evaluate(names | {label: names[label] + 1}) == value + 1:
                        return f"w{warrior + 1}.{label}"
        return None

    def _work_out(self, name: str) -> int:
        try:
            if equate := self._equate(name):
                return equate.expression.evaluate(equate.names)
        except CwideError:
            raise CwideError(f"the EQU '{name}' stands for no number") from None
        return predefined(self._target)[name]

    def _equate(self, name: str) -> _Equate | None:
        match = self._match
        warriors, bare = _warriors_meant(match, name, self._prefer)
        for warrior in warriors:
            symbols = replace(match.sources[warrior].assemble(self._target).symbols, work=0)
            if bare in symbols.equates:
                try:
                    text = spell(symbols.substitute(symbols.equates[bare]))
                except StatementError as error:
                    raise CwideError(error.message) from None
                names = symbols.constants | label_addresses(match, self._addresses, warrior)
                return _Equate(warrior, compile_expression(text), names)
        return None

    def __iter__(self) -> Iterator[str]:
        return iter(self._known)

    def __len__(self) -> int:
        return len(self._known)


def compile_value(text: str) -> Expression:
    """Compile one of the debugger's expressions, in which `4021.b` is short for `cell4021.b`."""
    return compile_expression(_FIELD_AT_NUMBER.sub(r"cell\g<0>", text))


def parse_pcells(text: str, rules: Rules) -> CellRange:
    return parse_range(text, {}, rules.pspace_size)


def parse_address(text: str, names: Mapping[str, int], core_size: int) -> int:
    if not text.strip():
        raise CwideError("an address is missing: give a number, a label or an expression")
    return compile_value(text).evaluate(names) % core_size


def parse_range(text: str, names: Mapping[str, int], core_size: int) -> CellRange:
    first, colon, last = text.partition(":")
    start = parse_address(first, names, core_size)
    return CellRange(start, parse_address(last, names, core_size) if colon else start)


def parse_warrior(text: str, match: Match) -> int:
    """A warrior is given by its number from 1, or by its name."""
    names = [name.lower() for name in match.names]
    for known in ([str(index + 1) for index in range(len(names))], names):
        if text.lower() in known:
            return known.index(text.lower())
    raise CwideError(f"there is no warrior '{text}'; give a name or 1 to {len(names)}")


class _Field(int):
    """A number in core, equal to both of its spellings: 7999 and -1 in a core of 8000."""

    size: int

    def __eq__(self, other: object) -> bool:
        return other in (int(self), int(self) - self.size)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = int.__hash__


class ConditionNames(Mapping[str, int]):
    """The names in a condition: facts of the moment, then labels, then p-cells such as `p5`.

    `.a` or `.b` after an address reads that cell's field. Where a fact and a name of the source are
    spelled alike, `now.step` is always the fact and `w1.step` always the source's.
    """

    def __init__(
        self,
        match: Match,
        round: Round,
        facts: Mapping[str, int],
        labels: Mapping[str, int],
        source_first: bool = False,
    ) -> None:
        self._match, self._round, self._facts, self._labels = match, round, facts, labels
        self._source_first = source_first

    def __getitem__(self, name: str) -> int:
        place, _, field = name.rpartition(".")
        if self._source_first and name in FACTS and name in self._labels:
            return self._labels[name]
        if not place or (place == "now" and not (field in ("a", "b") and place in self._labels)):
            if field in ("a", "b") and "address" in self._facts:
                return self._field(self._facts["address"], field)
            if field in self._facts:
                return self._facts[field]
        if name in self._labels:
            return self._labels[name]
        if (pcell := _PCELL.fullmatch(name)) and (pspace := self._round.pspace()) is not None:
            warrior = int(pcell[1] or self._facts.get("warrior", 1)) - 1
            if 0 <= warrior < len(pspace):
                return self._in_core(int(pspace[warrior, int(pcell[2]) % pspace.shape[1]]))
        if not place or field not in ("a", "b"):
            raise KeyError(name)
        if place in self._labels:
            return self._field(self._labels[place], field)
        numbered = _NUMBERED_CELL.fullmatch(place)
        return self._field(int(numbered[1]) if numbered else self[place], field)

    def _field(self, address: int, name: str) -> int:
        size = self._match.core_size
        instruction = machine_for(self._match.rules).decode(int(self._round.cells[address % size]))
        return self._in_core(instruction.a if name == "a" else instruction.b)

    def _in_core(self, number: int) -> int:
        field = _Field(number)
        field.size = self._match.core_size
        return field

    def __iter__(self) -> Iterator[str]:
        return iter(("a", "b", *self._facts, *self._labels))

    def __len__(self) -> int:
        return 2 + len(self._facts) + len(self._labels)


def facts_of(round: Round, number: int, actor: Turn | None) -> dict[str, int]:
    """Return what a condition may ask about the moment. `number` is the round's number."""
    facts = {"step": round.step, "round": number + 1}
    if actor:
        facts |= {"warrior": actor.warrior + 1, "process": actor.process, "pc": actor.address}
        facts["processes"] = round.process_counts()[actor.warrior]
    return facts


def with_facts_spelled_out(condition: str, names: SourceNames) -> str:
    """Write `now.step` for `step` where a source has that name too, and so for every fact."""

    def spell_out(fact: re.Match[str]) -> str:
        try:
            return f"now.{fact[0]}" if fact[0] in names else fact[0]
        except CwideError:  # An EQU that stands for no number cannot be meant.
            return fact[0]

    return _BARE_FACT.sub(spell_out, condition)
