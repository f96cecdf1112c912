"""What a warrior's anatomy says about the lines of one of its files."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from cwide.anatomy.export import Examined
from cwide.anatomy.model import Fault, Part
from cwide.redcode.assembler.diagnostics import Diagnostic, RelatedPlace, Severity, Span
from cwide.redcode.assembler.lines import comment_start
from cwide.redcode.line_map import follow
from cwide.redcode.source import Source, SourceLine

_LEAST_OWNED = 0.2
"""A line with a smaller share of its instructions in parts is filler, such as a FOR of DATs."""


@dataclass(frozen=True)
class AnatomyWarning(Diagnostic):
    """A warning that the debugger can show happening."""

    fault: Fault = field(kw_only=True)


class Bracket(NamedTuple):
    first: int
    last: int
    part: Part


@dataclass(frozen=True)
class AnatomyMarks:
    """The marks of one file. Lines count in `text`, which may have been edited since."""

    examined: Examined
    file: Source
    """The warrior's own file or one that it includes, as it was examined."""
    text: str

    @cached_property
    def offsets_on(self) -> dict[int, list[int]]:
        """The instructions that each line makes. A FOR or an `;include` makes several."""
        source, anatomy = self.examined
        offsets = defaultdict[int, list[int]](list)
        for offset, was in enumerate(source.lines_in(self.file.file, anatomy.program)):
            if was and (line := follow(SourceLine(self.file, was), self.text)):
                offsets[line].append(offset)
        return dict(sorted(offsets.items()))

    def parts_on(self, line: int) -> list[Part]:
        """Return the parts of a line's instructions. The one with most of them comes first."""
        offsets, indices = self.offsets_on.get(line, ()), self._part_indices
        counts = Counter(indices[offset] for offset in offsets if offset in indices)
        if counts.total() < _LEAST_OWNED * len(offsets):
            return []
        return [self.examined.anatomy.parts[index] for index, _ in counts.most_common()]

    @cached_property
    def brackets(self) -> list[Bracket]:
        """The brackets in the margin. One spans comments and blank lines, but no other part."""
        brackets = []
        for main, group in groupby(self.offsets_on, lambda line: self.parts_on(line)[:1]):
            lines = list(group)
            if main:
                brackets.append(Bracket(lines[0], lines[-1], main[0]))
        return brackets

    @cached_property
    def warnings(self) -> tuple[AnatomyWarning, ...]:
        lines = {offset: line for line, offsets in self.offsets_on.items() for offset in offsets}
        faults = (fault for fault in self.examined.anatomy.warnings if fault.offset in lines)
        return tuple(self._warning(fault, lines[fault.offset]) for fault in faults)

    @cached_property
    def _part_indices(self) -> dict[int, int]:
        parts = self.examined.anatomy.parts
        return {offset: index for index, part in enumerate(parts) for offset in part.offsets}

    def _warning(self, fault: Fault, line: int) -> AnatomyWarning:
        source, anatomy = self.examined
        written, included = source.line_of(anatomy.program, fault.offset), None
        if written.source.file != self.file.file:
            span = self._code_span(written.source.text, written.number)
            included = RelatedPlace(fault.message, span, written.source.file)
        span = self._code_span(self.text, line)
        return AnatomyWarning(Severity.WARNING, fault.message, span, included=included, fault=fault)

    def _code_span(self, text: str, number: int) -> Span:
        """Return a line without its comment, or the whole of an `;include`."""
        line = text.split("\n", number)[number - 1]
        code = line[: comment_start(line, self.examined.anatomy.rules.dialect)]
        if not code.strip():
            code = line
        return Span(number, len(code) - len(code.lstrip()) + 1, len(code.strip()))
