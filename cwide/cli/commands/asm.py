"""`cwide asm FILE...`"""

from pathlib import Path

import click

from cwide.cli.shared.loading import assemble_all, files_argument, read
from cwide.cli.shared.options import RulesChoice, rules_options
from cwide.redcode.listing import load_file


@click.command("asm")
@files_argument
@rules_options
def command(files: tuple[Path, ...], rules: RulesChoice) -> None:
    """Print each warrior's load file, or what is wrong with it."""
    sources = [read(file) for file in files]
    target = rules.resolve(sources[0].text).target()
    listings = ("\n".join(load_file(program, target)) for program in assemble_all(sources, target))
    click.echo("\n\n".join(listings))
