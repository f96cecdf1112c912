"""What the editor shows of the battle, on the text as it is now."""

import numpy as np

from cwide.debug.breakpoints import Kind
from cwide.debug.frame import Frame
from cwide.debug.setup import SourceLine, SourceText
from cwide.debug.snapshot import Snapshot, running_order
from cwide.redcode.line_map import follow
from cwide.ui.editor.marks import Marks
from cwide.ui.theme import Theme


def marks_for(source: SourceText, frame: Frame, selected: int | None, theme: Theme) -> Marks:
    def here(line: SourceLine | None) -> int | None:
        return follow(line, source.text) if line and line.source.file == source.file else None

    breakpoints = {
        number: point.enabled
        for point in frame.breakpoints
        if point.kind is Kind.LINE and (number := here(point.line))
    }
    snapshot = frame.snapshot
    if snapshot is None or not snapshot.setup.source_of(source.file):
        return Marks(breakpoints=breakpoints)
    setup, turn = snapshot.setup, snapshot.turn
    counts: dict[int, int] = {}
    for origin in np.flatnonzero(snapshot.executions).tolist():
        if number := here(setup.line_of(origin)):
            counts[number] = counts.get(number, 0) + int(snapshot.executions[origin])
    for origin in np.flatnonzero(snapshot.trapped_origins).tolist():
        warrior, offset = setup.split_origin(origin)
        if offset in setup.match.programs[warrior].stops and (
            number := here(setup.line_of(origin))
        ):
            breakpoints[number] = True
    running = None
    if (
        turn
        and (frame.explanation or not frame.running)
        and (number := here(snapshot.line(turn.address)))
    ):
        running = number, theme.warrior(turn.warrior)
    waiting = _waiting(snapshot, source.file).items()
    return Marks(
        running=running,
        selected=None
        if selected is None or selected >= snapshot.size
        else here(snapshot.line(selected)),
        breakpoints=breakpoints,
        processes={number: order for line, order in waiting if (number := here(line))},
        counts=counts,
    )


def _waiting(snapshot: Snapshot, file: str) -> dict[SourceLine, str]:
    """The places in their queue of the processes that are about to run their own lines."""
    setup, found = snapshot.setup, dict[SourceLine, str]()
    for warrior, queue in enumerate(snapshot.queues):
        source = setup.sources[warrior]
        if source.file == file:
            offsets = snapshot.stamps["origin"][queue.addresses] - setup.first_origins[warrior]
            numbers = np.array([*setup.match.programs[warrior].lines, 0])
            lines = numbers[np.clip(offsets, -1, len(numbers) - 1)]
            for number in np.unique(lines[lines > 0]).tolist():
                line, order = SourceLine(source, number), np.flatnonzero(lines == number) + 1
                found[line] = f"{found.get(line, '')} {running_order(order)}".strip()
    return found
