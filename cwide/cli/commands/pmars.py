"""`cwide pmars` and `cwide-pmars`: for scripts that were written for pMARS."""

import os
import secrets
import sys
import zlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import click

from cwide.cli.pmars import output as pmars_output
from cwide.cli.pmars.batch import serve
from cwide.cli.pmars.flags import PmarsFlags, StandardInput, parse_flags
from cwide.cli.shared.exit_codes import report
from cwide.cli.shared.loading import assemble_all
from cwide.errors import CwideError, FileError
from cwide.mars.match import MAX_ROUNDS, Match, MatchSettings, Placement
from cwide.mars.rules import MAX_WARRIORS, Rules, require_range
from cwide.redcode.assembler.expressions import compile_expression
from cwide.redcode.source import AssemblyError, Source
from cwide.redcode.target import Dialect
from cwide.wording import printable_lines

_VERSION, _VERSION_QUERY, _NO_ANSWER = 94, 1000, 255
_USAGE = """\
usage: cwide-pmars [options] FILE [FILE...]      (- is standard input)
  -r N  rounds [1]          -F N  position of warrior 2   -b  no listings
  -s N  core size [8000]    -f    fixed series            -k  KotH's result format
  -c N  cycles [80000]      -P    all positions           -o  sort results by score
  -p N  processes [8000]    -R N  read limit              -8  ICWS'88 only
  -l N  length [100]        -W N  write limit             -A  only assemble
  -d N  distance [length]   -= F  score formula           -e  open the console
  -S N  p-space size        -@ F  parameter file          -Q N  exit with a result
   or: cwide-pmars --batch      answers each line of standard input as one such command"""


@click.command("pmars", context_settings={"ignore_unknown_options": True}, add_help_option=False)
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def command(arguments: tuple[str, ...]) -> int:
    """Play a match with the options, output and exit codes of pMARS."""
    if arguments == ("--batch",):
        return serve(partial(_run, input=StandardInput(available=False)))
    return _run(list(arguments))


def main() -> int:
    return report(lambda: command.main(prog_name="cwide-pmars", standalone_mode=False))


def _run(arguments: list[str], input: StandardInput | None = None) -> int:
    if arguments in (["-h"], ["--help"]):
        click.echo(_USAGE)
        return 0
    flags = parse_flags(arguments, input)
    if flags.ignored:
        ignored = ", ".join(dict.fromkeys(flags.ignored))
        click.echo(f"cwide: ignoring {ignored}, since this command has no display", err=True)
    query = flags.numbers.get("Q")
    if query is not None and query > _VERSION_QUERY:
        raise CwideError(f"the query -Q {query} is not supported")
    if not flags.files and query == _VERSION_QUERY:
        return _VERSION
    if not 1 <= len(flags.files) <= MAX_WARRIORS:
        raise CwideError(f"name from 1 to {MAX_WARRIORS} warriors\n{_USAGE}")
    try:
        scores = _play(flags)
    except (AssemblyError, FileError) as error:
        if query is None:
            raise
        click.echo(f"cwide: {printable_lines(error)}", err=True)
        scores = []
    return _answer(query, scores or [0] * len(flags.files), "o" in flags.switches)


def _play(flags: PmarsFlags) -> list[int]:
    """Play the match, and return the scores if any round is played."""
    rules, switches = _rules(flags), flags.switches
    placement, points = _placement(flags, rules), _points(flags)
    settings = MatchSettings.asked(rules, flags.numbers.get("r"), placement)
    sources, target = _sources(flags), replace(settings.target(len(flags.files)), as_pmars=True)
    programs = assemble_all(sources, target, count_errors=True)
    plays = settings.rounds != 0 and "A" not in switches
    match = settings.match(programs, sources) if plays else None
    for program in () if "b" in switches else programs:
        lines = pmars_output.load_file if "A" in switches else pmars_output.listing
        click.echo("\n".join(lines(program, target)))
    if match is None:
        return []
    if "e" in switches:
        flags.input.require()
        _console(match, flags)
        return []
    from cwide.cli.shared.progress import play_visibly

    result = play_visibly(match, None, points, quiet=not sys.stderr.isatty())
    scores = [standing.score for standing in result.warriors]
    usual = pmars_output.results(result, programs, _order(scores, "o" in switches))
    click.echo("\n".join(pmars_output.koth_results(result) if "k" in switches else usual))
    return scores


def _order(scores: list[int], by_score: bool) -> list[int]:
    return sorted(range(len(scores)), key=lambda warrior: -scores[warrior] if by_score else 0)


def _rules(flags: PmarsFlags) -> Rules:
    given, usual = flags.numbers.get, Rules()
    for letter in "RW":
        if given(letter) and given("s", usual.core_size) % flags.numbers[letter]:
            raise CwideError(f"the limit of -{letter} must divide the size of the core")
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


def _placement(flags: PmarsFlags, rules: Rules) -> Placement:
    fixed, word, by_checksum = flags.numbers.get("F"), flags.seed_word, "f" in flags.switches
    if by_checksum and (fixed is not None or word):
        raise CwideError("-F and -f exclude each other")
    if fixed is not None:
        require_range("the fixed position", fixed, rules.distance, MAX_ROUNDS)
    seed = zlib.crc32(os.fsencode(word)) if word else secrets.randbits(32)
    return Placement(
        seed if fixed is None and not by_checksum else None, fixed, None, "P" in flags.switches
    )


def _points(flags: PmarsFlags) -> Callable[[int, int], int]:
    """Evaluate the score formula beforehand, so that a faulty one does not cost a match."""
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
        if file == "-":
            sources.append(Source("<stdin>", flags.input.warrior(last)))
        else:
            sources.append(Source(file, flags.input.file(file)))
    return sources


def _console(match: Match, flags: PmarsFlags) -> None:
    from cwide.cli.shared.debugging import debugger_of
    from cwide.cli.shared.terminal import interact

    interact(debugger_of(match), flags.input.unread)


def _answer(query: int | None, scores: list[int], by_score: bool) -> int:
    """`-Q n` asks for the score on the n-th line of results, and `-Q 100+n` whose line that is."""
    if query is None:
        return 0
    answers = {_VERSION_QUERY: _VERSION}
    for place, warrior in enumerate(_order(scores, by_score), 1):
        answers |= {place: scores[warrior] % 256, 100 + place: warrior + 1}
    return answers.get(query, _NO_ANSWER)
