"""Commands that move through the battle."""

from cwide.debug.breakpoints import Breakpoint, Kind
from cwide.debug.console.command import Command, Context, first_word, no_arguments, whole_number
from cwide.debug.stops import Goal, Stop


def _step(context: Context, text: str) -> Stop:
    session, (word, rest) = context.session, first_word(text)
    turn = session.round.turn
    if turn and word.lower() == "warrior":
        return session.run(Goal(warrior=context.warrior(rest) if rest else turn.warrior))
    if turn and text.lower() == "process":
        return session.run(Goal(process=turn.process))
    count = whole_number(text or "1") if turn else 0
    return session.run(Goal(step=session.round.step + count)) if count else session.here()


def _back(context: Context, text: str) -> Stop:
    return context.session.go_to(context.session.round.step - whole_number(text or "1"))


def _goto(context: Context, text: str) -> Stop:
    return context.session.go_to(whole_number(text))


def _run(context: Context) -> Stop:
    session = context.session
    if session.round.turn is None and session.has_next_round:
        session.go_to_round(session.number + 1)
    return session.run(Goal())


def _until(context: Context, text: str) -> Stop:
    return context.session.run(Goal(cursor=Breakpoint(Kind.EXECUTE, str(context.range(text)))))


def _round(context: Context, text: str) -> Stop:
    session = context.session
    return session.go_to_round(whole_number(text, 1) - 1 if text else session.number + 1)


COMMANDS = (
    Command(
        "step [N | warrior [W] | process]",
        "Execute N instructions, or go to the next turn of a warrior or of this process.",
        _step,
    ),
    Command("back [N]", "Undo N instructions.", _back),
    Command("goto STEP", "Go to any step of the round, past all breakpoints.", _goto),
    Command("run", "Go on to the next stop or the end of the round.", no_arguments(_run)),
    Command(
        "reverse",
        "Go back to the previous stop or the start of the round.",
        no_arguments(lambda context: context.session.reverse()),
    ),
    Command("until RANGE", "Run until a process is about to execute there.", _until),
    Command("round [N]", "Go to the start of round N, or of the next.", _round),
    Command(
        "restart",
        "Begin the match again, without edits.",
        no_arguments(lambda context: context.session.restart()),
    ),
)
