"""`cwide anatomy FILE...`"""

from pathlib import Path

import click

from cwide.anatomy.examine import examine
from cwide.anatomy.export import Examined, to_json, to_text
from cwide.cli.shared.loading import assemble_all, files_argument, read
from cwide.cli.shared.options import RulesChoice, rules_options
from cwide.mars.rules import named_by_header
from cwide.redcode.header import read_header


@click.command("anatomy")
@files_argument
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
@rules_options
def command(files: tuple[Path, ...], as_json: bool, rules: RulesChoice) -> None:
    """Say what each warrior is made of, and warn of parts that do not work."""
    sources = [read(file) for file in files]
    warriors = []
    for source in sources:
        names_rules = named_by_header(read_header(source.text))
        chosen = rules.resolve((source if names_rules else sources[0]).text)
        (program,) = assemble_all([source], chosen.target(warriors=2))
        warriors.append(Examined(source, examine(program, chosen)))
    click.echo(to_json(warriors) if as_json else to_text(warriors), nl=False)
