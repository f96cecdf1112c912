"""Commands that move through the battle."""

from cwide.debug.breakpoints import Breakpoint, BreakpointKind
from cwide.debug.console.command import (
    Command,
    UsageError,
    first_word,
    no_arguments,
    whole_number,
)
from cwide.debug.debugger import Debugger
from cwide.debug.names import parse_warrior
from cwide.debug.stops import RunGoal, Stop


def _step(debugger: Debugger, text: str) -> Stop:
    word, rest = first_word(text)
    if word.lower() == "warrior":
        debugger.step_warrior(parse_warrior(rest, debugger.session.match) if rest else None)
    elif text.lower() == "process":
        debugger.step_process()
    else:
        debugger.step(whole_number(text or "1"))
    return debugger.finish()


def _back(debugger: Debugger, text: str) -> Stop:
    return debugger.back(whole_number(text or "1"))


def _goto(debugger: Debugger, text: str) -> Stop:
    return debugger.go_to(whole_number(text))


def _run(debugger: Debugger, text: str) -> Stop:
    if text.lower() not in ("", "match"):
        raise UsageError(f"'{text}' is not expected here")
    debugger.run(RunGoal(through_rounds=bool(text)))
    return debugger.finish()


def _until(debugger: Debugger, text: str) -> Stop:
    cursor = Breakpoint(BreakpointKind.EXECUTE, str(debugger.session.parse_range(text)))
    debugger.run_within_round(RunGoal(cursor=cursor))
    return debugger.finish()


def _round(debugger: Debugger, text: str) -> Stop:
    return debugger.go_to_round(whole_number(text, 1) - 1 if text else None)


COMMANDS = (
    Command(
        "step [N | warrior [W] | process]",
        "Execute N instructions, or go to the next turn of a warrior or of this process.",
        _step,
    ),
    Command("back [N]", "Undo N instructions.", _back),
    Command("goto STEP", "Go to any step of the round, past all breakpoints.", _goto),
    Command(
        "run [match]",
        "Go on to the next stop, or else to the end of the round or of the match.",
        _run,
    ),
    Command(
        "reverse",
        "Go back to the previous stop or the start of the round.",
        no_arguments(Debugger.reverse),
    ),
    Command("until RANGE", "Run until a process is about to execute that cell.", _until),
    Command("round [N]", "Go to the start of round N, or of the next.", _round),
    Command(
        "restart",
        "Begin the match again, and drop your edits to the core.",
        no_arguments(Debugger.restart),
    ),
)
