"""`cwide asm FILE...`"""

from pathlib import Path

import click

from cwide.cli.shared.loading import assemble_all, files_argument, read
from cwide.cli.shared.options import RulesChoice, rules_options
from cwide.errors import CwideError
from cwide.redcode.language.submission import portable_source
from cwide.redcode.listing import load_file


@click.command("asm")
@files_argument
@click.option("--flatten", is_flag=True, help="Print the source with its includes put in place.")
@rules_options
def command(files: tuple[Path, ...], flatten: bool, rules: RulesChoice) -> None:
    """Print each warrior's load file, or what is wrong with it."""
    if flatten and len(files) > 1:
        raise CwideError("--flatten takes one file")
    sources = [read(file) for file in files]
    target = rules.resolve(sources[0].whole_text).target()
    programs = assemble_all(sources, target)
    if flatten:
        click.echo(portable_source(sources[0], target), nl=False)
    else:
        click.echo("\n\n".join("\n".join(load_file(program, target)) for program in programs))
