"""All that is learnt from assembling a source."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cwide.redcode.assembler.diagnostics import Diagnostic, RelatedPlace, Severity
from cwide.redcode.assembler.symbols import Symbols
from cwide.redcode.header import read_credits
from cwide.redcode.program import Instruction, Program


@dataclass(frozen=True)
class Assembly:
    program: Program | None
    """This is None if the source has errors."""
    diagnostics: tuple[Diagnostic, ...] = ()
    length: int = 0
    code: Mapping[int, tuple[int, Instruction]] = field(default_factory=dict)
    """The line and the instruction of each statement that assembled, by offset."""
    symbols: Symbols = field(default_factory=lambda: Symbols({}))
    lines: range = range(1, 1 << 30)
    """The lines that were read: not mail above the warrior, nor what follows its end."""
    included_names: Mapping[str, RelatedPlace] = field(default_factory=dict)
    """Where each label and EQU of an included file is defined."""

    @property
    def errors(self) -> tuple[Diagnostic, ...]:
        return tuple(found for found in self.diagnostics if found.severity is Severity.ERROR)


def program_of(
    text: str, code: Mapping[int, tuple[int, Instruction]], as_pmars: bool = False, **parts: Any
) -> Program:
    credits = read_credits(text, as_pmars)
    name, author = credits.name or Program.name, credits.author or Program.author
    cells, lines = tuple(cell for _, cell in code.values()), tuple(at for at, _ in code.values())
    return Program(cells, name=name, author=author, lines=lines, **parts)
