"""Commands that run other commands, and the transcript."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from cwide.debug.console.command import (
    Command,
    UsageError,
    first_word,
    no_arguments,
    whole_file_argument,
    whole_number,
)
from cwide.debug.debugger import Debugger
from cwide.errors import CwideError, FileError, Interrupted
from cwide.files import home_folder
from cwide.redcode.reading import read_source
from cwide.wording import printable_lines
from cwide.writing import check_export

MOST_NESTED, MOST_COMMANDS = 32, 100_000
_ARGUMENT = re.compile(r"\$([1-9])(?![0-9])")
_SEPARATED = re.compile(r'(?:"[^"]*"|[^;])+')


def startup_file() -> Path:
    return home_folder() / "startup.txt"


class ScriptRunner(ABC):
    """A runner of macros, loops and scripts. Answers go to `show` at once, so none pile up."""

    built_in: Collection[str]

    def __init__(self, debugger: Debugger, show: Callable[[str], object]) -> None:
        self.debugger, self._show = debugger, show
        self.macros: dict[str, str] = {}
        self.has_quit = False
        self._depth = 0
        """The number of macros, loops and scripts in progress."""
        self._commands_run = 0
        """The number of commands that they have run for the line that was typed."""

    @abstractmethod
    def execute(self, line: str) -> None: ...

    def say(self, text: str) -> None:
        if text:
            self._show(text)
            self._add_to_log(f"{text}\n")

    def call(self, name: str, text: str) -> None:
        """Run a macro. A `$` with no argument stays, since it is also Redcode's direct mode."""
        words = dict(enumerate(text.split(), 1))
        body = _ARGUMENT.sub(lambda sign: words.get(int(sign[1]), sign[0]), self.macros[name])
        self._run(("", line) for line in _SEPARATED.findall(body))

    def run_file(self, path: Path) -> str:
        lines = enumerate(read_source(path).text.split("\n"), 1)
        self.debugger.scripts.add(path.absolute())
        kept = ((n, line) for n, line in lines if not line.lstrip().startswith(("#", ";")))
        return self._run((f"{path.name}:{n}: ", line) for n, line in kept)

    def define(self, text: str) -> str:
        (name, body), macros = first_word(text), self.macros
        name = name.lower()
        if not name:
            return "\n".join(f"{name}: {body}" for name, body in macros.items()) or "No macros."
        if not name.isidentifier() or name in (*self.built_in, "exit"):
            raise UsageError(f"'{name}' cannot name a macro: it is a command, or not a word")
        if body:
            macros[name] = body
        elif macros.pop(name, None) is None:
            raise UsageError(f"there is no macro '{name}' to remove")
        return ""

    def repeat(self, text: str) -> str:
        word, body = first_word(text)
        count, lines = whole_number(word), _SEPARATED.findall(body)
        if not lines:
            raise UsageError("a command is needed")
        if count * len(lines) > MOST_COMMANDS:
            raise CwideError(f"one line may run at most {MOST_COMMANDS:,} commands")
        return self._run(("", line) for line in lines * count)

    def log(self, text: str) -> str:
        path = None if text.lower() == "off" else whole_file_argument(text)
        check_export(path, set(self.debugger.inputs) - {self.debugger.log})
        self.debugger.log = path
        self._add_to_log("")
        return f"Logging to {path}" if path else "Not logging."

    def quit(self) -> str:
        self.has_quit = True
        return ""

    def _run(self, lines: Iterable[tuple[str, str]]) -> str:
        """Run lines, each of which comes with the words that tell where an error in it is."""
        if self._depth >= MOST_NESTED:
            raise CwideError(f"macros and scripts nest more than {MOST_NESTED} deep")
        if not self._depth:
            self._commands_run = 0
        self._depth, place = self._depth + 1, ""
        try:
            for place, line in lines:  # noqa: B007
                self._commands_run += 1
                if self.debugger.interrupt.is_set():
                    raise Interrupted
                if self._commands_run > MOST_COMMANDS:
                    raise CwideError(f"one line may run at most {MOST_COMMANDS:,} commands")
                self.execute(line)
                if self.has_quit:
                    break
        except CwideError as error:
            kind = FileError if isinstance(error, FileError) else CwideError
            raise kind(f"{place if self._depth <= 2 else ''}{error}") from error
        finally:
            self._depth -= 1
        return ""

    def _add_to_log(self, text: str) -> None:
        if path := self.debugger.log:
            try:
                with path.open("a", encoding="utf-8") as file:
                    file.write(printable_lines(text))
            except OSError as error:
                self.debugger.log = None
                raise FileError(f"cannot write {path}: {error.strerror}") from error


COMMANDS: tuple[Command[ScriptRunner], ...] = (
    Command(
        "define [NAME [COMMAND; ...]]",
        "Make a macro, with $1 to $9 for its arguments; remove one; or list them.",
        ScriptRunner.define,
    ),
    Command("repeat N COMMAND; ...", "Run the commands N times.", ScriptRunner.repeat),
    Command(
        "source FILE",
        "Run the commands in a file, one on each line.",
        lambda runner, text: runner.run_file(whole_file_argument(text)),
    ),
    Command("log FILE | off", "Add all commands and answers to a file.", ScriptRunner.log),
    Command(
        "quit",
        "End any script and, in a terminal, leave cwide.",
        no_arguments(ScriptRunner.quit),
    ),
)
