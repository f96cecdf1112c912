"""Measure each group of lines, and so make it a `Part`."""

import numpy as np

from cwide.anatomy.evidence.copies import boot_distance
from cwide.anatomy.evidence.papers import copy_distance, processes_in_step
from cwide.anatomy.evidence.sweeps import COMPARISONS, ZERO_TESTS, speed
from cwide.anatomy.groups import Group
from cwide.anatomy.model import Kind, Moment, Part
from cwide.anatomy.ownership import Owners
from cwide.anatomy.runs import Run
from cwide.anatomy.self_hits import Hits
from cwide.anatomy.timeline import PartTimeline, Touch
from cwide.mars.recording import NONE
from cwide.redcode.program import Opcode

_TOUCH_OF_OPCODE = np.zeros(len(Opcode) + 1, np.uint8)
_TOUCH_OF_OPCODE[[Opcode.MOV, Opcode.DJN]] = Touch.WROTE
_TOUCH_OF_OPCODE[[*COMPARISONS, *ZERO_TESTS]] = Touch.TESTED
_COMPARES = np.zeros(len(Opcode) + 1, np.bool_)
_COMPARES[list(COMPARISONS)] = True


def start_of(group: Group) -> Moment | None:
    """A working part starts with its loop, and not with the lines that only launch it."""
    if group.loop:
        return group.run.moment(group.first_work)
    run = group.run
    firsts = [run.first_runs[line][0] for line in group.lines if line in run.first_runs]
    firsts = [step for step in firsts if run.opcode(step) != Opcode.DAT]
    return run.moment(min(firsts)) if firsts else None


def make_part(group: Group, lines: list[int], hits: Hits) -> Part:
    run, first = group.run, group.first_work if group.loop else None
    step_size = processes = points = None
    if group.imp:
        step_size, points = int(run.distance(group.imp.stride, 0)), group.imp.points
    elif group.kind is Kind.PAPER and first:
        step_size = copy_distance(run, int(run.lines[first]))
        processes = processes_in_step(run, first)
    elif group.sweeps:
        step_size = next((sweep.stride for sweep in group.sweeps if sweep.stride), None)
    return Part(
        group.kind,
        tuple(lines),
        start_of(group),
        strategies=group.strategies,
        boot=boot_distance(run, first) if first else None,
        step_size=step_size,
        speed=speed(run, group.sweeps, group.loop) if group.sweeps else None,
        processes=processes,
        points=points,
        one_shot=group.find is not None and not group.find.scans_on,
        self_hit=hits.own,
        friendly_hit=hits.friendly,
    )


def _give_strays_to_paper(parts: np.ndarray, groups: list[Group], run: Run) -> None:
    """Count late steps in the opening for the paper, whose processes stray there by chance."""
    working = [group for group in groups if group.loop and group.run.setting == run.setting]
    if paper := next((group for group in working if group.kind is Kind.PAPER), None):
        later = parts[max(group.first_work for group in working) :]
        openings = [index for index, group in enumerate(groups) if not group.loop]
        later[np.isin(later, openings)] = groups.index(paper)


def make_timeline(run: Run, groups: list[Group], owners: Owners) -> PartTimeline:
    """A step that runs a DAT, or no part's line, counts for the part that its process left."""
    part_of_line = np.full(run.size + 1, NONE, np.int16)
    for index, group in enumerate(groups):
        part_of_line[owners.lines_of(group)] = index
    parts, opcodes = part_of_line[run.lines], np.ascontiguousarray(run["opcode"])
    _give_strays_to_paper(parts, groups, run)
    strays = np.flatnonzero((parts == NONE) | (opcodes == Opcode.DAT.value))
    parts[strays] = parts[run["before"][strays]]
    addresses, processes, targets = (run[column].copy() for column in ("address", "processes", "b"))
    compared = np.where(_COMPARES[opcodes], run["a"], NONE).astype(np.int32)
    touches = _TOUCH_OF_OPCODE[opcodes]
    return PartTimeline(
        run.size, len(groups), parts, run.lines, addresses, processes, targets, touches, compared
    )
