"""What the editor shows of the battle, on the text as it is now."""

from functools import partial

import numpy as np

from cwide.debug.breakpoints import BreakpointKind
from cwide.debug.frame import Frame
from cwide.debug.reports.line_values import changed_origins, label_value, line_value
from cwide.debug.snapshot import Snapshot, running_order
from cwide.mars.recording import Trap
from cwide.redcode.line_map import follow
from cwide.redcode.program import Instruction
from cwide.redcode.source import SourceLine
from cwide.ui.editor.document import Document
from cwide.ui.editor.marks import CellNote, SourceMarks
from cwide.ui.theme import Theme

_LARGEST_LIVE_CORE = 1 << 16
"""In a larger core, finding the cells in use would slow the window down while a battle runs."""


def marks_for(document: Document, frame: Frame, selected: int | None, theme: Theme) -> SourceMarks:
    source = document.source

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
        if number := here(match.line_in(source.file, origin)):
            counts[number] = counts.get(number, 0) + int(snapshot.executions[origin])
    for origin in np.flatnonzero(snapshot.trapped_origins & Trap.EXECUTE.value).tolist():
        warrior, offset = match.split_origin(origin)
        if offset in match.programs[warrior].stops and (number := here(match.line_of(origin))):
            breakpoints[number] = True
    readable = turn and (frame.explanation or not frame.running)
    origins, number = snapshot.stamps["origin"], None
    if turn and readable:
        number = here(match.line_in(source.file, origins[turn.address]))
    running = (number, theme.warrior(turn.warrior)) if turn and number else None
    chosen = None
    if selected is not None and selected < snapshot.size:
        chosen = match.line_in(source.file, origins[selected])
    too_slow = frame.hurried or (frame.blurred and snapshot.size > _LARGEST_LIVE_CORE)
    waiting = _waiting(snapshot, source.file).items()
    return SourceMarks(
        running=running,
        selected=here(chosen),
        breakpoints=breakpoints,
        watchpoints=watchpoints,
        processes={number: order for line, order in waiting if (number := here(line))},
        counts=counts,
        cells={} if too_slow else _cell_notes(snapshot, document, theme),
        describe_label=partial(label_value, snapshot, source.file),
    )


def _cell_notes(snapshot: Snapshot, document: Document, theme: Theme) -> dict[int, CellNote]:
    """Return each line's note. Of its instructions, an overwritten one is shown first."""
    written: set[tuple[int, Instruction]] = set()
    if document.assembly:
        written = set(document.assembly.code.values())
    changed: dict[int, list[int]] = {}
    for origin, instruction in changed_origins(snapshot).items():
        line = snapshot.match.line_of(origin)
        if line and line.source.file == document.file and (number := follow(line, document.text)):
            is_patched = (number, instruction) in written and line.source.text != document.text
            if snapshot.cells_in_use[origin].loss or not is_patched:
                changed.setdefault(number, []).append(origin)
    notes = {}
    for number, origins in changed.items():
        origin = max(origins, key=lambda origin: snapshot.cells_in_use[origin].loss is not None)
        value = line_value(snapshot, origin)
        more = f" (and {len(origins) - 1} more)" if origins[1:] else ""
        colour = (
            theme.colour("muted") if value.culprit is None else theme.warrior_text(value.culprit)
        )
        notes[number] = CellNote(
            value.instruction + more, value.overwritten, value.deed, colour, value.description
        )
    return notes


def _waiting(snapshot: Snapshot, file: str) -> dict[SourceLine, str]:
    """Return the queue places of the processes that are about to run each line."""
    match, found = snapshot.match, dict[SourceLine, str]()
    for warrior, queue in enumerate(snapshot.queues):
        if match.sources[warrior].has_file(file) and (source := match.source_of(file)):
            offsets = snapshot.stamps["origin"][queue.addresses] - match.first_origins[warrior]
            numbers = np.array([*match.sources[warrior].lines_in(file, match.programs[warrior]), 0])
            lines = numbers[np.clip(offsets, -1, len(numbers) - 1)]
            for number in np.unique(lines[lines > 0]).tolist():
                line, order = SourceLine(source, number), np.flatnonzero(lines == number) + 1
                found[line] = f"{found.get(line, '')} {running_order(order)}".strip()
    return found
