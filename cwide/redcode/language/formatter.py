"""Put a source in columns. Only blanks change, and never those that could separate operands."""

import re
from collections.abc import Iterable

from cwide.errors import CwideError
from cwide.redcode.assembler.tokens import Tokens
from cwide.redcode.dialects import keywords
from cwide.redcode.language.parsed import ParsedLine, ParsedSource

_STOP = 8
_WIDEST_LABEL, _WIDEST_OPERAND, _WIDEST_CODE = 15, 16, 55
"""A wider field overflows its column, and does not push the other lines out."""


def format_source(source: ParsedSource) -> str:
    reserved = keywords(source.target.dialect)
    continued = {row.number + step for row in source.rows if _continues(row) for step in (0, 1)}
    rows = [row for row in source.rows if row.verb and row.number not in continued]
    label = _column((_written(row, row.labels) for row in rows), _WIDEST_LABEL)
    operands = {row.number: _operands(row) for row in rows if row.keyword in reserved}
    firsts = (len(first) for first, second in operands.values() if second)
    first_width = max((width for width in firsts if width <= _WIDEST_OPERAND), default=0)
    code = {}
    for row in rows:
        if row.number in operands:
            first, second = operands[row.number]
            verb = "".join(token.text for token in row.verb)
            rest = f"{verb:<{_STOP - 1}} {first:<{first_width}} {second}"
        else:
            rest = _written(row, [*row.verb, *row.operands])
        code[row.number] = f"{_written(row, row.labels):<{label - 1}} {rest}".rstrip()
    margin = _column((code[row.number] for row in rows if row.comment), _WIDEST_CODE)
    lines, remark = source.text.split("\n"), False
    for row in source.rows:
        # The warrior may end within a line, at a Ctrl-Z.
        new, beyond = row.text, lines[row.number - 1][len(row.text) :]
        if row.number in code:
            new = f"{code[row.number]:<{margin - 1}} {row.comment}".rstrip()
            remark = row.comment != ""
        elif remark := remark and _carries_on(row, label):
            new = " " * margin + row.comment
        lines[row.number - 1] = new + beyond
    text = "\n".join(lines)
    if not source.means_the_same(text):
        raise CwideError("Formatting would change the code, so the text is left as it is.")
    return text


def toggle_comment(lines: list[str]) -> list[str]:
    """The semicolon goes in the first column, where it is easy to see."""
    if all(line.lstrip().startswith(";") for line in lines if line.strip()):
        return [line.replace(";", "", 1) for line in lines]
    return [f";{line}" if line.strip() else line for line in lines]


def _continues(row: ParsedLine) -> bool:
    return not row.comment and row.text.rstrip().endswith("\\")


def _carries_on(row: ParsedLine, verb_column: int) -> bool:
    """Whether a row is only a comment, far enough right to continue the comment above it."""
    indent = row.text.removesuffix(row.comment)
    return bool(row.comment) and indent.isspace() and len(indent.expandtabs()) > verb_column + _STOP


def _written(row: ParsedLine, tokens: Tokens) -> str:
    if not tokens:
        return ""
    text = row.text[tokens[0].column - 1 : tokens[-1].column + tokens[-1].length - 1]
    return re.sub(r"\s+", " ", text)


def _operands(row: ParsedLine) -> tuple[str, str]:
    first, comma, second = _written(row, row.operands).partition(",")
    return first.strip() + comma, second.strip()


def _column(texts: Iterable[str], widest: int) -> int:
    width = max((len(text) for text in texts if len(text) <= widest), default=0)
    return (width // _STOP + 1) * _STOP
