"""How far a long run has come, and the switch that stops it."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from cwide.errors import Interrupted

_REPORT_SECONDS = 0.1
_SETTLING_SECONDS = 0.5


@dataclass(frozen=True)
class Progress:
    stage: str
    done: int
    total: int
    unit: str
    seconds_left: float | None

    def __str__(self) -> str:
        text = f"{self.stage}: {self.done:,} of {self.total:,} {self.unit}"
        return text if self.seconds_left is None else f"{text}, {duration(self.seconds_left)} left"


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min {rest} s".removeprefix("0 min ")


class ProgressMeter:
    """The progress of a run. Only the thread that leads the run uses it, but any may set `stop`."""

    def __init__(
        self,
        report: Callable[[Progress], object] = lambda _: None,
        note: Callable[[object], object] = lambda _: None,
    ) -> None:
        self.stop = threading.Event()
        self.note = note
        """A function that tells the player something on the way, such as a skipped file."""
        self._report = report
        self._stage = self._unit = ""
        self._done = self._total = 0
        self._reported = 0.0
        self._origin: tuple[float, int] | None = None

    def begin(self, stage: str, total: int, unit: str = "rounds") -> None:
        self._done, self._total, self._unit, self._origin = 0, total, unit, None
        self.rename(stage)

    def rename(self, stage: str, left: int | None = None) -> None:
        """Go on under another name, perhaps with a better guess of how much is left."""
        self._stage, self._reported = stage, 0.0
        if left is not None:
            self._total = self._done + left
        self.advance(0)

    def check(self) -> None:
        if self.stop.is_set():
            raise Interrupted

    def advance(self, amount: int) -> None:
        """Count work as done, or raise `Interrupted` once `stop` is set."""
        self.check()
        self._done += amount
        now = time.monotonic()
        if amount and not self._origin:
            # The first result may have waited for the compiler, so the clock starts with it.
            self._origin = now, self._done
        if now - self._reported >= _REPORT_SECONDS or (amount and self._done == self._total):
            self._reported, total = now, max(self._total, self._done)
            self._report(Progress(self._stage, self._done, total, self._unit, self._left(now)))

    def _left(self, now: float) -> float | None:
        since, before = self._origin or (now, 0)
        if now - since < _SETTLING_SECONDS or self._done == before:
            return None
        return max(self._total - self._done, 0) * (now - since) / (self._done - before)
