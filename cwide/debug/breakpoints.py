"""The player's breakpoints. They outlive any one battle."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum

from cwide.errors import CwideError
from cwide.mars.match import Match
from cwide.redcode.line_map import follow
from cwide.redcode.source import Source, SourceLine

Moment = tuple[int, int]
"""A round's number and a step in it."""


class BreakpointKind(Enum):
    EXECUTE = "execute"
    LINE = "line"
    MARK = "mark"
    """The stops that `;break` and `;trace` ask for in one file."""
    READ = "read"
    WRITE = "write"
    CHANGE = "change"
    DEATH = "death"
    PROCESSES = "processes"
    PSPACE = "pspace"
    """A breakpoint on stores to p-space. Its `cells` are p-cells."""


WATCHES = (BreakpointKind.READ, BreakpointKind.WRITE, BreakpointKind.CHANGE)


@dataclass(frozen=True)
class Breakpoint:
    kind: BreakpointKind
    cells: str = ""
    """A range as typed, so that its labels follow each round's placement."""
    line: SourceLine | None = None
    count: int = 0
    """The number of processes to stop at."""
    condition: str = ""
    warrior: int | None = None
    from_hit: int = 1
    enabled: bool = True
    number: int = 0
    hits: int = 0
    counted_until: Moment = (0, -1)
    """Hits up to this moment have been counted, so a replay does not count them again."""
    armed_at: Moment | None = None
    """The moment at which the hits reached `from_hit`."""

    @property
    def title(self) -> str:
        return f"{'Watchpoint' if self.watches else 'Breakpoint'} {self.number}"

    @property
    def watches(self) -> bool:
        return self.kind in WATCHES or self.kind is BreakpointKind.PSPACE

    @property
    def place(self) -> str:
        if self.kind is BreakpointKind.MARK and self.line:
            return f";break in {self.line.source.file_name}"
        if self.kind is BreakpointKind.DEATH:
            return "a death"
        if self.kind is BreakpointKind.PROCESSES:
            return f"{self.count} processes"
        return (
            str(self.line)
            if self.kind is BreakpointKind.LINE
            else f"{self.kind.value} {self.line or self.cells}"
        )

    def qualifiers(self, names: Sequence[str]) -> str:
        parts = []
        if self.warrior is not None:
            known = self.warrior < len(names)
            parts.append(f"by {names[self.warrior] if known else self.warrior + 1}")
        if self.from_hit > 1:
            parts.append(f"from hit {self.from_hit}")
        if self.condition:
            parts.append(f"if {self.condition}")
        return " ".join(parts)

    def uncounted(self) -> "Breakpoint":
        return replace(self, hits=0, counted_until=(0, -1), armed_at=None)


class Breakpoints:
    def __init__(self, points: Iterable[Breakpoint] = ()) -> None:
        self._all = {point.number: point for point in points}
        self._last_number = max(self._all, default=0)
        self.revision = 0
        """This rises with every change but a hit."""

    def __iter__(self) -> Iterator[Breakpoint]:
        return iter(tuple(self._all.values()))

    def __getitem__(self, number: int) -> Breakpoint:
        if number not in self._all:
            raise CwideError(f"there is no breakpoint {number}")
        return self._all[number]

    def put(self, point: Breakpoint) -> Breakpoint:
        """Replace the breakpoint of that number, or add one that has no number yet."""
        point = replace(point, number=point.number or self._last_number + 1)
        self._last_number = max(self._last_number, point.number)
        self._all[point.number] = point
        self.revision += 1
        return point

    def remove(self, number: int) -> None:
        del self._all[self[number].number]
        self.revision += 1

    def clear(self) -> None:
        self._all.clear()
        self.revision += 1

    def keep_only_lines(self) -> None:
        """Drop all but the line breakpoints, since addresses mean nothing to other warriors."""
        for point in self:
            if not point.line:
                self.remove(point.number)

    def enable(self, number: int, enabled: bool) -> None:
        self.put(replace(self[number], enabled=enabled))

    def toggle(self, point: Breakpoint) -> None:
        """Remove the breakpoints of this kind and place or, if there are none, add this one."""
        same = [old for old in self if _same_place(old, point)]
        for old in same:
            self.remove(old.number)
        if not same:
            self.put(point)

    def count_hit(self, number: int, now: Moment) -> None:
        point = self._all[number]
        if now > point.counted_until:
            hits = point.hits + 1
            armed_at = point.armed_at or (now if hits >= point.from_hit else None)
            self._all[number] = replace(point, hits=hits, counted_until=now, armed_at=armed_at)

    def forget_hits_after(self, now: Moment) -> None:
        """An edit changes the future, whose hits then count afresh."""
        for point in self:
            self._all[point.number] = replace(point, counted_until=min(point.counted_until, now))

    def rename(self, old_file: str, new_file: str) -> None:
        for point in self:
            if point.line and point.line.source.file == old_file:
                source = Source(new_file, point.line.source.text)
                self.put(replace(point, line=SourceLine(source, point.line.number)))

    def renumber(self, old: Match, new: Match) -> None:
        """Move line breakpoints between two texts of the same code."""
        for point in self:
            line = point.line if point.kind is not BreakpointKind.MARK else None
            source = old.source_of(line.source.file) if line else None
            if line and source and (number := follow(line, source.text)):
                for origin in old.origins_of(source.file, number)[:1]:
                    self.put(replace(point, line=new.line_of(origin)))

    def adopt(self, match: Match) -> None:
        """Begin a battle: clear the hits, and move source breakpoints to its text."""
        warriors = zip(match.sources, match.programs, strict=True)
        marked = {source.file: source for source, program in warriors if program.stops}
        for point in self:
            line = point.line
            if line and point.kind is BreakpointKind.MARK:
                source = marked.pop(line.source.file, None)
                line = SourceLine(source, 1) if source else None
            elif line and (source := match.source_of(line.source.file)):
                number = follow(line, source.text)
                line = SourceLine(source, number) if number else None
            if point.line and not line:
                self.remove(point.number)
            else:
                self.put(replace(point.uncounted(), line=line))
        for source in marked.values():
            self.put(Breakpoint(BreakpointKind.MARK, line=SourceLine(source, 1)))


def _same_place(old: Breakpoint, new: Breakpoint) -> bool:
    if old.kind is not new.kind:
        return False
    if old.line and new.line:
        same_file = old.line.source.file == new.line.source.file
        return same_file and follow(old.line, new.line.source.text) == new.line.number
    return (old.cells, old.count, old.line) == (new.cells, new.count, new.line)
