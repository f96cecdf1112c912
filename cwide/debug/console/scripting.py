"""Commands that run other commands, and the transcript."""

import re
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from cwide.debug.console.command import (
    Command,
    UsageError,
    first_word,
    whole_file_argument,
    whole_number,
)
from cwide.debug.console.state import ConsoleState
from cwide.debug.debugger import Debugger
from cwide.errors import CwideError, Interrupted
from cwide.files import home_folder
from cwide.redcode.reading import read_source
from cwide.wording import printable_lines

MOST_NESTED, MOST_COMMANDS = 32, 100_000
_ARGUMENT = re.compile(r"\$([1-9])(?![0-9])")
_SEPARATED = re.compile(r'(?:"[^"]*"|[^;])+')

Execute = Callable[[Debugger, str], str]


class ScriptError(CwideError):
    """One of several commands has failed."""

    def __init__(self, message: str, output: str) -> None:
        super().__init__(message)
        self.output = output
        """What those before it answered."""


def startup_file() -> Path:
    return home_folder() / "startup.txt"


class Scripts:
    def __init__(self, execute: Execute, built_in: Collection[str]) -> None:
        self._execute, self._built_in = execute, built_in

    def commands(self) -> tuple[Command, ...]:
        return (
            Command(
                "define [NAME [COMMAND; ...]]",
                "Make a macro, with $1 to $9 for its arguments; remove one; or list them.",
                self._define,
            ),
            Command("repeat N COMMAND; ...", "Run the commands N times.", self._repeat),
            Command("source FILE", "Run the commands in a file, one on each line.", self._source),
            Command("log FILE | off", "Add all commands and answers to a file.", _log),
        )

    def call(self, debugger: Debugger, name: str, text: str) -> str:
        """A `$` whose argument is not given stays, since it is also Redcode's direct mode."""
        words = dict(enumerate(text.split(), 1))
        body = _ARGUMENT.sub(lambda it: words.get(int(it[1]), it[0]), debugger.console.macros[name])
        return self._run(debugger, (("", line) for line in _SEPARATED.findall(body)))

    def run_file(self, debugger: Debugger, path: Path) -> str:
        lines = enumerate(read_source(path).text.split("\n"), 1)
        kept = ((n, line) for n, line in lines if not line.lstrip().startswith(("#", ";")))
        return self._run(debugger, ((f"{path.name}:{n}: ", line) for n, line in kept))

    def _define(self, debugger: Debugger, text: str) -> str:
        (name, body), macros = first_word(text), debugger.console.macros
        name = name.lower()
        if not name:
            return "\n".join(f"{name}: {body}" for name, body in macros.items()) or "No macros."
        if not name.isidentifier() or name in (*self._built_in, "quit", "exit"):
            raise UsageError(f"'{name}' cannot name a macro: it is a command, or not a word")
        if body:
            macros[name] = body
        elif macros.pop(name, None) is None:
            raise UsageError(f"there is no macro '{name}' to remove")
        return ""

    def _repeat(self, debugger: Debugger, text: str) -> str:
        word, body = first_word(text)
        count, lines = whole_number(word), _SEPARATED.findall(body)
        if not lines:
            raise UsageError("a command is needed")
        if count * len(lines) > MOST_COMMANDS:
            raise CwideError(f"one line may run at most {MOST_COMMANDS:,} commands")
        return self._run(debugger, (("", line) for line in lines * count))

    def _source(self, debugger: Debugger, text: str) -> str:
        return self.run_file(debugger, whole_file_argument(text))

    def _run(self, debugger: Debugger, lines: Iterable[tuple[str, str]]) -> str:
        """Each line comes with the words that place an error in it."""
        state, answers, place = debugger.console, [], ""
        if state.depth >= MOST_NESTED:
            raise CwideError(f"macros and scripts nest more than {MOST_NESTED} deep")
        state.depth, state.commands_run = state.depth + 1, state.commands_run * bool(state.depth)
        try:
            for place, line in lines:  # noqa: B007
                state.commands_run += 1
                if debugger.interrupt.is_set():
                    raise Interrupted
                if state.commands_run > MOST_COMMANDS:
                    raise CwideError(f"one line may run at most {MOST_COMMANDS:,} commands")
                answers.append(self._execute(debugger, line))
        except CwideError as error:
            output = "\n".join(filter(None, [*answers, output_before(error)]))
            raise ScriptError(f"{place if state.depth <= 2 else ''}{error}", output) from error
        finally:
            state.depth -= 1
        return "\n".join(filter(None, answers))


def output_before(error: CwideError) -> str:
    return error.output if isinstance(error, ScriptError) else ""


def _log(debugger: Debugger, text: str) -> str:
    state = debugger.console
    state.log = None if text.lower() == "off" else whole_file_argument(text)
    add_to_log(state, "")
    return f"Logging to {state.log}" if state.log else "Not logging."


def add_to_log(state: ConsoleState, text: str) -> None:
    if path := state.log:
        try:
            with path.open("a", encoding="utf-8") as file:
                file.write(printable_lines(text))
        except OSError as error:
            state.log = None
            raise CwideError(f"cannot write {path}: {error.strerror}") from error
