"""A warrior's text with its file: the one way to assemble what a player wrote."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from threading import Lock

from cwide.errors import CwideError
from cwide.redcode.assembler.assemble import assemble
from cwide.redcode.assembler.assembly import Assembly
from cwide.redcode.assembler.diagnostics import Diagnostic, RelatedPlace
from cwide.redcode.includes import IncludedFile, beside, flatten, gather_includes
from cwide.redcode.program import Program
from cwide.redcode.reading import read_source
from cwide.redcode.target import Target
from cwide.wording import printable


class AssemblyError(CwideError):
    """A source has errors. The message lists them."""

    def __init__(self, message: str = "", line: "SourceLine | None" = None) -> None:
        super().__init__(message)
        self.line = line
        """Of the first error."""


ErrorWording = Callable[["Source", Sequence[Diagnostic]], str]


def first_error(source: "Source", errors: Sequence[Diagnostic]) -> str:
    return errors[0].format(source.label or source.file)


def all_errors(source: "Source", errors: Sequence[Diagnostic]) -> str:
    return "\n".join(error.format(source.label or source.file) for error in errors)


@dataclass(frozen=True)
class Source:
    file: str
    """A path, or the title of a buffer that has none."""
    text: str
    label: str = field(default="", compare=False)
    """What the arena's results call it, such as its path below the folder that was named."""
    includes: tuple[IncludedFile, ...] = ()
    """The files that it includes, as they were when it was read."""

    @cached_property
    def whole_text(self) -> str:
        """The text with all that it includes put in place. It needs no other file."""
        return flatten(self.text, self.includes).text if self.includes else self.text

    @property
    def files(self) -> list["Source"]:
        """The warrior's own file, and then each that it includes."""
        readable = (included for included in self.includes if not included.problem)
        return [self, *(Source(included.file, included.text) for included in readable)]

    def with_includes_read(self, unsaved: Mapping[str, str] | None = None) -> "Source":
        """Read what it includes from the disk, or from `unsaved`, the texts of open tabs."""
        return replace(self, includes=gather_includes(self.text, beside(Path(self.file), unsaved)))

    def line_of(self, program: Program, offset: int) -> "SourceLine":
        """Where an instruction was written, which may be in an included file."""
        if line := program.included.get(offset):
            for included in self.includes:
                if included.path == line.path:
                    return SourceLine(Source(included.file, included.text), line.number)
        return SourceLine(self, program.lines[offset])

    def line_at(self, place: RelatedPlace) -> "SourceLine":
        holder = next((source for source in self.files if source.file == place.file), self)
        return SourceLine(holder, place.span.line)

    @property
    def file_name(self) -> str:
        # A saved battle can come from a system with the other kind of slash.
        return printable(self.file.replace("\\", "/").rpartition("/")[2])

    def assemble(self, target: Target) -> Assembly:
        """The editor, its commands and the debugger ask after the same key, and share the work."""
        lock, assemble_once = _assembler_for(self.file)
        with lock:
            return assemble_once(self.text, target, self.includes)

    def assemble_or_fail(self, target: Target, wording: ErrorWording = first_error) -> Program:
        assembly = self.assemble(target)
        if assembly.program is None:
            line = self.line_at(assembly.errors[0].place)
            raise AssemblyError(wording(self, assembly.errors), line)
        return assembly.program


@dataclass(frozen=True)
class SourceLine:
    """A line of one version of a file. `line_map` finds it again in another version."""

    source: Source
    number: int

    def __str__(self) -> str:
        return f"{self.source.file_name}:{self.number}"


def read_warrior(path: Path, label: str = "") -> Source:
    """Read a warrior's file, and the files that it includes."""
    return Source(str(path), read_source(path).text, label).with_includes_read()


@lru_cache(512)
def _assembler_for(file: str) -> tuple[Lock, Callable[..., Assembly]]:
    """Only a file's latest assembly is kept, since that of a huge text is huge too."""
    return Lock(), lru_cache(1)(assemble)
