"""A source as it is written, line by line, beside what the assembler makes of it."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from cwide.redcode.assembler.assemble import assemble
from cwide.redcode.assembler.assembly import Assembly
from cwide.redcode.assembler.lines import DIRECTIVE_COMMENT, comment_start, numbered_lines
from cwide.redcode.assembler.tokens import Token, Tokens, tokenise
from cwide.redcode.dialects import keywords
from cwide.redcode.header import is_object_file
from cwide.redcode.language.fixes import with_working_fixes
from cwide.redcode.language.included_view import seen_from
from cwide.redcode.source import Source
from cwide.redcode.target import Dialect, Target


@dataclass(frozen=True)
class ParsedLine:
    """One line, in its parts. On an `;assert` line the claim counts as operands."""

    number: int
    text: str
    labels: Tokens = ()
    """The labels, with their colons and ampersands."""
    verb: Tokens = ()
    """The keyword and its modifier, or the EQU that stands for them."""
    operands: Tokens = ()
    comment: str = ""

    @property
    def keyword(self) -> str:
        return self.verb[0].text.upper() if self.verb else ""

    @property
    def names(self) -> list[Token]:
        """Return the line's words, apart from the modifier."""
        return [token for token in (*self.labels, *self.verb[:1], *self.operands) if token.is_word]


def read_row(text: str, number: int, dialect: Dialect, equates: Container[str]) -> ParsedLine:
    if (found := DIRECTIVE_COMMENT.match(text)) and found[1]:
        end = len(text[found.end() :].partition(";")[0]) + found.end()
        return ParsedLine(
            number, text, operands=tokenise(text[:end], number, found.end()), comment=text
        )
    end, reserved = comment_start(text, dialect), keywords(dialect)
    tokens = tokenise(text[:end], number)
    head = 0
    while head < len(tokens) and (tokens[head].is_word or tokens[head].text in (":", "&")):
        if tokens[head].text.upper() in reserved:
            break
        head += 1
    if head == len(tokens) or tokens[head].text.upper() != "EQU":
        head = next((at for at in range(head) if tokens[at].text in equates), head)
    rest = head
    if head < len(tokens) and tokens[head].is_word:
        rest += 3 if head + 1 < len(tokens) and tokens[head + 1].text == "." else 1
    return ParsedLine(number, text, tokens[:head], tokens[head:rest], tokens[rest:], text[end:])


@dataclass(frozen=True)
class ParsedSource:
    source: Source
    target: Target
    including_warrior: Source | None = None
    """The warrior that includes this source, if the source is an included file."""
    target_for: Callable[[Source], Target] | None = None
    """A function that chooses the target for an edited warrior. Without it, `target` is used."""

    @property
    def text(self) -> str:
        return self.source.text

    @cached_property
    def assembly(self) -> Assembly:
        if warrior := self.including_warrior:
            return seen_from(self.source.file, warrior, warrior.assemble(self.target))
        return self.source.assemble(self.target)

    @cached_property
    def checked_assembly(self) -> Assembly:
        """Return the assembly, with only those fixes that have been found to work."""
        return with_working_fixes(self.text, self.assembly, self._assemble_fixed)

    def source_in(self, file: str) -> Source:
        """Return the file of the warrior that a `RelatedPlace` names."""
        files = (self.including_warrior or self.source).files
        return next((source for source in files if source.file == file), self.source)

    @cached_property
    def rows(self) -> list[ParsedLine]:
        """Return the warrior's lines, but not the prose that `FOR 0` hides."""
        return [] if is_object_file(self.text) else list(self._rows())

    def means_the_same(self, text: str) -> bool:
        def essence(assembly: Assembly) -> object:
            entry = assembly.program and (assembly.program.start, assembly.program.pin)
            return (
                [cell for _, cell in assembly.code.values()],
                assembly.length,
                entry,
                len(assembly.errors),
            )

        before = (self.including_warrior or self.source).assemble(self.target)
        warrior = self._warrior_with(text)
        return essence(assemble(warrior.text, self.target, warrior.includes)) == essence(before)

    def _warrior_with(self, text: str) -> Source:
        if self.including_warrior:
            return self.including_warrior.with_texts({self.source.file: text})
        return replace(self.source, text=text)

    def _assemble_fixed(self, text: str) -> Assembly:
        warrior = self._warrior_with(text)
        target = self.target_for(warrior) if self.target_for else self.target
        assembly = assemble(warrior.text, target, warrior.includes)
        return (
            seen_from(self.source.file, warrior, assembly) if self.including_warrior else assembly
        )

    def _rows(self) -> Iterator[ParsedLine]:
        hidden = 0
        for number, text in numbered_lines(self.text):
            if number not in self.assembly.lines:
                return
            row = read_row(text, number, self.target.dialect, self.assembly.symbols.equates)
            hidden -= bool(hidden) and row.keyword == "ROF"
            if not hidden:
                yield row
            if row.keyword == "FOR" and (hidden or [token.text for token in row.operands] == ["0"]):
                hidden += 1
