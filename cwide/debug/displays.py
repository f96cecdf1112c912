"""The values that the player keeps an eye on: the Watch panel's list, and the console's `display`.

A display is an expression such as `ptr.b`, a cell such as `[ptr]`, or a range such as `loop:bomb`.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from cwide.debug.live_names import MissingCopy
from cwide.debug.names import COPY, CellRange, compile_value, parse_range
from cwide.debug.session import Session
from cwide.errors import CwideError
from cwide.mars.recording import NONE
from cwide.wording import printable

MOST_DISPLAYS, MOST_CELLS, LONGEST_DISPLAY = 100, 100, 200
_PASSING = re.compile(r"\b(?:warrior|process|processes|pc)\b")
"""These names have no value once the round is over."""
_BETWEEN_VALUES = re.compile(r",|(?<=[\w)\]])\s+(?=[\w(\[])")
_LABEL = re.compile(r"(?<![\w.])(?:w[0-9]+\.)?[^\W\d]\w*(?=(?:\.[ab])?(?![\w.]))")


class Reading(NamedTuple):
    """One row of a display at one step."""

    name: str
    value: str
    address: int | None = None
    """The cell that the row is about, if it is about one."""
    note: str = ""
    failed: bool = False
    """There is no value at this step, and `value` says why."""
    overwritten: bool = False

    def __str__(self) -> str:
        return f"{self.name}: {self.value}" if self.failed else f"{self.name} = {self.value}"


def split_values(text: str) -> list[str]:
    """Values are parted by commas, or by a blank where no operator stands between them."""
    return [part.strip() for part in _BETWEEN_VALUES.split(text) if part.strip()] or [""]


class Reader:
    """A reader of displays at the session's step. It is valid only until the session moves."""

    def __init__(self, session: Session) -> None:
        self._session, self._names = session, session.names()
        self._values = session.values(self._names)

    def check(self, text: str) -> None:
        """Refuse a display that could have no value at any step of this battle."""
        if len(text) > LONGEST_DISPLAY or printable(text) != text:
            raise CwideError(f"a display has at most {LONGEST_DISPLAY} printable characters")
        for part in _without_brackets(text).split(":", 1):
            for name in compile_value(part).names:
                with suppress(MissingCopy):
                    if not _PASSING.search(name) and name not in self._values:
                        raise CwideError(f"'{name}' is not a known name")
        if ":" in text and not COPY.search(text) and not _PASSING.search(text):
            self._cells(text)

    def read(self, text: str) -> list[Reading]:
        try:
            return self.evaluate(text, following=True)
        except CwideError as error:
            has_passed = not self._session.round.turn and _PASSING.search(text)
            return [Reading(text, "the round is over" if has_passed else str(error), failed=True)]

    def evaluate(self, text: str, following: bool = False) -> list[Reading]:
        """With `following`, an expression gets a second row once a label of it has moved."""
        if ":" in text or _without_brackets(text) != text:
            return list(self._read_cells(text))
        followed = _LABEL.sub(self._followed, text) if following else text
        return [self._read_number(spelling) for spelling in dict.fromkeys((text, followed))]

    def _followed(self, label: re.Match[str]) -> str:
        return f"{label[0]}.live" if self._distance_moved(label[0]) else label[0]

    def _distance_moved(self, label: str) -> int:
        cell = self._names.cell_in_use(label)
        return (cell.address - self._names[label]) % self._session.match.core_size if cell else 0

    def _read_number(self, text: str) -> Reading:
        number = int(compile_value(text).evaluate(self._values))
        if not (field := re.fullmatch(r"([\w.]+)\.[ab]", text)) or field[1] not in self._values:
            return Reading(text, str(number))
        size = self._session.match.core_size
        address = self._values[field[1]] % size
        negative = f"the same as {number - size}" if size // 2 < number < size else ""
        fate = self._fate(address)
        return Reading(text, str(number), address, fate or negative, overwritten=bool(fate))

    def _cells(self, text: str) -> CellRange:
        """Return the cells, moved as far as their first label has, so a range follows a boot."""
        size = self._session.match.core_size
        cells = parse_range(_without_brackets(text), self._values, size)
        if (count := (cells.last - cells.first) % size + 1) > MOST_CELLS:
            raise CwideError(f"a display has at most {MOST_CELLS} cells, not {count:,}")
        labels = [name for name in _LABEL.findall(text) if self._names.cell_in_use(name)]
        distance = self._distance_moved(labels[0]) if labels else 0
        return CellRange((cells.first + distance) % size, (cells.last + distance) % size)

    def _read_cells(self, text: str) -> Iterator[Reading]:
        match, round, cells = self._session.match, self._session.round, self._cells(text)
        is_range = ":" in text
        if is_range:
            yield Reading(text, f"cells {cells}", cells.first)
        for address in cells.addresses(match.core_size).tolist():
            instruction = self._session.machine.text(int(round.cells[address]))
            owner = round.stamps["owner"][address]
            note = "" if owner == NONE else f"owned by {match.names[owner]}"
            fate = self._fate(address)
            name = f"[{address}]" if is_range else text
            note = f"cell {address}, {fate or note}".rstrip(", ")
            yield Reading(name, instruction, address, note, overwritten=bool(fate))

    def _fate(self, address: int) -> str:
        """Say who overwrote the cell, if it was the cell in use of some line."""
        losses = (cell.loss for cell in self._names.cells_in_use if cell.address == address)
        loss = next(filter(None, losses), None)
        return loss.deed(self._session.match.names) if loss else ""


def _without_brackets(text: str) -> str:
    return text[1:-1] if text.startswith("[") and text.endswith("]") else text


def read_all(session: Session, displays: Mapping[int, str]) -> dict[int, list[Reading]]:
    reader = Reader(session) if displays else None
    return {number: reader.read(text) for number, text in displays.items() if reader}
