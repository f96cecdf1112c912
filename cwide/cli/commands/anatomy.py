"""`cwide anatomy FILE...`"""

from pathlib import Path

import click

from cwide.anatomy.examine import strategies_of
from cwide.anatomy.export import Tagged, tags_to_json, tags_to_text, to_text
from cwide.arena.anatomy_request import AnatomyRequest, RuledSource
from cwide.cli.shared.arena_running import Running
from cwide.cli.shared.loading import assemble_all, files_argument, read
from cwide.cli.shared.options import RulesChoice, file_option, json_option, rules_options
from cwide.errors import CwideError
from cwide.mars.rules import Rules, named_by_header
from cwide.redcode.header import read_header
from cwide.redcode.source import Source


@click.command("anatomy")
@files_argument
@file_option(
    "-o", "--output", help="Export as JSON, or as an HTML page with the picture of each run."
)
@json_option
@click.option(
    "--strategies", "only_tags", is_flag=True, help="Print only each warrior's strategies."
)
@rules_options
def command(
    files: tuple[Path, ...], output: Path | None, as_json: bool, only_tags: bool, rules: RulesChoice
) -> None:
    """Say what each warrior is made of, and warn of parts that do not work."""
    if only_tags and output:
        raise CwideError("--strategies only prints, so it cannot be given with -o")
    sources = [read(file) for file in files]
    warriors = tuple(RuledSource(one, _rules_for(one, sources[0], rules)) for one in sources)
    programs = [assemble_all([one.source], one.rules.target(warriors=2))[0] for one in warriors]
    if only_tags:
        tagged = [
            Tagged(warrior.source, program, strategies_of(program, warrior.rules))
            for warrior, program in zip(warriors, programs, strict=True)
        ]
        click.echo(tags_to_json(tagged) if as_json else tags_to_text(tagged), nl=False)
        return
    request, running = AnatomyRequest(warriors=warriors, export=output), Running(1, as_json=as_json)
    examined = running.run(request, "anatomy94")
    running.report(request, examined, lambda result: click.echo(to_text(result), nl=False))


def _rules_for(source: Source, first: Source, choice: RulesChoice) -> Rules:
    """Choose a warrior's rules. Each runs alone, so one that names its hill gets that hill's."""
    names_hill = named_by_header(read_header(source.whole_text))
    return choice.resolve((source if names_hill else first).whole_text)
