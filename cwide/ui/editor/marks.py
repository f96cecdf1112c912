"""What the debugger shows on a source."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtGui import QColor


class LineHits(NamedTuple):
    """What the last autopsy found of a line."""

    share: float
    description: str


class CellNote(NamedTuple):
    """What a line's cell holds, where that differs from the source."""

    instruction: str
    overwritten: bool
    deed: str
    """Who is to blame, as in `overwritten by Dwarf`. It may be empty."""
    colour: QColor
    description: str


@dataclass(frozen=True)
class SourceMarks:
    """The debugger's marks on one source. Lines count from 1, in the text as it is now."""

    running: tuple[int, QColor] | None = None
    """The line about to execute, with its warrior's colour."""
    selected: int | None = None
    """The line of the selected cell."""
    breakpoints: Mapping[int, bool] = field(default_factory=dict)
    """Whether the breakpoint on each line is enabled."""
    watchpoints: Mapping[int, bool] = field(default_factory=dict)
    hits: Mapping[int, LineHits] = field(default_factory=dict)
    processes: Mapping[int, str] = field(default_factory=dict)
    """Text to draw beside the line, as `(1)(2)`."""
    counts: Mapping[int, int] = field(default_factory=dict)
    """How often each line was executed."""
    cells: Mapping[int, CellNote] = field(default_factory=dict)
    describe_label: Callable[[str], str] = field(default=lambda _: "", compare=False)
    """A function that says what a label's cell holds, or nothing for an unknown label."""
