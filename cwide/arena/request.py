"""The request through which the command line and the window run every tool of the arena."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from cwide.errors import CwideError
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.redcode.source import Source
from cwide.writing import check_export, check_outputs, write_atomically

Result = TypeVar("Result")


@dataclass(frozen=True, kw_only=True)
class Request(ABC, Generic[Result]):
    """All that one run is asked. A command or a page fills it in, runs it and shows the result."""

    formats: ClassVar[Mapping[str, Callable[[Any], str]]]
    """The functions that turn the result into the text of an export, by suffix."""

    export: Path | None = None
    export_format: str | None = None
    """By default, the export's suffix chooses the format."""

    @property
    def reads(self) -> Iterable[Path | None]:
        """Return the files that the run needs, and that nothing may be written over."""
        return ()

    @property
    def writes(self) -> Iterable[Path | None]:
        """Return the files that the run is told to write, apart from the export."""
        return ()

    @abstractmethod
    def _run(self, scheduler: Scheduler) -> Result: ...

    def run(self, scheduler: Scheduler) -> Result:
        self.check_files()
        return self._run(scheduler)

    def check_files(self) -> None:
        """Refuse a run that would destroy work, or could not write its result."""
        check_outputs([*self.writes, self.export], self.reads)
        if self.export:
            check_export(self.export)
            self._exporter(self.export)

    def write_export(self, result: Result) -> None:
        """Write the export. `run` does not, so the result is shown even if the disk is full."""
        if self.export:
            write_atomically(self.export, self._exporter(self.export)(result).encode())

    def _exporter(self, path: Path) -> Callable[[Result], str]:
        name = self.export_format or path.suffix.lower().removeprefix(".")
        if name not in self.formats:
            *some, last = self.formats
            raise CwideError(f"{path.name} must end in .{', .'.join(some)} or .{last}")
        return self.formats[name]


def files_of(*sources: Source | None) -> list[Path]:
    """Return the files of these warriors, and those that they include."""
    return [Path(part.file) for source in sources if source for part in source.files]
