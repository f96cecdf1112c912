"""Everything that the window shows at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cwide.debug.breakpoints import Breakpoint
from cwide.debug.debugger import Driver
from cwide.debug.provenance import Biography, PostMortem
from cwide.debug.reports.colours import SCHEMES, Painting
from cwide.debug.reports.explanation import Explanation, explain
from cwide.debug.reports.timeline import Survey, Timeline
from cwide.debug.snapshot import Snapshot
from cwide.debug.stops import Stop
from cwide.errors import CwideError

_READABLE_SPEED = 20
_TIMELINE_SPEED = 1_000_000


@dataclass(frozen=True)
class Frame:
    snapshot: Snapshot | None = None
    painting: Painting | None = None
    running: bool = False
    stop: Stop | None = None
    problem: CwideError | None = None
    """Why the battle as ordered cannot be loaded."""
    stale: bool = False
    """The source now assembles to other code than the battle began with."""
    breakpoints: tuple[Breakpoint, ...] = ()
    faults: Mapping[int, str] = field(default_factory=dict)
    explanation: Explanation | None = None
    biography: Biography | None = None
    post_mortems: tuple[PostMortem, ...] = ()
    timeline: Timeline | None = None


class Camera:
    """Makes frames of a driver's battle, leaving out what nobody could read at its speed."""

    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self.scheme = "owner"
        self.selected: int | None = None
        self._survey: Survey | None = None
        self._timeline: Timeline | None = None

    def frame(self) -> Frame:
        driver, context = self._driver, self._driver.context
        points = tuple(driver.breakpoints)
        if context is None:
            return Frame(problem=driver.problem, breakpoints=points)
        session, paused = context.session, driver.goal is None
        snapshot = Snapshot.of(session)
        inspected = self.selected if paused and (self.selected or 0) < snapshot.size else None
        return Frame(
            snapshot=snapshot,
            painting=SCHEMES[self.scheme].paint(snapshot),
            running=not paused,
            stop=driver.stop if paused else None,
            problem=driver.problem,
            stale=driver.stale,
            breakpoints=points,
            faults=session.tripwires().faults,
            explanation=explain(session) if self._slower_than(_READABLE_SPEED) else None,
            biography=None if inspected is None else context.investigator.biography(inspected),
            post_mortems=context.investigator.examined() if paused else (),
            timeline=self._timeline if self._survey and self._survey.is_of(session) else None,
        )

    def survey(self) -> bool:
        """Do a bounded share of work on the timeline. False if there was none to do."""
        if self._driver.context is None or not self._slower_than(_TIMELINE_SPEED):
            return False
        session = self._driver.session
        if self._survey is None or not self._survey.is_of(session):
            self._survey, self._timeline = Survey(session), None
        if self._timeline and not self._survey.behind:
            return False
        self._timeline = self._survey.extend()
        return True

    def _slower_than(self, speed: int) -> bool:
        return self._driver.goal is None or self._driver.speed <= speed
