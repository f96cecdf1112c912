"""Everything that the window shows at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from cwide.debug.breakpoints import Breakpoint
from cwide.debug.debugger import FLAT_OUT, Debugger
from cwide.debug.displays import Reading, read_all
from cwide.debug.provenance import CellHistory
from cwide.debug.reports.colours import SCHEMES, CoreColours
from cwide.debug.reports.explanation import Explanation, explain
from cwide.debug.reports.timeline import Timeline, TimelineSampler
from cwide.debug.snapshot import Snapshot
from cwide.debug.stops import Stop
from cwide.errors import CwideError
from cwide.mars.causes import Death, FirstHit

_READABLE_SPEED = 20
_TIMELINE_SPEED = 1_000_000


@dataclass(frozen=True)
class Frame:
    snapshot: Snapshot | None = None
    colours: CoreColours | None = None
    running: bool = False
    stop: Stop | None = None
    problem: CwideError | None = None
    """Why the battle as set up cannot be loaded."""
    stale: bool = False
    """The source now assembles to other code than the battle began with."""
    breakpoints: tuple[Breakpoint, ...] = ()
    faults: Mapping[int, str] = field(default_factory=dict)
    displays: Mapping[int, list[Reading]] = field(default_factory=dict)
    explanation: Explanation | None = None
    cell_history: CellHistory | None = None
    deaths: tuple[Death, ...] = ()
    tie_hits: tuple[FirstHit, ...] = ()
    timeline: Timeline | None = None
    serial: int = 0
    blurred: bool = False
    """The frame follows another running frame, at a speed at which nothing can be read."""
    hurried: bool = False
    """The frame is blurred and the battle runs flat out, so showing it slows the battle."""
    stop_is_new: bool = False


class FrameBuilder:
    """A maker of a debugger's frames, which leaves out what nobody could read at its speed."""

    def __init__(self, debugger: Debugger) -> None:
        self._debugger = debugger
        self._last = Frame()
        self.scheme = "owner"
        self.ctrl_held = False
        """The Archimedes scheme colours the executing cell of a run only while Ctrl is held."""
        self.selected: int | None = None
        self._sampler: TimelineSampler | None = None
        self._timeline: Timeline | None = None

    def frame(self) -> Frame:
        last, frame = self._last, self._contents()
        blurred = frame.running and last.running and not frame.explanation
        self._last = replace(
            frame,
            serial=last.serial + 1,
            blurred=blurred,
            hurried=blurred and self._debugger.speed == FLAT_OUT,
            stop_is_new=frame.stop is not None and frame.stop is not last.stop,
        )
        return self._last

    def _contents(self) -> Frame:
        debugger = self._debugger
        points = tuple(debugger.breakpoints)
        if not debugger.loaded:
            return Frame(problem=debugger.problem, breakpoints=points)
        session, paused = debugger.session, debugger.goal is None
        snapshot = Snapshot.of(session)
        inspected = self.selected if paused and (self.selected or 0) < snapshot.size else None
        return Frame(
            snapshot=snapshot,
            colours=SCHEMES[self.scheme].paint(
                snapshot if paused or self.ctrl_held else replace(snapshot, turn=None)
            ),
            running=not paused,
            stop=debugger.stop if paused else None,
            problem=debugger.problem,
            stale=debugger.stale,
            breakpoints=points,
            faults=session.breakpoint_traps().faults,
            displays=self._displays(),
            explanation=explain(session) if self._slower_than(_READABLE_SPEED) else None,
            cell_history=None if inspected is None else debugger.provenance.cell_history(inspected),
            deaths=debugger.provenance.examined() if paused else (),
            tie_hits=debugger.provenance.tie_hits() if paused else (),
            timeline=self._timeline if self._sampler and self._sampler.is_of(session) else None,
        )

    def sample_timeline(self) -> bool:
        """Do a bounded share of work on the timeline, and return whether there was any to do."""
        if not self._debugger.loaded or not self._slower_than(_TIMELINE_SPEED):
            return False
        session = self._debugger.session
        if self._sampler is None or not self._sampler.is_of(session):
            self._sampler, self._timeline = TimelineSampler(session), None
        if self._timeline and not self._sampler.behind:
            return False
        self._timeline = self._sampler.extend()
        return True

    def _displays(self) -> Mapping[int, list[Reading]]:
        """At a speed at which nothing can be read, only one frame in six reads them anew."""
        last, debugger = self._last, self._debugger
        if last.blurred and last.serial % 6 != 3 and not self._slower_than(_READABLE_SPEED):
            return last.displays
        return read_all(debugger.session, debugger.displays)

    def _slower_than(self, speed: int) -> bool:
        return self._debugger.goal is None or self._debugger.speed <= speed
