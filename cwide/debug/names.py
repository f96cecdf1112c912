"""The names that addresses, ranges and conditions may use."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cwide.errors import CwideError
from cwide.mars.match import Match
from cwide.redcode.assembler.expressions import evaluate

_NUMBERED_CELL = re.compile(r"cell([0-9]{1,9})")


@dataclass(frozen=True)
class CellRange:
    """Inclusive, and it wraps if `last` is below `first`."""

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
    """Where each label was loaded. `w2.loop` is the second warrior's; `prefer` wins bare names."""
    found: dict[str, int] = {}
    for warrior in (prefer, *range(len(addresses))):
        for label, offset in match.programs[warrior].labels.items():
            address = (addresses[warrior] + offset) % match.core_size
            found.setdefault(label, address)
            found[f"w{warrior + 1}.{label}"] = address
    return found


def parse_address(text: str, names: Mapping[str, int], core_size: int) -> int:
    if not text.strip():
        raise CwideError("an address is missing: give a number, a label or an expression")
    return evaluate(text, names) % core_size


def parse_range(text: str, names: Mapping[str, int], core_size: int) -> CellRange:
    first, colon, last = text.partition(":")
    start = parse_address(first, names, core_size)
    return CellRange(start, parse_address(last, names, core_size) if colon else start)


class _Field(int):
    """A number in core, equal to both of its spellings: 7999 and -1 in a core of 8000."""

    size: int

    def __eq__(self, other: object) -> bool:
        return other in (int(self), int(self) - self.size)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = int.__hash__


class ConditionNames(Mapping[str, int]):
    """Facts of the moment, then labels; `.a` or `.b` after an address reads that cell's field."""

    def __init__(
        self,
        match: Match,
        cells: NDArray[np.int64],
        facts: Mapping[str, int],
        labels: Mapping[str, int],
    ) -> None:
        self._match, self._cells, self._facts, self._labels = match, cells, facts, labels

    def __getitem__(self, name: str) -> int:
        if name in ("a", "b"):
            return self._field(self._facts["address"], name)
        if name in self._facts:
            return self._facts[name]
        if name in self._labels:
            return self._labels[name]
        place, _, field = name.rpartition(".")
        if not place or field not in ("a", "b"):
            raise KeyError(name)
        numbered = _NUMBERED_CELL.fullmatch(place)
        return self._field(int(numbered[1]) if numbered else self[place], field)

    def _field(self, address: int, name: str) -> int:
        size = self._match.core_size
        instruction = self._match.machine.decode(int(self._cells[address % size]))
        field = _Field(instruction.a if name == "a" else instruction.b)
        field.size = size
        return field

    def __iter__(self) -> Iterator[str]:
        return iter(("a", "b", *self._facts, *self._labels))

    def __len__(self) -> int:
        return 2 + len(self._facts) + len(self._labels)
