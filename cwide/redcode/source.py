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
from cwide.redcode.program import Program, WrittenLine
from cwide.redcode.reading import read_source
from cwide.redcode.target import Target
from cwide.wording import file_name


class AssemblyError(CwideError):
    """A source has errors. The message lists them."""

    def __init__(self, message: str = "", line: "SourceLine | None" = None) -> None:
        super().__init__(message)
        self.line = line
        """The line of the first error."""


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
    """The warrior's name in the arena's results, such as its path below the chosen folder."""
    includes: tuple[IncludedFile, ...] = ()
    """The included files, as they were when the warrior was read."""

    @cached_property
    def whole_text(self) -> str:
        """Return the text with all its included files put in place."""
        return flatten(self.text, self.includes).text if self.includes else self.text

    def flattened(self) -> "Source":
        return Source(self.file, self.whole_text, self.label)

    def with_whole_text(self, edited: str) -> "Source":
        """Put each line of an edited `whole_text` into its own file. No line may be added."""
        flat = flatten(self.text, self.includes)
        lines = {source.file: source.text.split("\n") for source in self.files}
        for old, new, origin in zip(flat.lines, edited.split("\n"), flat.origins, strict=True):
            if old != new and origin.included:
                lines[origin.included.file][origin.included_line - 1] = new
            elif old != new:
                lines[self.file][origin.own_line - 1] = new
        texts = {file: "\n".join(lines[file]) for file in lines}
        return replace(self, text=texts[self.file]).with_texts(texts)

    def with_include_lines(self, whole_text: str) -> str:
        """In an older `whole_text`, put back each `;include` whose text is still the same."""
        flat = flatten(self.text, self.includes)
        for number, written in flat.include_lines.items():
            rows = zip(flat.lines, flat.origins, strict=True)
            inserted = "\n".join(line for line, origin in rows if origin.own_line == number)
            whole_text = whole_text.replace(inserted, written)
        return whole_text

    @property
    def files(self) -> list["Source"]:
        """Return the warrior's own file, and then each that it includes."""
        return [self, *self._included_by_path.values()]

    @cached_property
    def _included_by_path(self) -> dict[str, "Source"]:
        return {one.path: Source(one.file, one.text) for one in self.includes if not one.problem}

    def with_includes_read(self, unsaved: Mapping[str, str] | None = None) -> "Source":
        """Read the included files from the disk, or from `unsaved`, the texts of open tabs."""
        return replace(self, includes=gather_includes(self.text, beside(Path(self.file), unsaved)))

    def has_file(self, file: str) -> bool:
        return any(source.file == file for source in self.files)

    def with_texts(self, texts: Mapping[str, str]) -> "Source":
        """Return the warrior with these texts in the included files that they name."""
        includes = (replace(one, text=texts.get(one.file, one.text)) for one in self.includes)
        return replace(self, includes=tuple(includes))

    def renamed(self, old_file: str, new_file: str) -> "Source":
        """Return the source with a file renamed, which may be its own or an included one."""
        if self.file == old_file:
            return replace(self, file=new_file)
        includes = (
            replace(one, file=new_file) if one.file == old_file else one for one in self.includes
        )
        return replace(self, includes=tuple(includes))

    def line_of(self, program: Program, offset: int) -> "SourceLine":
        """Return the line where an instruction was written, which may be in an included file."""
        return self.find_line(program.written_at(offset))

    def find_line(self, line: WrittenLine) -> "SourceLine":
        return SourceLine(self._included_by_path.get(line.path, self), line.number)

    def lines_in(self, file: str, program: Program) -> tuple[int, ...]:
        """Return each instruction's line in one of the warrior's files, or 0 if it has none there.

        In the warrior's own file, an included instruction has the line of the `;include`.
        """
        if file == self.file:
            return program.lines
        lines = (self.line_of(program, offset) for offset in range(len(program.lines)))
        return tuple(line.number if line.source.file == file else 0 for line in lines)

    def line_at(self, place: RelatedPlace) -> "SourceLine":
        holder = next((source for source in self.files if source.file == place.file), self)
        return SourceLine(holder, place.span.line)

    @property
    def file_name(self) -> str:
        return file_name(self.file)

    def assemble(self, target: Target) -> Assembly:
        """Assemble the source. The latest result is kept for the editor and debugger to share."""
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
