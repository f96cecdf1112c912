"""What every recording kernel does around and during an instruction."""

from cwide.mars.kernels.compiling import Array, inlined, signed, unsigned
from cwide.mars.kernels.intrinsics import rarely
from cwide.mars.kernels.layouts import Recorder
from cwide.mars.kernels.marks import mark_copy, mark_execution, mark_read, mark_write
from cwide.mars.recording import AS_LOADED, COPIED, NONE, TRACE_LENGTH, Trap

_EXECUTE, _READ, _WRITE, _CHANGE = (trap.value for trap in Trap)


@inlined
def begin(recorder: Recorder, warrior: int, process: int, address: int, word: int) -> Recorder:
    """Begin an instruction, and return the recorder to use for it."""
    clock, stamps, trace, executions, losses, accesses, cells, origins, counts = recorder[:9]
    marks = recorder.marks
    step, stamp = recorder.step + 1, stamps[unsigned(address)]
    clock[0].step, origin = step, stamp.origin
    stamp.executed_at, stamp.executor, stamp.process = step, warrior, process
    stamp.executions += 1
    if origin != NONE:
        executions[unsigned(origin)] += 1
    entry = trace[step & (TRACE_LENGTH - 1)]
    entry.step, entry.word, entry.address, entry.origin = step, word, address, origin
    entry.process, entry.warrior = process, warrior
    if rarely(marks.subject != NONE):
        marks = mark_execution(marks, step, warrior, address)
    now = marks, step, signed(warrior), signed(process)
    records = clock, stamps, trace, executions, losses, accesses
    return Recorder(*records, cells, origins, counts, *now)


@inlined
def note_operands(recorder: Recorder, a_address: int, b_address: int) -> None:
    entry = recorder.trace[recorder.step & (TRACE_LENGTH - 1)]
    entry.a_address, entry.b_address = a_address, b_address


@inlined
def _spring(recorder: Recorder, address: int, traps: int) -> None:
    origin = recorder.stamps[unsigned(address)].origin
    sprung = (recorder.cell_traps[unsigned(address)] | recorder.origin_traps[origin]) & traps
    if rarely(sprung != 0):
        clock = recorder.clock[0]
        recorder.accesses[clock.accesses, 0] = address
        recorder.accesses[clock.accesses, 1] = sprung
        recorder.accesses[clock.accesses, 2] = origin
        clock.accesses += 1


@inlined
def note_read(recorder: Recorder, address: int) -> None:
    stamp = recorder.stamps[unsigned(address)]
    stamp.read_at = recorder.step
    stamp.reads += 1
    stamp.own_reads += 1 if stamp.placer == recorder.warrior else 0
    _spring(recorder, address, _READ)
    if rarely(recorder.marks.subject != NONE):
        mark_read(recorder.marks, address)


@inlined
def read_value(core: Array, address: int, number: int, recorder: Recorder) -> int:
    """Read a whole word, or return the operand's own number if it is immediate."""
    if address == NONE:
        return number
    note_read(recorder, address)
    return int(core[address])


@inlined
def store(core: Array, address: int, cell: int, recorder: Recorder | None) -> None:
    if recorder is not None:
        stamp = recorder.stamps[unsigned(address)]
        stamp.written_at, stamp.owner = recorder.step, recorder.warrior
        stamp.process = recorder.process
        stamp.writes += 1
        changes = core[unsigned(address)] != cell
        _spring(recorder, address, _WRITE | _CHANGE * changes)
        if rarely(recorder.marks.subject != NONE):
            mark_write(recorder.marks, address, changes)
    core[unsigned(address)] = cell


@inlined
def _note_loss(recorder: Recorder, address: int, new_origin: int) -> None:
    """Keep the copy that is being overwritten, unless one that was used more is lost already.

    The tests are joined with `&` into one rare branch, because among papers each is a coin toss.
    """
    stamp = recorder.stamps[unsigned(address)]
    kind = AS_LOADED if stamp.replaced_at == NONE else COPIED
    loss = recorder.losses[unsigned(max(stamp.origin, 0)), unsigned(kind)]
    has_run = (stamp.executor == loss.author) & (stamp.executed_at > stamp.replaced_at)
    ran_at = stamp.executed_at if has_run else NONE
    read_more = (ran_at == loss.ran_at) & (stamp.own_reads >= loss.own_reads)
    is_lost = (stamp.origin != NONE) & (stamp.origin != new_origin) & (stamp.placer == loss.author)
    if rarely(is_lost & ((ran_at > loss.ran_at) | read_more)):
        loss.step, loss.address, loss.warrior = recorder.step, address, recorder.warrior
        loss.ran_at, loss.own_reads = ran_at, stamp.own_reads


@inlined
def note_copy(recorder: Recorder, address: int, source: int) -> None:
    """Note that the last `store` replaced the whole cell, with `source` or else with a number."""
    stamp = recorder.stamps[unsigned(address)]
    origin = NONE if source == NONE else recorder.stamps[unsigned(source)].origin
    _note_loss(recorder, address, origin)
    stamp.replaced_at, stamp.origin = recorder.step, origin
    stamp.placer, stamp.own_reads = recorder.warrior, 0
    if rarely(recorder.marks.subject != NONE):
        mark_copy(recorder.marks, address, source)


@inlined
def note_store(recorder: Recorder, index: int) -> None:
    if recorder.clock[0].stops_stores:
        recorder.clock[0].stored = index


@inlined
def protect(recorder: Recorder, address: int) -> None:
    stamp = recorder.stamps[unsigned(address)]
    stamp.protected, stamp.protector = True, recorder.warrior


@inlined
def finish(recorder: Recorder, ended: bool, before: int, after: int) -> bool:
    """End an instruction, and return whether to stop. The counts are of its warrior's processes."""
    clock = recorder.clock[0]
    recorder.trace[recorder.step & (TRACE_LENGTH - 1)].ended = ended
    if after != before and recorder.count_traps[unsigned(after)]:
        clock.counted = 1
        return True
    awaited = ended and recorder.process == clock.stop_process
    return bool(clock.accesses > 0 or clock.stored != NONE or awaited)


@inlined
def stops_before(recorder: Recorder, warrior: int, process: int, address: int) -> bool:
    clock, origin = recorder.clock[0], recorder.stamps[unsigned(address)].origin
    return bool(
        (recorder.cell_traps[unsigned(address)] | recorder.origin_traps[origin]) & _EXECUTE
        or warrior == clock.stop_warrior
        or process == clock.stop_process
    )
