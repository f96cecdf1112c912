"""Give each remaining line to a part: the opening, the launchers, the attacks and the data."""

from collections.abc import Iterable, Sequence
from itertools import groupby

import numpy as np

from cwide.anatomy.evidence.copies import boot_distance, boots, writes_unused_cells
from cwide.anatomy.evidence.data import data_lines
from cwide.anatomy.evidence.flow import Flow
from cwide.anatomy.evidence.probes import LEAST_PROBES
from cwide.anatomy.evidence.switching import choosing_lines
from cwide.anatomy.groups import Group
from cwide.anatomy.model import Kind
from cwide.anatomy.runs import FIRST_ROUND, Run, Steps
from cwide.anatomy.survey import Branch, Survey
from cwide.redcode.program import Instruction, Mode, Modifier, Opcode

LEAST_DECOY = 5
"""Fewer unused lines in a row than this are not called a decoy."""
_BESIDE = 60
"""A cell this near to booted code is part of the boot, even if it is never used in a run alone."""
_EMPTY = Instruction(Opcode.DAT, Modifier.F, Mode.DIRECT, 0, Mode.DIRECT, 0)
_MOVING_MODES = (
    Mode.A_PREDECREMENT,
    Mode.A_POSTINCREMENT,
    Mode.B_PREDECREMENT,
    Mode.B_POSTINCREMENT,
)


class Owners:
    """The groups of a survey, completed, and the one group that each line belongs to."""

    def __init__(self, survey: Survey, answers: Sequence[Run]) -> None:
        self._code = survey.subject.code
        self.groups = list(survey.groups)
        self.of: dict[int, Group] = {}
        for group in self.groups:
            self._give(group, group.loop)
        for group in self.groups:
            self._give(group, group.lines)
        for branch in survey.branches.values():
            self._add_opening(branch, switches=bool(survey.choices))
        for group in survey.groups:
            if group.find:
                self._add_leading_lines(group.find.run, Flow(group.find.run), attacker=group)
        self._add_data()
        self._add_answers(answers)
        self._add_loaded_decoy(survey.branches[FIRST_ROUND].run)

    def lines_of(self, group: Group) -> list[int]:
        return sorted(line for line, owner in self.of.items() if owner is group)

    def _give(self, group: Group, lines: Iterable[int]) -> None:
        for line in lines:
            self.of.setdefault(line, group)

    def _only(self, kind: Kind) -> Group | None:
        return next((group for group in self.groups if group.kind is kind), None)

    def _add_to_only(self, kind: Kind, run: Run, lines: Iterable[int]) -> None:
        """Add the free ones of these lines to the one part of this kind, which may be new."""
        if free := {line for line in lines if line >= 0 and line not in self.of}:
            if (group := self._only(kind)) is None:
                self.groups.append(group := Group(run, set(), [kind]))
            group.lines |= free
            self._give(group, free)

    def _meant_lines(self, run: Run) -> dict[int, Steps]:
        """Leave out the lines that first run once a paper's processes stray all over the core."""
        groups = [group for group in self.groups if group.run is run and group.loop]
        if not any(group.kind is Kind.PAPER for group in groups):
            return run.first_runs
        settled = max(group.first_work for group in groups)
        return {line: steps for line, steps in run.first_runs.items() if steps[0] <= settled}

    def _add_opening(self, branch: Branch, switches: bool) -> None:
        run = branch.run
        if len(branch.tests) >= LEAST_PROBES:
            first, last = branch.tests[0].step, branch.tests[-1].step
            if last < run.steps and run.opcode(last + 1) == Opcode.JMP:
                last += 1  # This line is the way out when nothing is found.
            scanning = run.lines[first : last + 1].tolist()
            uses_pspace = (Opcode.LDP, Opcode.STP)
            once = [line for line in scanning if branch.flow.runs.get(line) == 1]
            once = [line for line in once if self._code[line].opcode not in uses_pspace]
            self._add_to_only(Kind.QUICKSCAN, run, once)
        if switches:
            working = {line for line, owner in self.of.items() if owner.kind is not Kind.SWITCHER}
            self._add_to_only(Kind.SWITCHER, run, choosing_lines(run, working))
        self._add_copying_lines(branch)
        for group in branch.groups:
            if not group.kinds:
                self._add_idle_loop(group, branch.flow)
        self._add_leading_lines(run, branch.flow)

    def _add_copying_lines(self, branch: Branch) -> None:
        run = branch.run
        starts = [group.first_work for group in branch.groups if group.run is run]
        opening_ends = max(starts, default=run.steps)
        copies = run["b"][run.copying_steps[run.copying_steps <= opening_ends]]
        for line, steps in self._meant_lines(run).items():
            in_opening = steps[steps <= opening_ends]
            if boots(run, in_opening if len(in_opening) else steps):
                self._add_to_only(Kind.BOOT, run, [line])
            elif steps[-1] <= opening_ends and writes_unused_cells(run, steps, len(self._code)):
                beside_copy = (run.distance(copies, run["b"][steps[0]]) <= _BESIDE).any()
                self._add_to_only(Kind.BOOT if beside_copy else Kind.DECOY, run, [line])

    def _add_idle_loop(self, group: Group, flow: Flow) -> None:
        """Add a loop that does no work to the part that it serves, or make it a part of its own."""
        fed = [
            line
            for line in flow.onward(group.lines)
            if group.lines.intersection(flow.feeders(line))
        ]
        served = [self.of[line] for line in (*sorted(group.lines), *fed) if line in self.of]
        if served:
            imps = (owner for owner in served if owner.kind is Kind.IMP)
            self._give(next(imps, served[0]), group.lines)
        elif not any(line in self.of for line in flow.onward(group.lines)):
            cells = [self._code[line] for line in group.lines]
            only_jumps = all(cell.opcode is not Opcode.MOV for cell in cells)
            guards = only_jumps and any(cell.b_mode in _MOVING_MODES for cell in cells)
            group.kinds = [Kind.GATE if guards else Kind.LOOP]
            self.groups.append(group)
            self._give(group, group.lines)

    def _add_leading_lines(self, run: Run, flow: Flow, attacker: Group | None = None) -> None:
        """Give each free line that runs to the part that it leads to, or else to the one before."""
        owners = dict(self.of)
        for line, steps in self._meant_lines(run).items():
            if line in owners or self._code[line].opcode is Opcode.DAT:
                continue
            before = self.of.get(int(run.lines[run["before"][steps[0]]]))
            ahead = next((other for other in flow.onward([line]) if other in owners), None)
            owner = before if ahead is None else owners[ahead]
            if before and before.kind is Kind.SCANNER and not flow.is_busy(line):
                owner = before
            elif owner and owner.kind is not Kind.IMP and _jumps_to_copy(run, steps, ahead):
                owner = self._only(Kind.BOOT) or owner
            if owner := owner or attacker:
                self._give(owner, [line])

    def _add_data(self) -> None:
        """Give each data line to its user. Papers and boots come last, as they copy everything."""
        for group in sorted(self.groups, key=lambda group: not group.sweeps):
            copies = group.kind in (Kind.PAPER, Kind.BOOT)
            runs = [group.run, group.find.run] if group.find else [group.run]
            for run in runs:
                for line in self.lines_of(group):
                    if line in run.first_runs:
                        self._give(group, data_lines(run, run.first_runs[line], copies))
            self._give(group, group.data)

    def _add_answers(self, answers: Sequence[Run]) -> None:
        """Give the quickscan its decoder and its attack, which run only after a find."""
        quickscan = self._only(Kind.QUICKSCAN)
        if quickscan is None:
            return
        for run in answers:
            lines, firsts = np.unique(run.lines[1:], return_index=True)
            for line, first in zip(lines.tolist(), firsts.tolist(), strict=True):
                if line >= 0 and line not in self.of and self._code[line].opcode is not Opcode.DAT:
                    self._give(quickscan, [line])
                    self._give(quickscan, data_lines(run, np.array([first + 1])))
        # The tests that do not fire skip these jumps.
        tests = [line for line in self.lines_of(quickscan) if line in quickscan.run.first_runs]
        self._give(quickscan, (line + 1 for line in tests if line + 2 in tests))

    def _add_loaded_decoy(self, run: Run) -> None:
        def is_unused(line: int) -> bool:
            return line not in self.of and self._code[line] != _EMPTY

        for unused, lines in groupby(range(len(self._code)), is_unused):
            row = list(lines)
            if unused and len(row) >= LEAST_DECOY:
                self._add_to_only(Kind.DECOY, run, row)


def _jumps_to_copy(run: Run, steps: Steps, ahead: int | None) -> bool:
    """Tell whether a line runs where it was loaded, and the line that it leads to does not."""
    is_copy = ahead is not None and boot_distance(run, run.first_runs[ahead][0]) is not None
    return is_copy and boot_distance(run, steps[0]) is None
