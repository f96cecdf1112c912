"""Assemble a warrior or a single instruction."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice, starmap

from cwide.errors import CwideError
from cwide.redcode import limits
from cwide.redcode.assembler.assembly import Assembly, program_of
from cwide.redcode.assembler.diagnostics import Diagnostic, Fix, LimitError, Severity, Span
from cwide.redcode.assembler.object_file import read_object_file
from cwide.redcode.assembler.passes import Assembler
from cwide.redcode.assembler.relocation import relocated
from cwide.redcode.header import extent, header_span, is_object_file, later_warriors, read_header
from cwide.redcode.includes import IncludedFile, flatten, has_include_lines
from cwide.redcode.program import Instruction, Program
from cwide.redcode.reading import plain_lines
from cwide.redcode.target import Dialect, Target

_MOST_WORK_TO_REPEAT = 5000
_MOST_UNREAD_NAMED = 20


def assemble(text: str, target: Target, includes: Sequence[IncludedFile] = ()) -> Assembly:
    """Assemble a text. Its errors are reported in the result, and are never raised."""
    if len(text) > limits.SOURCE_BYTES:
        return _refusal(f"the source is larger than {limits.SOURCE_BYTES >> 20} MiB, the limit")
    text = plain_lines(text)
    if is_object_file(text):
        if target.dialect is not Dialect.CW30:
            return _refusal("this is an object file of COREWARS 3.0: it fits the cw30 rules")
        return read_object_file(text, target)
    if target.as_pmars or not has_include_lines(text):
        return _assemble_one_text(text, target)
    flat = flatten(text, includes)
    return relocated(_assemble_one_text(flat.text, target), flat)


def _assemble_one_text(text: str, target: Target) -> Assembly:
    first, last = (text.count("\n", 0, place) + 1 for place in extent(text))
    done, as_first = Assembler(target).read(text), None
    if done.depends_on_order and not done.too_big:
        other = Assembler(target, as_first=True).read(text)
        if not other.log.failed and 0 < other.expansion.length <= target.length:
            done, as_first = (other, None) if done.log.failed else (done, _program(text, other))
    fitting = _fitting_rules(text, done) if done.log.failed else []
    if not done.too_big:
        with suppress(LimitError):
            done.check_fitness(first)
    unread = islice(later_warriors(text), _MOST_UNREAD_NAMED)
    return Assembly(
        None if done.log.failed else replace(_program(text, done), as_first=as_first),
        (*_with_advice(done.log.sorted(), fitting, text), *starmap(unread_warning, unread)),
        done.expansion.length,
        done.code,
        done.symbols,
        range(first, (done.expansion.last_line or last) + 1),
    )


def assemble_instruction(
    text: str, target: Target, labels: Mapping[str, int], address: int
) -> Instruction:
    """Assemble one instruction for the cell at `address`. `labels` are addresses too."""
    if target.dialect is Dialect.BJORKE and text.strip().upper() == "NULL":
        text = "DAT 0"
    # The '88 checks and the ban on p-space are for authors: running code can make any cell.
    dialect = Dialect.ICWS94 if target.dialect is Dialect.ICWS88 else target.dialect
    done = Assembler(replace(target, dialect=dialect, allows_pspace=True))
    half = target.core_size // 2
    for name, place in labels.items():
        done.symbols.labels[name] = (place - address + half) % target.core_size - half
    done.read(text)
    for found in done.log.sorted():
        if found.severity is Severity.ERROR:
            raise CwideError(found.message)
    if len(done.code) != 1:
        raise CwideError("give one instruction, such as MOV 0, 1")
    return done.code[0][1]


def _program(text: str, done: Assembler) -> Program:
    stops, labels = frozenset(done.expansion.stops & done.code.keys()), done.symbols.labels
    return program_of(
        text,
        done.code,
        done.target.as_pmars,
        start=done.start,
        pin=done.pin,
        labels=labels,
        stops=stops,
    )


def _fitting_rules(text: str, failed: Assembler) -> list[str]:
    """Return the other machines for which the source is well formed."""
    if failed.too_big or failed.symbols.work > _MOST_WORK_TO_REPEAT or len(text) > 1 << 16:
        return []
    target = failed.target
    others = (replace(target, dialect=other) for other in Dialect if other is not target.dialect)
    tried = [Assembler(other).read(text) for other in others]
    # A word that a dialect lacks may pass there as a label, and the instruction be lost.
    length = max(failed.expansion.length, *(other.expansion.length for other in tried))
    return [
        other.target.dialect.value
        for other in tried
        if not other.log.failed and len(other.code) == length
    ]


def _with_advice(
    diagnostics: tuple[Diagnostic, ...], fitting: Sequence[str], text: str
) -> tuple[Diagnostic, ...]:
    """Name the machines that the source fits, and offer to switch unless a small fix would do."""
    if not fitting:
        return diagnostics
    errors = [found for found in diagnostics if found.severity is Severity.ERROR]
    names = " or ".join(filter(None, (", ".join(fitting[:-1]), fitting[-1])))
    first = errors[0]
    advised = {
        first: replace(first, message=f"{first.message} (the source would fit the {names} rules)")
    }
    commas = any("," in line.partition(";")[0] for line in text.split("\n"))
    already_named = (read_header(text) or "").lower() in fitting
    if not already_named and (not first.fix or (not commas and len(errors) > 1)):
        line, length = header_span(text)
        header = f";redcode-{fitting[0]}"
        fix = Fix(Span(line, 1, length), header if length else f"{header}\n")
        advised = {
            error: replace(advised.get(error, error), fix=fix, second_fix=error.fix)
            for error in errors
        }
    return tuple(advised.get(found, found) for found in diagnostics)


def unread_warning(line: int, name: str) -> Diagnostic:
    which = f"another warrior, '{name[:60]}'," if name else "another warrior"
    message = f"{which} begins here and is not read: give it a file of its own"
    return Diagnostic(Severity.WARNING, message, Span(line))


def _refusal(message: str) -> Assembly:
    return Assembly(None, (Diagnostic(Severity.ERROR, message, Span(1)),))
