"""What the editor shows of the battle, on the text as it is now."""

import numpy as np

from cwide.debug.breakpoints import BreakpointKind
from cwide.debug.frame import Frame
from cwide.debug.snapshot import Snapshot, running_order
from cwide.mars.recording import Trap
from cwide.redcode.line_map import follow
from cwide.redcode.source import Source, SourceLine
from cwide.ui.editor.marks import SourceMarks
from cwide.ui.theme import Theme


def marks_for(source: Source, frame: Frame, selected: int | None, theme: Theme) -> SourceMarks:
    def here(line: SourceLine | None) -> int | None:
        return follow(line, source.text) if line and line.source.file == source.file else None

    breakpoints = {
        number: point.enabled
        for point in frame.breakpoints
        if point.kind is BreakpointKind.LINE and (number := here(point.line))
    }
    watchpoints = {
        number: point.enabled
        for point in frame.breakpoints
        if point.watches and (number := here(point.line))
    }
    snapshot = frame.snapshot
    if snapshot is None or not snapshot.match.source_of(source.file):
        return SourceMarks(breakpoints=breakpoints, watchpoints=watchpoints)
    match, turn = snapshot.match, snapshot.turn
    counts: dict[int, int] = {}
    for origin in np.flatnonzero(snapshot.executions).tolist():
        if number := here(match.line_of(origin)):
            counts[number] = counts.get(number, 0) + int(snapshot.executions[origin])
    for origin in np.flatnonzero(snapshot.trapped_origins & Trap.EXECUTE.value).tolist():
        warrior, offset = match.split_origin(origin)
        if offset in match.programs[warrior].stops and (number := here(match.line_of(origin))):
            breakpoints[number] = True
    readable = turn and (frame.explanation or not frame.running)
    number = here(snapshot.line(turn.address)) if turn and readable else None
    running = (number, theme.warrior(turn.warrior)) if turn and number else None
    chosen = snapshot.line(selected) if selected is not None and selected < snapshot.size else None
    waiting = _waiting(snapshot, source.file).items()
    return SourceMarks(
        running=running,
        selected=here(chosen),
        breakpoints=breakpoints,
        watchpoints=watchpoints,
        processes={number: order for line, order in waiting if (number := here(line))},
        counts=counts,
    )


def _waiting(snapshot: Snapshot, file: str) -> dict[SourceLine, str]:
    """The places in their queue of the processes that are about to run their own lines."""
    match, found = snapshot.match, dict[SourceLine, str]()
    for warrior, queue in enumerate(snapshot.queues):
        source = match.sources[warrior]
        if source.file == file:
            offsets = snapshot.stamps["origin"][queue.addresses] - match.first_origins[warrior]
            numbers = np.array([*match.programs[warrior].lines, 0])
            lines = numbers[np.clip(offsets, -1, len(numbers) - 1)]
            for number in np.unique(lines[lines > 0]).tolist():
                line, order = SourceLine(source, number), np.flatnonzero(lines == number) + 1
                found[line] = f"{found.get(line, '')} {running_order(order)}".strip()
    return found
