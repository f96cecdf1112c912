"""Read and assemble the files on a command line, with diagnostics on standard error."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from cwide.cli.shared.options import PATH, RulesChoice
from cwide.errors import CwideError, FileError
from cwide.mars.match import Match, MatchSettings, Placement
from cwide.mars.rules import other_machine
from cwide.redcode.header import read_header
from cwide.redcode.limits import SOURCE_BYTES
from cwide.redcode.program import Program, in_order
from cwide.redcode.reading import NotSourceError, decode_source, read_source
from cwide.redcode.source import AssemblyError, Source
from cwide.redcode.target import Target
from cwide.wording import printable

files_argument = click.argument("files", nargs=-1, required=True, type=PATH)


def read(path: Path) -> Source:
    """Read a warrior. `-` is standard input, whose includes are in the current folder."""
    return Source(str(path), read_text(path)).with_includes_read()


def read_text(path: Path) -> str:
    try:
        if str(path) == "-":
            data = sys.stdin.buffer.read(SOURCE_BYTES + 1)
            return decode_source(data, "standard input").text
        return read_source(path).text
    except NotSourceError as error:
        raise AssemblyError(str(error)) from error
    except CwideError as error:
        raise FileError(str(error)) from error


def assemble_all(
    sources: Sequence[Source], target: Target, count_errors: bool = False
) -> tuple[Program, ...]:
    """Assemble the sources, and show the problems of them all before any ends the command."""
    assemblies = {source: source.assemble(target) for source in sources}
    for source, assembly in assemblies.items():
        for diagnostic in assembly.diagnostics:
            click.echo(diagnostic.format(source.file), err=True)
        if count_errors and assembly.errors:
            click.echo(f"Number of errors: {len(assembly.errors)}", err=True)
    if failed := {source.file: None for source in sources if assemblies[source].errors}:
        raise AssemblyError(f"cannot assemble {', '.join(failed)}")
    return in_order(program for source in sources if (program := assemblies[source].program))


def load_match(
    files: Sequence[Path], rules: RulesChoice, placement: Placement, rounds: int | None
) -> Match:
    """Load a match. Without `rounds`, it has one round, or plays each position once."""
    sources = [read(file) for file in files]
    chosen = rules.resolve(sources[0].whole_text)
    for source in () if rules.name else sources:
        if own := other_machine(read_header(source.text), chosen):
            advice = f"is for {own.name}, but plays by the {chosen.name} rules; choose with --rules"
            click.echo(f"cwide: warning: {printable(source.file)} {advice}", err=True)
    settings = MatchSettings.asked(chosen, rounds, placement)
    return settings.match(assemble_all(sources, settings.target(len(files))), sources)
