"""The rows in which a replay's page lists a warrior's source, and the files that it includes."""

from dataclasses import dataclass
from html import escape

from pygments.token import STANDARD_TYPES

from cwide.mars.match import Match
from cwide.redcode.header import without_passwords
from cwide.redcode.language.lexer import RedcodeLexer
from cwide.redcode.source import Source
from cwide.redcode.target import Dialect
from cwide.wording import printable


@dataclass(frozen=True)
class OriginRow:
    """Where the page lists the line that an instruction was assembled from."""

    warrior: int
    row: int
    place: str
    """The line in words, such as "line 5 of Dwarf"."""


def source_rows(source: Source, dialect: Dialect) -> str:
    """Write an HTML list item for each line, and one for the name of each included file."""
    lexer, rows = RedcodeLexer(dialect), []
    for file in source.files:
        if file is not source:
            rows.append(f'<li class="file">{escape(file.file_name)}</li>')
        rows += [_highlighted(lexer, line) for line in _lines(file)]
    return "".join(rows)


def origin_rows(match: Match) -> list[OriginRow]:
    origins = []
    for warrior, (source, program) in enumerate(zip(match.sources, match.programs, strict=True)):
        first_rows, row = {}, 0
        for file in source.files:
            first_rows[file.file] = row
            row += len(_lines(file)) + 1  # the next file's name has a row
        for offset in range(len(program.instructions)):
            line = source.line_of(program, offset)
            name = match.names[warrior] if line.source is source else line.source.file_name
            row = first_rows[line.source.file] + line.number - 1
            origins.append(OriginRow(warrior, row, f"line {line.number} of {name}"))
    return origins


def _lines(file: Source) -> list[str]:
    return without_passwords(file.text).replace("\r\n", "\n").removesuffix("\n").split("\n")


def _highlighted(lexer: RedcodeLexer, line: str) -> str:
    spans = (
        f'<span class="{STANDARD_TYPES[kind]}">{escape(text)}</span>'
        for _, kind, text in lexer.get_tokens_unprocessed(printable(line))
    )
    return f"<li><code>{''.join(spans)}</code></li>"
