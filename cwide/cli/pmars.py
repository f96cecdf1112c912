"""`cwide pmars` and `cwide-pmars`: for scripts that were written for pMARS."""

import secrets
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import click

from cwide.cli.exit_codes import report
from cwide.cli.loading import assemble_all, read
from cwide.cli.pmars_flags import PmarsFlags, parse_flags
from cwide.errors import CwideError
from cwide.mars.match import Match, MatchSettings, Placement
from cwide.mars.rules import MAX_WARRIORS, Rules
from cwide.redcode.assembler.expressions import compile_expression
from cwide.redcode.listing import load_file
from cwide.redcode.source import Source
from cwide.redcode.target import Dialect

_VERSION, _VERSION_QUERY, _NO_ANSWER = 94, 1000, 255
_USAGE = """\
usage: cwide-pmars [options] FILE [FILE...]      (- is standard input)
  -r N  rounds [1]          -F N  position of warrior 2   -b  no listings
  -s N  core size [8000]    -f    fixed series            -k  KotH's result format
  -c N  cycles [80000]      -P    all positions           -o  sort results by score
  -p N  processes [8000]    -R N  read limit              -8  ICWS'88 only
  -l N  length [100]        -W N  write limit             -A  only assemble
  -d N  distance [length]   -= F  score formula           -e  open the console
  -S N  p-space size        -@ F  parameter file          -Q N  exit with a result"""


@click.command("pmars", context_settings={"ignore_unknown_options": True}, add_help_option=False)
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def command(arguments: tuple[str, ...]) -> int:
    """pMARS's options, output and exit codes."""
    return _run(list(arguments))


def main() -> int:
    return report(lambda: command.main(sys.argv[1:], "cwide-pmars", standalone_mode=False))


def _run(arguments: list[str]) -> int:
    if arguments in (["-h"], ["--help"]):
        click.echo(_USAGE)
        return 0
    flags = parse_flags(arguments)
    query, switches = flags.numbers.get("Q"), flags.switches
    if query is not None and query > _VERSION_QUERY:
        raise CwideError(f"the query -Q {query} is not supported")
    if not flags.files and query == _VERSION_QUERY:
        return _VERSION
    if not 1 <= len(flags.files) <= MAX_WARRIORS:
        raise CwideError(f"name from 1 to {MAX_WARRIORS} warriors\n{_USAGE}")
    rules, placement, points = _rules(flags), _placement(flags), _points(flags)
    settings = MatchSettings.asked(rules, flags.numbers.get("r"), placement)
    sources, target = _sources(flags), settings.target(len(flags.files))
    programs = assemble_all(sources, target)
    if "A" in switches:
        click.echo("\n\n".join("\n".join(load_file(program, target)) for program in programs))
        return _answer(query, [], [])

    from cwide.cli import pmars_output

    match = None if settings.rounds == 0 else settings.match(programs, sources)
    for program in () if "b" in switches else programs:
        click.echo("\n".join(pmars_output.listing(program, target)))
    if match is None:
        return _answer(query, [], [])
    if "e" in switches:
        _console(match, flags)
        return 0

    from cwide.cli.progress import play_visibly

    result = play_visibly(match, None, points)
    scores, order = [standing.score for standing in result.warriors], list(range(len(programs)))
    if "o" in switches:
        order.sort(key=lambda warrior: -scores[warrior])
    usual = pmars_output.results(result, programs, order)
    click.echo("\n".join(pmars_output.koth_results(result) if "k" in switches else usual))
    return _answer(query, scores, order)


def _rules(flags: PmarsFlags) -> Rules:
    given, usual = flags.numbers.get, Rules()
    return Rules(
        dialect=Dialect.ICWS88 if "8" in flags.switches else Dialect.ICWS94,
        core_size=given("s", usual.core_size),
        cycles=given("c", usual.cycles),
        processes=given("p", usual.processes),
        length=given("l", usual.length),
        distance=given("d") or given("l", usual.length),
        pspace=given("S", 0),
        read_limit=given("R", 0),
        write_limit=given("W", 0),
    )


def _placement(flags: PmarsFlags) -> Placement:
    fixed, by_checksum = flags.numbers.get("F") or None, "f" in flags.switches
    if fixed is not None and by_checksum:
        raise CwideError("-F and -f exclude each other")
    seed = secrets.randbits(32) if fixed is None and not by_checksum else None
    return Placement(seed, fixed, all_positions="P" in flags.switches)


def _points(flags: PmarsFlags) -> Callable[[int, int], int]:
    """Worked out beforehand, so that a faulty formula does not cost a match."""
    warriors = len(flags.files)
    try:
        formula = compile_expression((flags.formula or "(W*W-1)/S").upper())
        points = [formula.evaluate({"W": warriors, "S": s + 1}) for s in range(warriors)]
    except CwideError as error:
        raise CwideError(f"in the score formula, {error}") from error
    return lambda _, survivors: points[survivors - 1]


def _sources(flags: PmarsFlags) -> list[Source]:
    sources = []
    for index, file in enumerate(flags.files):
        last = "e" in flags.switches and "-" not in flags.files[index + 1 :]
        piped = file == "-"
        sources.append(
            Source("<stdin>", flags.input.warrior(last))
            if piped
            else replace(read(Path(file)), file=file)
        )
    return sources


def _console(match: Match, flags: PmarsFlags) -> None:
    from cwide.cli.debugging import debugger_of
    from cwide.cli.terminal import interact

    interact(debugger_of(match), flags.input.unread)


def _answer(query: int | None, scores: list[int], order: list[int]) -> int:
    """`-Q n` asks for the score on the n-th line of results, and `-Q 100+n` whose line that is."""
    if query is None:
        return 0
    answers = {_VERSION_QUERY: _VERSION}
    for place, warrior in enumerate(order, 1):
        answers |= {place: scores[warrior] % 256, 100 + place: warrior + 1}
    return answers.get(query, _NO_ANSWER)
