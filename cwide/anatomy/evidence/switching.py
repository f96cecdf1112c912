"""P-switchers: warriors that run different lines after different results."""

from collections.abc import Container
from dataclasses import dataclass

from cwide.anatomy.model import LastResult, Moment
from cwide.anatomy.runs import FIRST_ROUND, Run, Subject
from cwide.mars.recording import NONE
from cwide.redcode.program import Opcode

LONGEST_STREAK = 24
"""Each result is repeated this often, since many switchers wait for several losses."""
_CHOOSING_STEPS = 400
"""By this step a switcher has made its choice, stored it, and started the chosen part."""
_MOST_FOLLOWED = 8
_BUSY_RUNS = 5
_SURVIVORS = {LastResult.LOSS: 0, LastResult.WIN: 1, LastResult.TIE: 2}
"""What p-cell 0 holds after each result of a duel."""


@dataclass(frozen=True, eq=False)
class Choice:
    """The opening of the round that follows one result, `times` times in a row."""

    result: LastResult
    times: int | None
    """This is None if the result comes once, after a row of others."""
    run: Run
    lines: frozenset[int]

    @property
    def busy_lines(self) -> set[int]:
        return set(self.run.lines[self.run["earlier_runs"] == _BUSY_RUNS].tolist()) - {NONE}


class _Rounds:
    """A player of one round's opening after another, each with the p-space that the last left."""

    def __init__(self, subject: Subject) -> None:
        self._subject, self._steps = subject, min(_CHOOSING_STEPS, subject.rules.cycles)
        self._opened: dict[Moment, tuple[Run, frozenset[int]]] = {}

    def open(self, setting: Moment) -> tuple[Run, frozenset[int]]:
        if setting not in self._opened:
            run = self._subject.run(self._steps, setting)
            self._opened[setting] = run, frozenset(run.lines.tolist()) - {NONE}
        return self._opened[setting]

    def after(self, run: Run, result: LastResult, times: int | None) -> Choice:
        pspace = (0, _SURVIVORS[result] % run.size), *run.pspace
        return Choice(result, times, *self.open(Moment(0, pspace=pspace)))

    def streak(self, run: Run, result: LastResult) -> list[Choice]:
        """Return the choice after one such result, and each later one that is a change."""
        choices: list[Choice] = []
        for times in range(1, LONGEST_STREAK + 1):
            choice = self.after(run, result, times)
            if any(choice.run is earlier.run for earlier in choices):
                break
            if not choices or choice.lines != choices[-1].lines:
                choices.append(choice)
            run = choice.run
        return choices


def find_choices(subject: Subject) -> list[Choice]:
    """Return what each result leads to, or nothing if the same lines always run."""
    if not subject.program.uses(Opcode.LDP):
        return []
    rounds = _Rounds(subject)
    first, first_lines = rounds.open(FIRST_ROUND)
    choices = [choice for result in LastResult for choice in rounds.streak(first, result)]
    distinct = list({choice.lines: choice.run for choice in choices}.values())[:_MOST_FOLLOWED]
    choices += [rounds.after(run, result, None) for run in distinct for result in LastResult]
    return choices if any(choice.lines != first_lines for choice in choices) else []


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
