"""The console's prompt."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import click

from cwide.cli.shared.progress import on_ctrl_c
from cwide.debug.console.interpreter import Console, completions, last_word
from cwide.debug.debugger import Debugger
from cwide.errors import CwideError
from cwide.wording import printable_lines


def interact(debugger: Debugger, lines: Iterable[str] | None = None, start_up: bool = True) -> None:
    """Take commands until `quit` or the end of input."""
    click.echo(f"{debugger.stop}. Type 'help' for the commands, and 'quit' to leave.")
    console = open_console(debugger, start_up)
    if lines is None:
        lines = _typed(console) if sys.stdin.isatty() else sys.stdin
    for line in () if console.has_quit else lines:
        # Ctrl+C stops a run between two steps, and the session goes on.
        with on_ctrl_c(lambda *_: debugger.interrupt.set()), _errors_reported():
            console.answer(line)
        debugger.interrupt.clear()
        if console.has_quit:
            break


def open_console(debugger: Debugger, start_up: bool) -> Console:
    console = Console(debugger, lambda text: click.echo(printable_lines(text)))
    if start_up:
        with _errors_reported():
            console.start_up()
    return console


@contextmanager
def _errors_reported() -> Iterator[None]:
    try:
        yield
    except CwideError as error:
        click.echo(f"error: {printable_lines(error)}", err=True)


def _typed(console: Console) -> Iterator[str]:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.completion import CompleteEvent, Completer, Completion
    from prompt_toolkit.document import Document
    from prompt_toolkit.filters import Condition
    from prompt_toolkit.key_binding import KeyBindings

    class WordCompleter(Completer):
        def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
            line = document.text_before_cursor
            for word in completions(line, console.debugger.session.labels()):
                yield Completion(word, -len(last_word(line)))

    keys, stepping = KeyBindings(), Condition(lambda: console.single_stepping)
    keys.add("escape", filter=stepping, eager=True)(lambda event: event.app.exit(result="run"))
    prompt = PromptSession[str](
        "(cwide) ", completer=WordCompleter(), complete_while_typing=False, key_bindings=keys
    )
    while True:
        try:
            yield prompt.prompt()
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
