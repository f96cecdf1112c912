"""Ask for the anatomy of some warriors, and export it."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cwide.anatomy.examine import examine
from cwide.anatomy.export import Examined, to_json
from cwide.anatomy.page import to_html
from cwide.arena.request import Request, files_of
from cwide.mars.machine import CancelFlag
from cwide.mars.rules import Rules
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.redcode.program import in_order
from cwide.redcode.source import Source
from cwide.redcode.target import Target

_FORMATS = {"json": to_json, "html": to_html}


class RuledSource(NamedTuple):
    """A warrior with its rules. Each runs alone, so each can have its own."""

    source: Source
    rules: Rules
    target: Target | None = None
    """The target, if it is not a duel's. The window sets this to share the editor's assembly."""

    def examine(self, cancel: CancelFlag | None = None) -> Examined:
        program = self.source.assemble_or_fail(self.target or self.rules.target(warriors=2))
        return Examined(self.source, examine(in_order([program])[0], self.rules, cancel))


@dataclass(frozen=True, kw_only=True)
class AnatomyRequest(Request[list[Examined]]):
    formats = _FORMATS

    warriors: tuple[RuledSource, ...]

    @property
    def reads(self) -> Iterable[Path | None]:
        return files_of(*(warrior.source for warrior in self.warriors))

    def _run(self, scheduler: Scheduler) -> list[Examined]:
        examined = (warrior.examine() for warrior in self.warriors)
        draws = self.export is not None and self.export.suffix.lower() == ".html"
        if draws or len(self.warriors) == 1:
            return list(examined)
        return [Examined(source, anatomy.without_timeline()) for source, anatomy in examined]
