"""Make a warrior ready to mail to a hill."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from cwide.redcode.assembler.assemble import assemble
from cwide.redcode.assembler.assembly import Assembly
from cwide.redcode.assembler.diagnostics import Severity
from cwide.redcode.assembler.lines import DIRECTIVE_COMMENT, numbered_lines
from cwide.redcode.dialects import GRAMMARS
from cwide.redcode.header import read_credits, read_header
from cwide.redcode.includes import IncludedFile, flatten
from cwide.redcode.listing import load_line, source_text
from cwide.redcode.program import Program
from cwide.redcode.source import Source
from cwide.redcode.target import Target
from cwide.wording import printable_lines

_PLACEHOLDERS = ("", "nameless", "unknown", "anonymous")
_MOST_PROBLEMS = 8
_KOTH_ORG = ("88", "icws", "94", "94nop", "94m", "94x", "94xm")
_ORDER = re.compile(r"^[ \t]*(;(?:kill|password)\b(?:.*\S)?)", re.I | re.M)
"""An order to the hill's server. Orders are kept wherever they stand in the text."""


class HillCheck(NamedTuple):
    text: str
    severity: Severity | None = None
    """This is None if the check passed."""


@dataclass(frozen=True)
class HillSubmission:
    checks: list[HillCheck]
    source: str
    load_file: str
    """Each text is empty if the hill would refuse it."""


def has_hill(target: Target) -> bool:
    return not GRAMMARS[target.dialect].historic


def how_to_send(hill: str | None) -> str:
    """Say how to submit. SAL's mail address could not be confirmed, so its web page is given."""
    if hill is None:
        return "the server that keeps this hill, as the body of a plain-text mail"
    if hill in _KOTH_ORG:
        return "koth@koth.org, as the body of a plain-text mail"
    return f"SAL, as its page explains: https://sal.discontinuity.info/hill.php?key={hill}"


def portable_source(source: Source, target: Target) -> str:
    """Return one text that pMARS assembles to the same program as this source."""
    whole = source.whole_text
    assembly = assemble(whole, replace(target, as_pmars=True))
    if not assembly.program:  # The text is a saved listing or an object file.
        return source_text(source.assemble_or_fail(target), target, read_header(whole) or "")
    return printable_lines(_joined(_own_lines(whole, assembly)))


def _own_lines(text: str, assembly: Assembly) -> list[str]:
    return [line for number, line in numbered_lines(text) if number in assembly.lines]


def _joined(lines: Sequence[str]) -> str:
    """Join lines for the hills, which know only spaces and tabs, and end a line at a NUL."""
    text = "\n".join(line.partition("\0")[0] for line in lines)
    return re.sub(r"[^\S\n\t]", " ", text.rstrip()) + "\n"


def prepare(
    text: str, hill: str | None, target: Target, includes: Sequence[IncludedFile] = ()
) -> HillSubmission:
    """Check a warrior for a hill such as `94nop`. With no hill, the header stays as written."""
    assembly = assemble(text, target, includes)
    whole = flatten(text, includes).text if includes else text
    flat = assemble(whole, target) if includes else assembly
    header = ";redcode" if hill == "88" else f";redcode-{hill}"
    lines = _own_lines(whole, flat)
    written = lines.pop(0).strip() if lines and read_header(lines[0]) is not None else ""
    if hill is None or written.lower().split()[:1] == [header]:
        header = written  # This keeps any option, such as `quiet`.
    orders = [order for order in _ORDER.findall(text) if order not in map(str.strip, lines)]
    source = _joined([header, *orders, *lines])
    if assembly.program and not assemble(whole, replace(target, as_pmars=True)).program:
        rewritten = source_text(assembly.program, target)  # The hills cannot read a listing.
        source = _joined([header, *orders, *rewritten.split("\n")[1:]])
        whole, flat = source, assemble(source, target)
    credits = read_credits(source)
    checks = [
        HillCheck(f"Header: {header}")
        if written == header
        else HillCheck(f"Header: {written or 'none'}; the mail has {header}", Severity.WARNING),
        _credit("name", credits.name),
        _credit("author", credits.author),
        _assert(whole, flat),
        HillCheck(
            f"Length: {assembly.length} of {target.length}",
            None if 0 < assembly.length <= target.length else Severity.ERROR,
        ),
        *_code(assembly),
    ]
    if not assembly.program:
        return HillSubmission(checks, "", "")
    barred = any(problem.bars_from_hills for problem in assembly.diagnostics)
    return HillSubmission(
        checks, "" if barred else source, _load_file(source, assembly.program, target)
    )


def _credit(field: str, value: str) -> HillCheck:
    if value.strip().lower() in _PLACEHOLDERS:
        advice = f"{value.strip() or 'none'}; give your own in the ;{field} line"
        return HillCheck(f"{field.capitalize()}: {advice}", Severity.WARNING)
    return HillCheck(f"{field.capitalize()}: {value.strip()}")


def _assert(text: str, assembly: Assembly) -> HillCheck:
    """Return the check of the first assert that fails, or else of the first assert."""
    failed = {error.span.line for error in assembly.errors}
    checks = [
        HillCheck(
            f"Assert: {line[found.end() :].strip()}", Severity.ERROR if number in failed else None
        )
        for number, line in numbered_lines(text)
        if number in assembly.lines and (found := DIRECTIVE_COMMENT.match(line)) and found[1]
    ]
    none = HillCheck("Assert: none, so the hill will answer with a warning", Severity.WARNING)
    return min(checks, key=lambda check: check.severity is None, default=none)


def _code(assembly: Assembly) -> list[HillCheck]:
    checks = [
        HillCheck(
            f"{problem.where}: {problem.message}",
            Severity.ERROR if problem.bars_from_hills else problem.severity,
        )
        for problem in assembly.diagnostics
        if not problem.message.startswith("there is no ;assert")
    ]
    checks.sort(key=lambda check: check.severity is not Severity.ERROR)
    return checks[:_MOST_PROBLEMS] or [HillCheck("Code: nothing that these rules forbid")]


def _load_file(source: str, program: Program, target: Target) -> str:
    """Return a load file that names its entry point with END, since '88 has no ORG."""
    credits = re.findall(
        r"^[ \t]*(;[ \t]*(?:name|author|strategy|kill|password)\b.*)", source, re.I | re.M
    )
    lines = [
        source.partition("\n")[0],
        *credits,
        f";assert CORESIZE == {target.core_size}",
        *([] if program.pin is None else [f"PIN {program.pin}"]),
        *(load_line(instruction, target) for instruction in program.instructions),
        f"END {program.start}",
    ]
    return "\n".join(lines) + "\n"
