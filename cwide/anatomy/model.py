"""The findings of an anatomy.

An *offset* counts a warrior's instructions from 0, and `Anatomy.line` gives its source line. The
warrior always runs alone from cell 0, so every step is its own.
"""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from cwide.anatomy.timeline import PartTimeline
from cwide.mars.rules import Rules
from cwide.redcode.program import Program
from cwide.wording import printable


class Kind(StrEnum):
    """What a part does."""

    QUICKSCAN = "quickscan"
    PAPER = "paper"
    STONE = "stone"
    SCANNER = "scanner"
    CLEAR = "clear"
    IMP = "imp"
    VAMPIRE = "vampire"
    SWITCHER = "switcher"
    BOOT = "boot"
    DECOY = "decoy"
    GATE = "gate"
    LOOP = "loop"
    """Code that keeps running and does none of the above."""


STRATEGIES = tuple(Kind)[: tuple(Kind).index(Kind.BOOT)]
"""The kinds by which a whole warrior is tagged, in the order in which they are listed."""


class LastResult(StrEnum):
    WIN = "win"
    LOSS = "loss"
    TIE = "tie"


@dataclass(frozen=True)
class Moment:
    """A step of a run alone, with all that the debugger needs in order to show it."""

    step: int
    planted: int | None = None
    """The cell that holds `DAT.F #1, #1` from the start."""
    pspace: tuple[tuple[int, int], ...] = ()
    """The p-cells to set before the first step, each as an index and a value."""

    @property
    def commands(self) -> tuple[str, ...]:
        """The console commands that lead here, once the warrior is loaded alone at cell 0."""
        plant = [] if self.planted is None else [f"set {self.planted} dat.f #1, #1"]
        stores = [f"setpspace 1 {index} {value}" for index, value in self.pspace]
        return (*plant, *stores, f"goto {self.step}")


@dataclass(frozen=True)
class SelfHit:
    """A bomb of the warrior's own on a cell that a stone, scanner or clear is still using."""

    moment: Moment
    offset: int
    by_offset: int
    becomes: Kind | None
    """What the part's processes do afterwards, which may be the same, or None if they end."""


@dataclass(frozen=True)
class Part:
    kind: Kind
    offsets: tuple[int, ...]
    """The offsets of the part's instructions and data, in order."""
    start: Moment | None
    """The moment at which the part first runs. A decoy that is only loaded never does."""
    strategies: tuple[Kind, ...] = ()
    """All that the part does: a scanner that bombs as it goes is a stone too."""
    boot: int | None = None
    """The distance from where the part was loaded to where it first runs."""
    step_size: int | None = None
    """The distance that the part's pattern moves in each pass, from 1 to half the core."""
    speed: float | None = None
    """The cells that the part bombs or tests for each instruction, which players call c."""
    processes: int | None = None
    """How many processes run a paper in step."""
    points: int | None = None
    """The number of points of an imp's ring."""
    one_shot: bool = False
    """The part is a scanner that stops scanning at its first find."""
    self_hit: SelfHit | None = None
    """The part's first own bomb that changes what it does, or else the first that hits it."""
    friendly_hit: SelfHit | None = None
    """The same as `self_hit`, but for the bombs and copies of the other parts."""
    share: float = 0.0
    """The part's share of all the steps of the first round."""
    shares: tuple[float, ...] = ()
    """The part's share in each of `Anatomy.spans`. `PartTimeline.shares` gives it for others."""


@dataclass(frozen=True)
class Probe:
    """A cell that a quickscan tests."""

    cell: int
    offset: int
    step: int
    miss: int | None
    """How far from the cell the nearest MOV lands after a find there, or None if no MOV runs."""
    attack_miss: int | None
    """The same as `miss`, but without the MOVs that run anyway, which may come near by chance."""
    attack: Moment | None
    """The attack's first MOV of a whole cell, which is normally the first bomb."""
    attacked: int | None
    """The cell that this step writes."""


@dataclass(frozen=True)
class Coverage:
    """How well a quickscan's probes are spread, against an enemy of the greatest length."""

    share: float
    """The share of that enemy's positions at which a probe finds it."""
    best_share: float
    """The share that as many probes would cover if none overlapped."""
    overlaps: tuple[tuple[int, int], ...]
    """Pairs of neighbouring probed cells that are so close that one enemy can cover both."""


@dataclass(frozen=True)
class Reaction:
    """What a p-switcher runs once it has had one result `times` times in a row from the start."""

    result: LastResult
    times: int
    parts: tuple[int, ...]
    """The indices in `Anatomy.parts` of the parts that run."""
    start: Moment


class FaultKind(StrEnum):
    PROBE_MISSES = "probe misses"
    DIES_EARLY = "dies early"
    DESTROYS_PART = "destroys a part"
    HITS_ITSELF = "hits itself"
    FINDS_ITSELF = "finds itself"
    INCOMPLETE_COPY = "incomplete copy"
    OPEN_RING = "open ring"


@dataclass(frozen=True)
class Fault:
    """Something that harms the warrior. It is shown as a warning on the instruction at fault."""

    kind: FaultKind
    offset: int
    message: str
    moment: Moment


@dataclass(frozen=True)
class Anatomy:
    """What a warrior is made of, and what is wrong with it."""

    program: Program
    rules: Rules
    strategies: tuple[Kind, ...]
    parts: tuple[Part, ...]
    """The parts, in the order in which they start. No offset is in two of them."""
    dies: int | None
    """The step at which the last process ends, or None if the warrior outlives a round."""
    runs: tuple[int, ...]
    """For each offset, how often copies of it ran in the first 3,000 steps."""
    probes: tuple[Probe, ...]
    coverage: Coverage | None
    """This is None unless the warrior has a quickscan."""
    reactions: tuple[Reaction, ...]
    """This is empty unless the warrior is a p-switcher."""
    warnings: tuple[Fault, ...]
    spans: tuple[int, ...]
    """The first step of each of some equal spans of the first round, and the end of the last."""
    timeline: PartTimeline = field(compare=False, repr=False)
    description: str = ""
    """The findings in a paragraph."""

    def line(self, offset: int) -> int:
        """Return an instruction's line in the warrior's own file, which may be an `;include`."""
        return _own_line(self.program, offset)

    def without_timeline(self) -> "Anatomy":
        """Return a copy that takes little memory, since a timeline takes megabytes."""
        return replace(self, timeline=self.timeline.emptied())

    def line_name(self, offset: int) -> str:
        return line_name(self.program, offset)

    def part_at(self, offset: int) -> Part | None:
        return next((part for part in self.parts if offset in part.offsets), None)


def _own_line(program: Program, offset: int) -> int:
    """Return an instruction's source line. A program without a source counts one line for each."""
    return program.lines[offset] if program.lines else offset + 1


def line_name(program: Program, offset: int) -> str:
    """Name an instruction for a sentence, as "line 12" or "line 3 in stone.inc"."""
    if included := program.included.get(int(offset)):
        return f"line {included.number} in {printable(included.path)}"
    return f"line {_own_line(program, offset)}"
