"""Commands that print values, once or after every move."""

from cwide.debug.console.command import Command, whole_number
from cwide.debug.debugger import Debugger
from cwide.debug.displays import Reader, read_all, split_values


def _print(debugger: Debugger, text: str) -> str:
    reader = Reader(debugger.session)
    return "\n".join(row.value for part in split_values(text) for row in reader.evaluate(part))


def _display(debugger: Debugger, text: str) -> str:
    numbers = debugger.display(text) if text else list(debugger.displays)
    readings = read_all(debugger.session, {number: debugger.displays[number] for number in numbers})
    lines = (
        f"Display {number}: {first.name}"
        + (f" ({first.value})" if first.failed else f" is {first.value}")
        for number, (first, *_) in readings.items()
    )
    return "\n".join(lines) or "Nothing is displayed."


def _undisplay(debugger: Debugger, text: str) -> str:
    every = text.lower() in ("", "all")
    debugger.undisplay(list(debugger.displays) if every else map(whole_number, split_values(text)))
    return ""


def displayed(debugger: Debugger) -> str:
    """Return the lines that follow each move."""
    readings = read_all(debugger.session, debugger.displays)
    return "\n".join(str(row) for rows in readings.values() for row in rows)


COMMANDS = (
    Command(
        "print EXPRESSION, ...",
        "Print each value on a line of its own. [ADDRESS] is that cell's instruction.",
        _print,
    ),
    Command(
        "display [EXPRESSION | [ADDRESS] | RANGE], ...",
        "Print these values at every stop, and in the Watch panel. With none, list the displays.",
        _display,
    ),
    Command("undisplay [N]", "Remove display N, or all of them.", _undisplay),
)
