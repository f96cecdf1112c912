"""Read a line, run its command, and word the answer."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from typing import Any

from cwide.debug.console import (
    changing,
    displaying,
    moving,
    scripting,
    searching,
    showing,
    stopping,
)
from cwide.debug.console.command import Command, UsageError, first_word, no_arguments
from cwide.debug.console.scripting import ScriptRunner, startup_file
from cwide.debug.debugger import Debugger
from cwide.debug.names import COPY
from cwide.debug.reports.dump import FORMATS
from cwide.debug.stops import Stop
from cwide.errors import CwideError

LONGEST_LINE = 65536
_BETWEEN_WORDS = re.compile(r"[^\w.]+")
_ARGUMENTS = {
    "ADDRESS|RANGE|EXPRESSION": """\
An ADDRESS is a number, a label, an EQU, pc, or an expression.
    w2.loop is the second warrior's label, and loop.copy
    the copy of its line that was last run or read.
    loop.live is the cell in use, which follows a boot.""",
    "RANGE": "A RANGE is ADDRESS or FIRST:LAST.",
    r"\bW\b": "W is a warrior's name, or its number from 1.",
    "CONDITION|EXPRESSION": """\
A CONDITION may use step, round, warrior, process, processes,
    pc, address, labels, the fields a and b of the cell
    concerned, and those of others: ptr.b, cell4021.a.
    p5 and w2.p5 are p-cells. If an EQU is called step,
    now.step is the battle's and w1.step the EQU.""",
}
"""The notes for `help`, each keyed by a pattern that finds the usages which need it."""


def _help(text: str) -> str:
    if text:
        command = _find(text)
        notes = [note for needs, note in _ARGUMENTS.items() if re.search(needs, command.usage)]
        return "\n".join([command.usage, f"    {command.help}", *notes])
    usages = [command.usage for command in COMMANDS.values()]
    return "\n".join([*usages, "", *_ARGUMENTS.values()])


class Console(ScriptRunner):
    """The console's side of a session: its macros, its transcript and its mode."""

    single_stepping = False
    """While this is set, an empty line executes an instruction."""

    def start_up(self) -> None:
        if startup_file().is_file():
            self.run_file(startup_file())

    def answer(self, line: str) -> None:
        """Execute a line that the player gave, and add it to any transcript."""
        line, self.has_quit = line.strip() or ("step" if self.single_stepping else ""), False
        self._add_to_log(line and f"> {line}\n")
        try:
            self.execute(line)
        except CwideError as error:
            self._add_to_log(f"error: {error}\n")
            raise

    def execute(self, line: str) -> None:
        if len(line) > LONGEST_LINE:
            raise CwideError(f"a command may have at most {LONGEST_LINE:,} characters")
        word, rest = first_word(line)
        if word.lower() in self.macros:
            self.call(word.lower(), rest)
        elif word:
            self._perform(_find("quit" if word.lower() == "exit" else word), rest)

    def single_step(self) -> Stop:
        self.debugger.step()
        self.single_stepping = True
        return self.debugger.finish()

    def _perform(self, command: Command[Any], text: str) -> None:
        if command.name == "run":
            self.single_stepping = False
        if command not in _OWN_COMMANDS:
            self.debugger.current()
        try:
            result = command.run(self if command in _OWN_COMMANDS else self.debugger, text)
        except UsageError as error:
            raise CwideError(f"{error}\nusage: {command.usage}") from error
        if isinstance(result, str):
            self.say(result)
        else:
            self.say(_report(self.debugger, result))
            self.say(displaying.displayed(self.debugger))


_OWN_COMMANDS: tuple[Command[Console], ...] = (
    Command("help [COMMAND]", "List the commands, or describe one.", lambda _, text: _help(text)),
    *scripting.COMMANDS,
    Command(
        "ss",
        "Execute an instruction, and another for each empty line, until Esc or `run`.",
        no_arguments(Console.single_step),
    ),
)
_GROUPS: tuple[Iterable[Command[Any]], ...] = (
    *(module.COMMANDS for module in (moving, stopping, showing, changing, displaying, searching)),
    _OWN_COMMANDS,
)
COMMANDS = Console.built_in = {command.name: command for group in _GROUPS for command in group}


def _find(word: str) -> Command[Any]:
    """Find a command by a beginning of its name. The earlier one wins, so `s` is `step`."""
    word = word.lower()
    if name := word if word in COMMANDS else next((n for n in COMMANDS if n.startswith(word)), ""):
        return COMMANDS[name]
    near = get_close_matches(word[:20], COMMANDS, 1)
    hint = f"did you mean '{near[0]}'?" if near else "'help' lists them"
    raise CwideError(f"there is no command '{word}'; {hint}")


def _report(debugger: Debugger, stop: Stop) -> str:
    session = debugger.session
    round, turn = session.round, session.round.turn
    if turn is None:
        return f"{stop}\n{showing.post_mortems(debugger)}".rstrip()
    text = session.machine.text(int(round.cells[turn.address]))
    line = session.match.line_of(int(round.stamps["origin"][turn.address]))
    return f"{stop}\n{turn.address:7}  {text:24}{line or ''}".rstrip()


def completions(line: str, labels: Collection[str]) -> list[str]:
    """Return the words that could finish the last word of `line`."""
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
            names = [*labels, *(f"{label}.live" for label in labels if not COPY.fullmatch(label))]
            choices += [name for name in names if _is_offered(name, word)]
    else:
        choices = []
    return [choice for choice in choices if choice.lower().startswith(word.lower())]


def _is_offered(label: str, typed: str) -> bool:
    """Names with dots are offered after a dot, and a label's copies once it is typed in full."""
    return "." not in label or "." in typed or label == f"{typed}.copy"


def last_word(line: str) -> str:
    """Return the part of `line` that `completions` would finish."""
    return _BETWEEN_WORDS.split(line)[-1]
