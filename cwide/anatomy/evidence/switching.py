"""P-switchers: warriors that run different lines after different results."""

from collections.abc import Container
from dataclasses import dataclass

from cwide.anatomy.model import Moment, Result
from cwide.anatomy.runs import FIRST_ROUND, Run, Subject
from cwide.redcode.program import Opcode

LONGEST_STREAK = 24
"""Each result is repeated this often, since many switchers wait for several losses."""
_CHOOSING_STEPS = 400
"""By this step a switcher has made its choice, stored it, and started the chosen part."""
_MOST_FOLLOWED = 8
_SURVIVORS = {Result.LOSS: 0, Result.WIN: 1, Result.TIE: 2}
"""What p-cell 0 holds after each result of a duel."""


@dataclass(frozen=True)
class Choice:
    """The lines that run once a result has come `times` times in a row."""

    result: Result
    times: int | None
    """None if the result comes once, after a row of others."""
    setting: Moment
    lines: frozenset[int]


def _lines_run(run: Run) -> frozenset[int]:
    return frozenset(run.lines.tolist())


def _next_setting(subject: Subject, run: Run, result: Result) -> Moment:
    return Moment(0, pspace=((0, _SURVIVORS[result] % subject.size), *run.pspace))


def _choose(subject: Subject, setting: Moment) -> Run:
    return subject.run(min(_CHOOSING_STEPS, subject.rules.cycles), setting)


def _streak(subject: Subject, first: Run, result: Result) -> list[Choice]:
    """Return the choice after one such result, and each later one that differs from the last."""
    choices, run, seen = list[Choice](), first, set[Moment]()
    for times in range(1, LONGEST_STREAK + 1):
        setting = _next_setting(subject, run, result)
        if setting in seen:
            break
        seen.add(setting)
        run = _choose(subject, setting)
        if not choices or _lines_run(run) != choices[-1].lines:
            choices.append(Choice(result, times, setting, _lines_run(run)))
    return choices


def find_choices(subject: Subject) -> list[Choice]:
    """Return what each result leads to, or nothing if the same lines always run."""
    if not subject.program.uses(Opcode.LDP):
        return []
    first = _choose(subject, FIRST_ROUND)
    choices = [choice for result in Result for choice in _streak(subject, first, result)]
    for choice in choices[:_MOST_FOLLOWED]:
        run = _choose(subject, choice.setting)
        for result in Result:
            setting = _next_setting(subject, run, result)
            choices.append(Choice(result, None, setting, _lines_run(_choose(subject, setting))))
    return choices if len({_lines_run(first), *(choice.lines for choice in choices)}) > 1 else []


def choosing_lines(run: Run, working: Container[int]) -> list[int]:
    """Return the lines from the first use of p-space until a part is launched or at work."""
    opening = run.log[1 : _CHOOSING_STEPS + 1][["line", "opcode", "copies"]].tolist()
    lines, choosing = [], False
    for line, opcode, copies in opening:
        if opcode in (Opcode.LDP, Opcode.STP):
            choosing = True
        elif copies or opcode == Opcode.SPL or line in working:
            choosing = False
        if choosing:
            lines.append(line)
    return lines
