"""The console's prompt."""

import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial

import click

from cwide.debug.console.interpreter import answer, completions, last_word, start_up
from cwide.debug.console.scripting import output_before
from cwide.debug.debugger import Debugger
from cwide.errors import CwideError
from cwide.wording import printable_lines


def interact(debugger: Debugger, lines: Iterable[str] | None = None) -> None:
    """Take commands until `quit` or the end of input."""
    click.echo(f"{debugger.stop}. Type 'help' for the commands, and 'quit' to leave.")
    report_answer(debugger, start_up)
    if lines is None:
        lines = _typed(debugger) if sys.stdin.isatty() else sys.stdin
    for line in lines:
        if line.strip().lower() in ("quit", "exit"):
            return
        with _ctrl_c_sets(debugger.interrupt):
            report_answer(debugger, partial(answer, line=line))


def show_answer(debugger: Debugger, command: Callable[[Debugger], str]) -> None:
    """An error is raised after what was answered before it."""
    text = ""
    try:
        text = command(debugger)
    except CwideError as error:
        text = output_before(error)
        raise
    finally:
        click.echo(printable_lines(text), nl=bool(text))


def report_answer(debugger: Debugger, command: Callable[[Debugger], str]) -> None:
    try:
        show_answer(debugger, command)
    except CwideError as error:
        click.echo(f"error: {printable_lines(error)}", err=True)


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
    from prompt_toolkit.filters import Condition
    from prompt_toolkit.key_binding import KeyBindings

    class WordCompleter(Completer):
        def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
            line = document.text_before_cursor
            for word in completions(line, debugger.session.labels()):
                yield Completion(word, -len(last_word(line)))

    keys, stepping = KeyBindings(), Condition(lambda: debugger.console.single_stepping)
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
