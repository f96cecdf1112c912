"""A warrior's text with its file: the one way to assemble what a player wrote."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from threading import Lock

from cwide.errors import CwideError
from cwide.redcode.assembler.assemble import assemble
from cwide.redcode.assembler.assembly import Assembly
from cwide.redcode.assembler.diagnostics import Diagnostic
from cwide.redcode.program import Program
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

    @property
    def file_name(self) -> str:
        # A saved battle can come from a system with the other kind of slash.
        return printable(self.file.replace("\\", "/").rpartition("/")[2])

    def assemble(self, target: Target) -> Assembly:
        """The editor, its commands and the debugger ask after the same key, and share the work."""
        lock, assemble_once = _assembler_for(self.file)
        with lock:
            return assemble_once(self.text, target)

    def assemble_or_fail(self, target: Target, wording: ErrorWording = first_error) -> Program:
        assembly = self.assemble(target)
        if assembly.program is None:
            line = SourceLine(self, assembly.errors[0].span.line)
            raise AssemblyError(wording(self, assembly.errors), line)
        return assembly.program


@dataclass(frozen=True)
class SourceLine:
    """A line of one version of a file. `line_map` finds it again in another version."""

    source: Source
    number: int

    def __str__(self) -> str:
        return f"{self.source.file_name}:{self.number}"


@lru_cache(512)
def _assembler_for(file: str) -> tuple[Lock, Callable[[str, Target], Assembly]]:
    """Only a file's latest assembly is kept, since that of a huge text is huge too."""
    return Lock(), lru_cache(1)(assemble)
