"""Sort the lines that one run keeps executing into groups, and say what each group does."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from cwide.anatomy.evidence.copies import boots
from cwide.anatomy.evidence.fangs import pit_of_bombs
from cwide.anatomy.evidence.finds import Find
from cwide.anatomy.evidence.flow import Flow
from cwide.anatomy.evidence.imps import Imp, find_imps
from cwide.anatomy.evidence.papers import is_stray, paper_lines
from cwide.anatomy.evidence.sweeps import Sweep, SweepKind, find_sweeps
from cwide.anatomy.model import STRATEGIES, Kind
from cwide.anatomy.runs import Run, Steps, Subject
from cwide.mars.recording import NONE
from cwide.redcode.program import Opcode

WIDEST_CLEAR = 2
"""Bombs that are no further apart than this are a clear's, however its pointer is moved."""
WIDEST_CLEAR_BY_INCREMENTS = 8
"""A clear's bombs may be this far apart if only increments and decrements move its pointer."""
CLEAR_SHARE = 0.75
"""The share of a clear's moves that are so short. It leaps when its pointer is reset."""
_ARITHMETIC = (Opcode.ADD, Opcode.SUB, Opcode.MUL)


@dataclass(eq=False)
class Group:
    """A part in the making, with the run in which it was seen."""

    run: Run
    lines: set[int]
    """All the lines that the group runs. Those that only start it are added late."""
    kinds: list[Kind] = field(default_factory=list)
    """The things that the group does, the main one first."""
    sweeps: list[Sweep] = field(default_factory=list)
    """The sweeps that earned it those kinds, the main one first."""
    loop: frozenset[int] = frozenset()
    """The lines that do the group's work."""
    data: set[int] = field(default_factory=set)
    imp: Imp | None = None
    find: Find | None = None

    @property
    def kind(self) -> Kind:
        return self.kinds[0]

    @property
    def strategies(self) -> tuple[Kind, ...]:
        return tuple(kind for kind in self.kinds if kind in STRATEGIES)

    @property
    def first_work(self) -> int:
        """Return the first step that ran a line of the group's loop."""
        return first_step(self.run, self.loop or self.lines)


def first_step(run: Run, lines: Iterable[int]) -> int:
    return min(int(run.first_runs[line][0]) for line in lines if line in run.first_runs)


def sweeping_group(
    subject: Subject, run: Run, lines: dict[int, Steps], scans: bool = True
) -> Group:
    """Judge a loop by the sweeps that it makes in these runs of its lines."""
    sweeps = [sweep for line, steps in lines.items() for sweep in find_sweeps(run, line, steps)]
    sweeps.sort(key=lambda sweep: -len(sweep.cells))
    calculates = any(subject.code[line].opcode in _ARITHMETIC for line in lines)
    widest = WIDEST_CLEAR if calculates else WIDEST_CLEAR_BY_INCREMENTS
    tests = [sweep for sweep in sweeps if sweep.kind is SweepKind.TESTS and scans]
    moves = [s for s in sweeps if s.kind is SweepKind.MOVES and not boots(run, s.steps)]
    wipes = [sweep for sweep in moves if sweep.share_within(widest) >= CLEAR_SHARE]
    bombs = [sweep for sweep in moves if sweep not in wipes]
    if tests:  # Bombs that follow a find are a scanner's, so only those of every pass count.
        bombs = [sweep for sweep in bombs if _keeps_pace(sweep, tests[0])]
    elif wipes and bombs and len(wipes[0].cells) > 2 * len(bombs[0].cells):
        bombs = []
    elif not moves:
        bombs = [s for s in sweeps if s.kind is SweepKind.ALTERS and (s.stride or 0) > widest]
    group = Group(run, set(lines), loop=frozenset(lines))
    for sweep in bombs:
        if (pit := pit_of_bombs(subject, run, sweep.steps)) is not None:
            group.kinds, group.data = [Kind.VAMPIRE], pit
    if tests:
        group.kinds.append(Kind.SCANNER)
    if bombs:
        group.kinds.append(Kind.STONE)
    if wipes and not group.kinds:
        group.kinds.append(Kind.CLEAR)
    group.sweeps = tests + bombs or wipes
    return group


def _keeps_pace(bombs: Sweep, scan: Sweep) -> bool:
    passes = len(scan.steps) // 2
    return 2 * int((bombs.steps <= scan.steps[passes]).sum()) > passes


def _units(flow: Flow, lines: set[int]) -> list[set[int]]:
    """Return the loops among these lines, each with the busy lines that it feeds with processes."""
    units = flow.loops(lines)
    for line in flow.runs:
        if line in lines and flow.is_busy(line) and not any(line in unit for unit in units):
            fed_by = (unit for feeder in flow.feeders(line) for unit in units if feeder in unit)
            if (unit := next(fed_by, None)) is None:
                units.append({line})
            else:
                unit.add(line)
    return units


def _sharing_pointers(run: Run, flow: Flow, units: list[set[int]]) -> list[set[int]]:
    """Join an SPL and the MOVs after it to the loop that they feed, if that has their pointer."""

    def pointers(unit: set[int]) -> set[int]:
        firsts = run.log[[run.first_runs[line][0] for line in unit]]
        return set(firsts["b_pointer_line"][firsts["copies"]].tolist()) - {NONE}

    kept: list[set[int]] = []
    for unit in sorted(units, key=lambda unit: first_step(run, unit)):
        feeders = {feeder for line in unit for feeder in flow.feeders(line)}
        feeding = (other for other in kept if other & feeders and pointers(other) & pointers(unit))
        if (other := next(feeding, None)) is None:
            kept.append(unit)
        else:
            other |= unit
    return kept


def _only_launches(group: Group, flow: Flow, imps: set[int]) -> bool:
    """A launcher writes the imp and leaves a DJN's trail, which does not make it a stone."""
    launches = all(
        sweep.kind is SweepKind.ALTERS or group.run["a_line"][sweep.steps[0]] in imps
        for sweep in group.sweeps
    )
    return launches and any(imps.intersection(flow.targets[line]) for line in group.lines)


def _joined(groups: list[Group], flow: Flow) -> list[Group]:
    """Join groups of one kind if one feeds the other, as the two halves of a stone may."""
    kept: list[Group] = []
    for group in sorted(groups, key=lambda group: group.first_work):
        feeders = {feeder for line in group.lines for feeder in flow.feeders(line)}
        alike = (other for other in kept if other.kinds == group.kinds and other.lines & feeders)
        if group.kinds and (other := next(alike, None)):
            other.lines |= group.lines
            other.loop |= group.loop
            other.sweeps += group.sweeps
        else:
            kept.append(group)
    return kept


def find_groups(subject: Subject, run: Run, flow: Flow) -> list[Group]:
    """Return the papers, imps and loops of a run. A loop that does no work has no kinds."""
    imps = find_imps(run)
    groups = []
    for stride in dict.fromkeys(imp.stride for imp in imps):
        ring = [imp for imp in imps if imp.stride == stride]
        lines = {imp.line for imp in ring}
        groups.append(Group(run, lines, [Kind.IMP], loop=frozenset(lines), imp=ring[0]))
    rest = {line for line in flow.runs if subject.code[line].opcode is not Opcode.DAT}
    imp_lines = {imp.line for imp in imps}
    rest -= imp_lines
    copied = paper_lines(run) & rest
    for cluster in flow.clusters(copied):
        groups.append(Group(run, cluster, [Kind.PAPER], loop=frozenset(cluster)))
    loops = [
        sweeping_group(subject, run, {line: run.first_runs[line] for line in sorted(unit)})
        for unit in _sharing_pointers(run, flow, _units(flow, rest - copied))
    ]
    for group in loops:
        if _only_launches(group, flow, imp_lines):
            group.kinds = []
    loops = [group for group in loops if not is_stray(run, group.first_work, copied)]
    return groups + _joined(loops, flow)
