"""Listings and results, laid out as pMARS does."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from cwide.redcode.listing import signed
from cwide.redcode.program import Program
from cwide.redcode.target import Dialect, Target

if TYPE_CHECKING:  # The module loads NumPy, which assembling need not wait for.
    from cwide.mars.results import Result

_INDENT = " " * 7


def listing(program: Program, target: Target) -> Iterator[str]:
    of_1988 = target.dialect is Dialect.ICWS88
    yield f'Program "{program.name}" (length {len(program.instructions)}) by "{program.author}"'
    yield ""
    starts_inside = 0 <= program.start < len(program.instructions)
    if starts_inside and not of_1988:
        yield "       ORG      START"
    for offset, line in enumerate(_instructions(program, target)):
        yield ("START  " if offset == program.start else _INDENT) + line
    if starts_inside and of_1988:
        yield "       END      START"
    yield ""


def load_file(program: Program, target: Target) -> Iterator[str]:
    yield f"{_INDENT}ORG     {program.start:6}"
    yield from (_INDENT + line for line in _instructions(program, target))
    if program.pin is not None:
        yield f"{_INDENT}PIN     {program.pin:6}"
    yield f"{_INDENT}END"


def _instructions(program: Program, target: Target) -> Iterator[str]:
    """List the instructions. A T marks where the debugger would stop."""
    bare = target.dialect is Dialect.ICWS88
    for offset, (opcode, modifier, a_mode, a, b_mode, b) in enumerate(program.instructions):
        name = opcode.name if bare or modifier is None else f"{opcode.name}.{modifier.name}"
        operands = f"{a_mode.sign}{signed(a, target):6}, {b_mode.sign}{signed(b, target):6}"
        yield f"{name:7}{operands}    {'T' if offset in program.stops else ' '}"


def results(result: "Result", programs: Sequence[Program], order: Sequence[int]) -> Iterator[str]:
    for warrior in order:
        standing = result.warriors[warrior]
        yield f"{standing.name} by {programs[warrior].author} scores {standing.score}"
        if len(order) > 2:
            yield f"  Results: {' '.join(map(str, standing.survivals))} {standing.losses}"
    if len(order) == 2:
        first = result.warriors[order[0]]
        yield f"Results: {first.wins} {first.losses} {first.ties}"


def koth_results(result: "Result") -> Iterator[str]:
    for standing in result.warriors:
        numbers = (
            standing.survivals
            if len(standing.survivals) == 2
            else (standing.score, *standing.survivals, standing.losses)
        )
        yield " ".join(map(str, numbers))
