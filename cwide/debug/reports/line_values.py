"""Say what the cell of a source line holds now, and who changed it."""

from typing import NamedTuple

from cwide.debug.live_names import LiveNames
from cwide.debug.names import origin_of_label
from cwide.debug.snapshot import Snapshot
from cwide.mars.recording import AS_LOADED, NONE
from cwide.redcode.program import Instruction


class LineValue(NamedTuple):
    instruction: str
    overwritten: bool
    culprit: int | None
    """The warrior that overwrote the cell, or the enemy that last changed a field of it."""
    deed: str
    """The change in words, such as `overwritten by Dwarf`, or empty if it was the warrior's own."""
    description: str


def line_value(snapshot: Snapshot, origin: int) -> LineValue:
    match, (address, loss) = snapshot.match, snapshot.cells_in_use[origin]
    instruction, writer = snapshot.text(address), snapshot.owner(address)
    home = int(snapshot.losses["address"][origin, AS_LOADED])
    place = f"Cell {address}" if address == home else f"The copy in cell {address}"
    description = f"{place} holds {instruction}."
    if loss:
        culprit = None if loss.warrior == NONE else loss.warrior
        deed = loss.deed(match.names)
        description += f"\nThe line was {deed} at step {loss.step:,}."
        return LineValue(instruction, True, culprit, deed, description)
    if writer is None or writer == match.split_origin(origin)[0]:
        return LineValue(instruction, False, None, "", description)
    deed = f"changed by {match.names[writer]}"
    description += f"\nIt was {deed} at step {snapshot.stamps['written_at'][address]:,}."
    return LineValue(instruction, False, writer, deed, description)


def changed_origins(snapshot: Snapshot) -> dict[int, Instruction]:
    """Return what is in each cell in use that was overwritten, or no longer holds its code."""
    machine, changed = snapshot.machine, {}
    pairs = zip(snapshot.match.code, snapshot.cells_in_use, strict=True)
    for origin, (loaded, (address, loss)) in enumerate(pairs):
        word = int(snapshot.cells[address])
        if loss or word != machine.encode(loaded):
            changed[origin] = machine.decode(word)
    return changed


def label_value(snapshot: Snapshot, file: str, word: str) -> str:
    """Describe the cell that a label or an EQU of that file stands for, if it stands for one."""
    match = snapshot.match
    warrior = next(n for n, source in enumerate(match.sources, 1) if source.has_file(file))
    name = f"w{warrior}.{word}"
    if (origin := origin_of_label(match, name)) is not None:
        return line_value(snapshot, origin).description
    cell = LiveNames(match, snapshot).cell_in_use(name)
    return f"Cell {cell.address} holds {snapshot.text(cell.address)}." if cell else ""


def display_of(snapshot: Snapshot, origin: int) -> str:
    """Return a display of an origin's cell in use, from the nearest label that moved with it."""
    match, size = snapshot.match, snapshot.size
    warrior, offset = match.split_origin(origin)
    address, program = snapshot.cells_in_use[origin].address, match.programs[warrior]
    for label, place in sorted(program.labels.items(), key=lambda pair: abs(pair[1] - offset)):
        distance = offset - place
        if not 0 <= place < len(program.instructions):
            continue
        if (snapshot.cells_in_use[origin - distance].address + distance) % size == address:
            is_own = origin_of_label(match, label) == origin - distance
            name = label if is_own else f"w{warrior + 1}.{label}"
            return f"[{name}{distance:+}]" if distance else f"[{name}]"
    return f"[{address}]"
