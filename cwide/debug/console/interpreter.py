"""Read a line, run its command, and word the answer."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from cwide.debug.console import changing, moving, searching, showing, stopping
from cwide.debug.console.command import Command, UsageError, first_word, no_arguments
from cwide.debug.console.scripting import Scripts, add_to_log, output_before, startup_file
from cwide.debug.debugger import Debugger
from cwide.debug.reports.dump import FORMATS
from cwide.debug.stops import Stop
from cwide.errors import CwideError
from cwide.mars.machines import machine_for

LONGEST_LINE = 65536
_BETWEEN_WORDS = re.compile(r"[^\w.]+")
_ARGUMENTS = {
    "ADDRESS|RANGE|EXPRESSION": """\
An ADDRESS is a number, a label, an EQU, pc, or an expression.
    w2.loop is the second warrior's label, and loop.copy
    the copy of its line that was last run or read.""",
    "RANGE": "A RANGE is ADDRESS or FIRST:LAST.",
    r"\bW\b": "W is a warrior's name, or its number from 1.",
    "CONDITION|EXPRESSION": """\
A CONDITION may use step, round, warrior, process, processes,
    pc, address, labels, the fields a and b of the cell
    concerned, and those of others: ptr.b, cell4021.a.
    p5 and w2.p5 are p-cells.""",
}
"""Each note, by what a usage must hold to need it."""


def _help(text: str) -> str:
    if text:
        command = _find(text)
        notes = [note for needs, note in _ARGUMENTS.items() if re.search(needs, command.usage)]
        return "\n".join([command.usage, f"    {command.help}", *notes])
    usages = [command.usage for command in COMMANDS.values()]
    return "\n".join([*usages, "", *_ARGUMENTS.values()])


def _single_step(debugger: Debugger) -> Stop:
    debugger.console.single_stepping = True
    debugger.step()
    return debugger.finish()


COMMANDS: dict[str, Command] = {}
_SCRIPTS = Scripts(lambda debugger, line: execute(debugger, line), COMMANDS)
COMMANDS |= {
    command.name: command
    for command in (
        *moving.COMMANDS,
        *stopping.COMMANDS,
        *showing.COMMANDS,
        *changing.COMMANDS,
        Command(
            "help [COMMAND]", "List the commands, or describe one.", lambda _, text: _help(text)
        ),
        *searching.COMMANDS,
        *_SCRIPTS.commands(),
        Command(
            "ss",
            "Execute an instruction, and another for each empty line, until Esc or `run`.",
            no_arguments(_single_step),
        ),
    )
}
_WITHOUT_BATTLE = ("help", "define", "repeat", "source", "log")


def _find(word: str) -> Command:
    """By name or by a beginning of it; the earlier in the table wins, so `s` is `step`."""
    word = word.lower()
    if name := word if word in COMMANDS else next((n for n in COMMANDS if n.startswith(word)), ""):
        return COMMANDS[name]
    near = get_close_matches(word[:20], COMMANDS, 1)
    hint = f"did you mean '{near[0]}'?" if near else "'help' lists them"
    raise CwideError(f"there is no command '{word}'; {hint}")


def answer(debugger: Debugger, line: str) -> str:
    """Execute a line that the player gave, and add it to any transcript."""
    state = debugger.console
    line = line.strip() or ("step" if state.single_stepping else "")
    add_to_log(state, line and f"> {line}\n")
    try:
        text = execute(debugger, line)
    except CwideError as error:
        add_to_log(state, f"{output_before(error)}\nerror: {error}\n".lstrip())
        raise
    add_to_log(state, text and f"{text}\n")
    return text


def start_up(debugger: Debugger) -> str:
    """Run the player's start-up file, if there is one and it has not been run."""
    started, debugger.console.started = debugger.console.started, True
    wanted = not started and startup_file().is_file()
    return _SCRIPTS.run_file(debugger, startup_file()) if wanted else ""


def execute(debugger: Debugger, line: str) -> str:
    if len(line) > LONGEST_LINE:
        raise CwideError(f"a command may have at most {LONGEST_LINE:,} characters")
    word, rest = first_word(line)
    if not word:
        return ""
    if word.lower() in debugger.console.macros:
        return _SCRIPTS.call(debugger, word.lower(), rest)
    command = _find(word)
    if command.name not in _WITHOUT_BATTLE:
        debugger.current()
    try:
        result = command.run(debugger, rest)
    except UsageError as error:
        raise CwideError(f"{error}\nusage: {command.usage}") from error
    return result if isinstance(result, str) else _report(debugger, result)


def _report(debugger: Debugger, stop: Stop) -> str:
    session = debugger.session
    round, turn = session.round, session.round.turn
    if turn is None:
        return f"{stop}\n{showing.post_mortems(debugger)}".rstrip()
    text = machine_for(session.match.rules).text(int(round.cells[turn.address]))
    line = session.match.line_of(int(round.stamps["origin"][turn.address]))
    return f"{stop}\n{turn.address:7}  {text:24}{line or ''}".rstrip()


def completions(line: str, labels: Iterable[str]) -> list[str]:
    """The words that could finish the last word of `line`."""
    *before, word = _BETWEEN_WORDS.split(line.lstrip())
    name = before[0].lower() if before else "help"
    if name == "help":
        choices = list(COMMANDS)
    elif name == "dump" and len(before) == 1:
        choices = [*FORMATS, "trace"]
    elif name in COMMANDS:
        usage = COMMANDS[name].usage
        choices = re.findall(r"\b[a-z]+\b", usage)[1:]
        if "RANGE" in usage or "ADDRESS" in usage or "EXPRESSION" in usage:
            choices += [label for label in labels if _is_offered(label, word)]
    else:
        choices = []
    return [choice for choice in choices if choice.lower().startswith(word.lower())]


def _is_offered(label: str, typed: str) -> bool:
    """Names with dots are offered after a dot, and a label's copies once it is typed in full."""
    return "." not in label or "." in typed or label == f"{typed}.copy"


def last_word(line: str) -> str:
    """The part of `line` that `completions` would finish."""
    return _BETWEEN_WORDS.split(line)[-1]
