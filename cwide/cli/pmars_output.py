"""Listings and results, laid out as pMARS does."""

from collections.abc import Iterator, Sequence

from cwide.mars.results import Result
from cwide.redcode.listing import signed
from cwide.redcode.program import Program
from cwide.redcode.target import Dialect, Target


def listing(program: Program, target: Target) -> Iterator[str]:
    of_1988 = target.dialect is Dialect.ICWS88
    yield f'Program "{program.name}" (length {len(program.instructions)}) by "{program.author}"'
    yield ""
    starts_inside = 0 <= program.start < len(program.instructions)
    if starts_inside and not of_1988:
        yield "       ORG      START"
    for offset, (opcode, modifier, a_mode, a, b_mode, b) in enumerate(program.instructions):
        name = opcode.name if of_1988 or modifier is None else f"{opcode.name}.{modifier.name}"
        operands = f"{a_mode.sign}{signed(a, target):6}, {b_mode.sign}{signed(b, target):6}"
        label = "START" if offset == program.start else ""
        yield f"{label:7}{name:7}{operands}     "
    if starts_inside and of_1988:
        yield "       END      START"
    yield ""


def results(result: Result, programs: Sequence[Program], order: Sequence[int]) -> Iterator[str]:
    for warrior in order:
        standing = result.warriors[warrior]
        yield f"{standing.name} by {programs[warrior].author} scores {standing.score}"
        if len(order) > 2:
            yield f"  Results: {' '.join(map(str, standing.survivals))} {standing.losses}"
    if len(order) == 2:
        first = result.warriors[order[0]]
        yield f"Results: {first.wins} {first.losses} {first.ties}"


def koth_results(result: Result) -> Iterator[str]:
    for standing in result.warriors:
        numbers = (
            standing.survivals
            if len(standing.survivals) == 2
            else (standing.score, *standing.survivals, standing.losses)
        )
        yield " ".join(map(str, numbers))
