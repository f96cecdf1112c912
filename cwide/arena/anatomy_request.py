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
from cwide.redcode.assembler.assemble import assemble
from cwide.redcode.program import Program
from cwide.redcode.source import Source

_FORMATS = {"json": to_json, "html": to_html}


class RuledSource(NamedTuple):
    """Each warrior runs alone, so each can have rules of its own."""

    source: Source
    rules: Rules


@dataclass(frozen=True, kw_only=True)
class AnatomyRequest(Request[list[Examined]]):
    formats = _FORMATS

    warriors: tuple[RuledSource, ...]

    @property
    def reads(self) -> Iterable[Path | None]:
        return files_of(*(warrior.source for warrior in self.warriors))

    def examine(self, cancel: CancelFlag | None = None) -> list[Examined]:
        """Do the work of `run` on this thread. It plays no match, so it needs no scheduler."""
        return [
            Examined(source, examine(_program(source, rules), rules, cancel))
            for source, rules in self.warriors
        ]

    def _run(self, scheduler: Scheduler) -> list[Examined]:
        return self.examine()


def _program(source: Source, rules: Rules) -> Program:
    """Assemble as for a duel, without displacing or delaying the assembly that the editor keeps."""
    target = rules.target(warriors=2)
    return assemble(source.text, target, source.includes).program or source.assemble_or_fail(target)
