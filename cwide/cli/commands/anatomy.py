"""`cwide anatomy FILE...`"""

from pathlib import Path

import click

from cwide.anatomy.examine import examine
from cwide.anatomy.export import Examined, to_json, to_text
from cwide.anatomy.page import to_html
from cwide.cli.shared.loading import assemble_all, files_argument, read
from cwide.cli.shared.options import RulesChoice, rules_options
from cwide.errors import CwideError
from cwide.mars.rules import named_by_header
from cwide.redcode.header import read_header
from cwide.redcode.source import Source
from cwide.writing import check_export, write_export

_FORMATS = {".json": to_json, ".html": to_html}


@click.command("anatomy")
@files_argument
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Export as JSON, or as an HTML page with the picture of each run.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
@rules_options
def command(
    files: tuple[Path, ...], output: Path | None, as_json: bool, rules: RulesChoice
) -> None:
    """Say what each warrior is made of, and warn of parts that do not work."""
    check_export(output, files)
    if output and output.suffix.lower() not in _FORMATS:
        raise CwideError(f"{output} must end in {' or '.join(_FORMATS)}")
    sources = [read(file) for file in files]
    warriors = [_examined(source, sources[0], rules) for source in sources]
    click.echo(to_json(warriors) if as_json else to_text(warriors), nl=False)
    if output:
        write_export(output, _FORMATS[output.suffix.lower()](warriors).encode(), files)


def _examined(source: Source, first: Source, choice: RulesChoice) -> Examined:
    """Each warrior runs alone, so one that names its hill is examined under that hill's rules."""
    names_hill = named_by_header(read_header(source.whole_text))
    rules = choice.resolve((source if names_hill else first).whole_text)
    (program,) = assemble_all([source], rules.target(warriors=2))
    return Examined(source, examine(program, rules))
