"""A match together with the sources that its warriors were assembled from."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from cwide.mars.machine import Machine
from cwide.mars.machines import machine_for
from cwide.mars.match import Match
from cwide.redcode.program import Opcode, name_or


@dataclass(frozen=True)
class SourceText:
    file: str
    """A path, or the title of a buffer that has none."""
    text: str

    @property
    def file_name(self) -> str:
        # A saved battle can come from a system with the other kind of slash.
        return self.file.replace("\\", "/").rpartition("/")[2]


@dataclass(frozen=True)
class SourceLine:
    """A line of one version of a file. `line_map` finds it again in another version."""

    source: SourceText
    number: int

    def __str__(self) -> str:
        return f"{self.source.file_name}:{self.number}"


@dataclass(frozen=True, eq=False)
class Setup:
    match: Match
    sources: tuple[SourceText, ...]

    @cached_property
    def machine(self) -> Machine:
        return machine_for(self.match.rules)

    @property
    def core_size(self) -> int:
        return self.match.rules.core_size

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The warriors' names, or else their files', numbered where they would be the same."""
        given = [
            name_or(program, source.file_name)
            for source, program in zip(self.sources, self.match.programs, strict=True)
        ]
        return tuple(
            f"{name} ({given[:index].count(name) + 1})" if given.count(name) > 1 else name
            for index, name in enumerate(given)
        )

    @cached_property
    def first_origins(self) -> tuple[int, ...]:
        """Each warrior's first origin, and last the number of origins."""
        return (0, *accumulate(len(program.instructions) for program in self.match.programs))

    @cached_property
    def data_origins(self) -> list[int]:
        code = (it for program in self.match.programs for it in program.instructions)
        return [origin for origin, it in enumerate(code) if it.opcode is Opcode.DAT]

    def split_origin(self, origin: int) -> tuple[int, int]:
        """The warrior, and the offset in its program."""
        warrior = bisect_right(self.first_origins, origin) - 1
        return warrior, origin - self.first_origins[warrior]

    def line_of(self, origin: int) -> SourceLine | None:
        if origin < 0:
            return None
        warrior, offset = self.split_origin(int(origin))
        return SourceLine(self.sources[warrior], self.match.programs[warrior].lines[offset])

    def origins_of(self, file: str, line: int) -> list[int]:
        """What `line` assembled to or, if nothing, the next line that has code."""
        origins = []
        for warrior, program in enumerate(self.match.programs):
            if self.sources[warrior].file == file:
                found = min((number for number in program.lines if number >= line), default=None)
                numbered = enumerate(program.lines, self.first_origins[warrior])
                origins += [origin for origin, number in numbered if number == found]
        return origins

    def renamed(self, old_file: str, new_file: str) -> "Setup":
        sources = (SourceText(new_file, s.text) if s.file == old_file else s for s in self.sources)
        return Setup(self.match, tuple(sources))

    def source_of(self, file: str) -> SourceText | None:
        return next((source for source in self.sources if source.file == file), None)

    @cached_property
    def labels(self) -> dict[int, str]:
        """The first label on each origin that has one."""
        found: dict[int, str] = {}
        for program, first in zip(self.match.programs, self.first_origins, strict=False):
            for label, offset in program.labels.items():
                if 0 <= offset < len(program.instructions):
                    found.setdefault(first + offset, label)
        return found
