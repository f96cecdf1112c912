"""What a warrior's assembly says about one of the files that it includes."""

from dataclasses import replace

from cwide.redcode.assembler.assembly import Assembly
from cwide.redcode.assembler.diagnostics import RelatedPlace
from cwide.redcode.source import Source

_ELSEWHERE = 0
"""The line number of whatever was written in another file."""


def seen_from(file: str, warrior: Source, assembly: Assembly) -> Assembly:
    """Return the assembly with its lines counted in `file`, as the editor of that file needs."""

    def turned(place: RelatedPlace) -> RelatedPlace:
        return place._replace(file="" if place.file == file else place.file or warrior.file)

    diagnostics = tuple(
        replace(
            problem,
            span=problem.included.span,
            notes=tuple(map(turned, problem.notes)),
            fix=problem.included_fix,
            included=None,
            included_fix=None,
        )
        for problem in assembly.diagnostics
        if problem.included and problem.included.file == file
    )
    definitions, elsewhere = {}, {}
    for name, token in assembly.symbols.definitions.items():
        place = turned(assembly.included_names.get(name) or RelatedPlace(name, token.span))
        if place.file:
            elsewhere[name] = place
            definitions[name] = token._replace(line=_ELSEWHERE)
        else:
            definitions[name] = token._replace(**place.span._asdict())
    program = assembly.program
    lines = dict.fromkeys(assembly.code, _ELSEWHERE)
    if program:
        program = replace(program, lines=warrior.lines_in(file, program), included={})
        lines = dict(enumerate(program.lines))
    return Assembly(
        program,
        diagnostics,
        assembly.length,
        {offset: (lines[offset], cell) for offset, (_, cell) in assembly.code.items()},
        replace(assembly.symbols, definitions=definitions),
        included_names=elsewhere,
    )
