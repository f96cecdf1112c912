"""Turn the line numbers of a flattened text back into those of the files that it came from."""

from dataclasses import replace

from cwide.redcode.assembler.assembly import Assembly
from cwide.redcode.assembler.diagnostics import Diagnostic, Fix, RelatedPlace, Severity, Span
from cwide.redcode.includes import Flattened
from cwide.redcode.program import Program, WrittenLine


def relocated(assembly: Assembly, flat: Flattened) -> Assembly:
    """Move all that was included to the warrior's `;include` line, and note its true place."""
    definitions = assembly.symbols.definitions
    places = {name: _place(name, token.span, flat) for name, token in definitions.items()}
    on_own_lines = {
        name: token._replace(**_own_span(token.span, flat)._asdict())
        for name, token in definitions.items()
    }
    first, last = (flat.origin(line).own_line for line in (assembly.lines[0], assembly.lines[-1]))
    diagnostics = (*assembly.diagnostics, *_early_end(assembly.lines[-1], flat))
    return Assembly(
        assembly.program and _program(assembly.program, flat),
        tuple(_diagnostic(diagnostic, flat) for diagnostic in diagnostics),
        assembly.length,
        {at: (flat.origin(line).own_line, cell) for at, (line, cell) in assembly.code.items()},
        replace(assembly.symbols, definitions=on_own_lines),
        range(first, last + 1),
        {name: place for name, place in places.items() if place.file},
    )


def _early_end(last_line: int, flat: Flattened) -> list[Diagnostic]:
    """Warn of an included warrior's END, which hides whatever follows it."""
    following = (line.partition(";")[0].split() for line in flat.lines[last_line:])
    next_words = next(filter(None, following), None)
    if not flat.origin(last_line).included or not next_words:
        return []
    message = "this END ends the whole warrior, so the lines after the ;include are not read"
    return [Diagnostic(Severity.WARNING, message, Span(last_line))]


def _program(program: Program, flat: Flattened) -> Program:
    origins = [flat.origin(line) for line in program.lines]
    return replace(
        program,
        lines=tuple(origin.own_line for origin in origins),
        included={
            offset: WrittenLine(origin.included.path, origin.included_line)
            for offset, origin in enumerate(origins)
            if origin.included
        },
        as_first=program.as_first and _program(program.as_first, flat),
    )


def _diagnostic(diagnostic: Diagnostic, flat: Flattened) -> Diagnostic:
    message, span = diagnostic.message, diagnostic.span
    if diagnostic.severity is Severity.ERROR:
        message = flat.problems.get(span.line, message)
    place = _place(message, span, flat)
    return replace(
        diagnostic,
        message=message,
        span=_own_span(span, flat),
        notes=tuple(_place(note.message, note.span, flat) for note in diagnostic.notes),
        fix=None if place.file else _fix(diagnostic.fix, flat),
        second_fix=None if place.file else _fix(diagnostic.second_fix, flat),
        included=place if place.file else None,
        included_fix=_included_fix(diagnostic.second_fix or diagnostic.fix, place.file, flat),
    )


def _fix(fix: Fix | None, flat: Flattened) -> Fix | None:
    """Move a fix into the warrior's own file. A whole new line can go above the `;include`."""
    if fix is None or (flat.origin(fix.span.line).included and not fix.text.endswith("\n")):
        return None
    return fix._replace(span=fix.span._replace(line=flat.origin(fix.span.line).own_line))


def _included_fix(fix: Fix | None, file: str, flat: Flattened) -> Fix | None:
    if fix is None or not file:
        return None
    place = _place("", fix.span, flat)
    return fix._replace(span=place.span) if place.file == file else None


def _place(message: str, span: Span, flat: Flattened) -> RelatedPlace:
    origin = flat.origin(span.line)
    if origin.included:
        return RelatedPlace(message, span._replace(line=origin.included_line), origin.included.file)
    return RelatedPlace(message, span._replace(line=origin.own_line))


def _own_span(span: Span, flat: Flattened) -> Span:
    origin = flat.origin(span.line)
    if origin.included:
        return Span(origin.own_line, 1, len(flat.include_lines[origin.own_line]))
    return span._replace(line=origin.own_line)
