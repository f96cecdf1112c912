"""From the files on a command line to programs, with diagnostics on standard error."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from cwide.cli.exit_codes import Failure, Status
from cwide.cli.options import RulesChoice
from cwide.errors import CwideError
from cwide.mars.match import Match, Placement
from cwide.mars.rules import other_machine
from cwide.redcode.assembler.assemble import assemble
from cwide.redcode.header import read_header
from cwide.redcode.limits import SOURCE_BYTES
from cwide.redcode.program import Program
from cwide.redcode.reading import SourceError, decode_source, read_source
from cwide.redcode.target import Target

files_argument = click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))


def read(path: Path) -> str:
    """`-` is standard input."""
    try:
        if str(path) == "-":
            data = sys.stdin.buffer.read(SOURCE_BYTES + 1)
            return decode_source(data, "standard input").text
        return read_source(path).text
    except CwideError as error:
        status = Status.ASSEMBLY if isinstance(error, SourceError) else Status.FILE
        raise Failure(str(error), status) from error


def assemble_all(sources: Sequence[tuple[str, str]], target: Target) -> tuple[Program, ...]:
    """`sources` are names and texts. Every one's problems are shown before any ends the command."""
    programs, failed = {}, []
    for name, text in dict.fromkeys(sources):
        assembly = assemble(text, target)
        for diagnostic in assembly.diagnostics:
            click.echo(diagnostic.format(name), err=True)
        if assembly.program:
            programs[name, text] = assembly.program
        else:
            failed.append(name)
    if failed:
        raise Failure(f"cannot assemble {', '.join(dict.fromkeys(failed))}", Status.ASSEMBLY)
    return tuple(programs[source] for source in sources)


def assemble_or_fail(name: str, text: str, target: Target) -> Program:
    return assemble_all([(name, text)], target)[0]


def load_match(
    files: Sequence[Path], choice: RulesChoice, placement: Placement, rounds: int | None
) -> tuple[Match, list[tuple[str, str]]]:
    """Without `rounds`, one round is played, or each position once."""
    sources = [(str(file), read(file)) for file in files]
    rules = choice.resolve(sources[0][1])
    for name, text in () if choice.name else sources:
        if own := other_machine(read_header(text), rules):
            advice = f"is for {own.name}, and plays by {rules.name}; --rules chooses"
            click.echo(f"cwide: warning: {name} {advice}", err=True)
    whole = rounds is None and placement.all_positions
    rounds = rules.seatings if whole else rounds or 1
    programs = assemble_all(sources, rules.target(len(files), rounds))
    match = Match(programs, rules, rounds, placement)
    return Match(programs, rules, 2 * match.positions, placement) if whole else match, sources
