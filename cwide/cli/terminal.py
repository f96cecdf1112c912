"""The console's prompt."""

import signal
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import click

from cwide.debug.console.interpreter import completions, execute, last_word
from cwide.debug.debugger import Debugger
from cwide.errors import CwideError
from cwide.wording import printable_lines


def interact(debugger: Debugger, lines: Iterable[str] | None = None) -> None:
    """Take commands until `quit` or the end of input."""
    click.echo(f"{debugger.stop}. Type 'help' for the commands, and 'quit' to leave.")
    if lines is None:
        lines = _typed(debugger) if sys.stdin.isatty() else sys.stdin
    for line in lines:
        if line.strip().lower() in ("quit", "exit"):
            return
        try:
            with _ctrl_c_sets(debugger.interrupt):
                text = execute(debugger, line)
        except CwideError as error:
            click.echo(f"error: {printable_lines(error)}", err=True)
        else:
            click.echo(printable_lines(text), nl=bool(text))


@contextmanager
def _ctrl_c_sets(interrupt: threading.Event) -> Iterator[None]:
    """So that a run stops between instructions, and the session can go on."""
    before = signal.signal(signal.SIGINT, lambda *_: interrupt.set())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
        interrupt.clear()


def _typed(debugger: Debugger) -> Iterator[str]:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.completion import CompleteEvent, Completer, Completion
    from prompt_toolkit.document import Document

    class WordCompleter(Completer):
        def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
            line = document.text_before_cursor
            for word in completions(line, debugger.session.labels()):
                yield Completion(word, -len(last_word(line)))

    prompt = PromptSession[str]("(cwide) ", completer=WordCompleter(), complete_while_typing=False)
    while True:
        try:
            yield prompt.prompt()
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
