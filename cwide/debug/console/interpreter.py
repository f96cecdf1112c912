"""Read a line, run its command, and word the answer."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from cwide.debug.console import changing, moving, showing, stopping
from cwide.debug.console.command import Command, UsageError, first_word
from cwide.debug.debugger import Debugger
from cwide.debug.reports.dump import FORMATS
from cwide.debug.stops import Stop
from cwide.errors import CwideError

LONGEST_LINE = 65536
_BETWEEN_WORDS = re.compile(r"[^\w.]+")
_ARGUMENTS = """\
An ADDRESS is a number, a label, pc, or an expression.
    w2.loop is the second warrior's label.
A RANGE is ADDRESS or FIRST:LAST.
W is a warrior's name, or its number from 1.
A CONDITION may use step, round, warrior, process, processes,
    pc, address, labels, the fields a and b of the cell
    concerned, and those of others: ptr.b, cell4021.a."""


def _help(text: str) -> str:
    if text:
        command = _find(text)
        return f"{command.usage}\n    {command.help}\n{_ARGUMENTS}"
    usages = "\n".join(command.usage for command in COMMANDS.values())
    return f"{usages}\n\n{_ARGUMENTS}"


COMMANDS = {
    command.name: command
    for command in (
        *moving.COMMANDS,
        *stopping.COMMANDS,
        *showing.COMMANDS,
        *changing.COMMANDS,
        Command(
            "help [COMMAND]", "List the commands, or describe one.", lambda _, text: _help(text)
        ),
    )
}


def _find(word: str) -> Command:
    """By name or by a beginning of it; the earlier in the table wins, so `s` is `step`."""
    word = word.lower()
    if name := word if word in COMMANDS else next((n for n in COMMANDS if n.startswith(word)), ""):
        return COMMANDS[name]
    near = get_close_matches(word[:20], COMMANDS, 1)
    hint = f"did you mean '{near[0]}'?" if near else "'help' lists them"
    raise CwideError(f"there is no command '{word}'; {hint}")


def execute(debugger: Debugger, line: str) -> str:
    if len(line) > LONGEST_LINE:
        raise CwideError(f"a command may have at most {LONGEST_LINE:,} characters")
    word, rest = first_word(line)
    if not word:
        return ""
    command = _find(word)
    if command.name != "help":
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
    text = session.match.machine.text(int(round.cells[turn.address]))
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
        if "RANGE" in usage or "ADDRESS" in usage:
            choices += [label for label in labels if "." not in label or "." in word]
    else:
        choices = []
    return [choice for choice in choices if choice.lower().startswith(word.lower())]


def last_word(line: str) -> str:
    """The part of `line` that `completions` would finish."""
    return _BETWEEN_WORDS.split(line)[-1]
