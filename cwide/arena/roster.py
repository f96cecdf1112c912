"""Assembled warriors, ready for the arena. One that fails is set aside with the reason."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from cwide import redcode
from cwide.anatomy.model import Kind
from cwide.arena.disk_cache import open_cache
from cwide.errors import CwideError
from cwide.mars.match import Match, MatchSettings
from cwide.progress import ProgressMeter
from cwide.redcode.collection import Collection, SkippedFile
from cwide.redcode.program import Program, name_or
from cwide.redcode.source import AssemblyError, ErrorWording, Source, first_error
from cwide.redcode.target import Target

Tags = tuple[Kind, ...] | None
"""A warrior's strategies. They are None until looked for, and on the historic machines."""


@dataclass(frozen=True)
class Entrant(Source):
    program: Program = field(kw_only=True)
    weight: float = field(default=1, kw_only=True)
    """The number of opponents that this one counts as in a score."""
    strategies: Tags = field(default=None, kw_only=True)

    @property
    def name(self) -> str:
        return name_or(self.program, Path(self.label).name)

    @property
    def source(self) -> Source:
        return Source(**_source_fields(self))


def _source_fields(source: Source) -> dict[str, Any]:
    return {each.name: getattr(source, each.name) for each in fields(Source)}


@dataclass(frozen=True)
class Roster:
    entrants: tuple[Entrant, ...]
    skipped: tuple[SkippedFile, ...] = ()

    def admitted(self, least: int, meter: ProgressMeter) -> "Roster":
        """Tell the player who was skipped, and fail if too few are left."""
        for skipped in self.skipped:
            meter.note(skipped)
        if len(self.entrants) >= least:
            return self
        found = len(self.entrants) + len(self.skipped)
        message = (
            f"too few warriors: {least} needed, {found} found, "
            f"of which {len(self.entrants)} assemble"
        )
        if self.skipped:
            raise AssemblyError(f"{message}; the first that does not: {self.skipped[0].reason}")
        raise CwideError(message)


def enter(source: Source, target: Target, wording: ErrorWording = first_error) -> Entrant:
    return Entrant(**_source_fields(source), program=source.assemble_or_fail(target, wording))


def match_for(entrants: Iterable[Entrant], settings: MatchSettings) -> Match:
    return settings.match(entrant.program for entrant in entrants)


def _text_key(source: Source) -> bytes:
    """Hash a source file by file, since a program knows which file each line is from."""
    files = [(included.path, included.text, included.problem) for included in source.includes]
    return repr((source.text, files)).encode()


def gather(collection: Collection, target: Target, meter: ProgressMeter) -> Roster:
    entrants, skipped = [], list(collection.unreadable)
    meter.begin("Assembling", len(collection.sources), "warriors")
    # Assembling one opponent takes as long as dozens of rounds.
    with open_cache("programs", Program, redcode, target) as cache:
        for source in collection.sources:
            try:
                if not (program := cache.get(key := _text_key(source))):
                    program = source.assemble_or_fail(target)
                    cache.put(key, program)
                entrants.append(Entrant(**_source_fields(source), program=program))
            except CwideError as error:
                skipped.append(SkippedFile(source.label, str(error)))
            meter.advance(1)
    return Roster(tuple(entrants), tuple(sorted(skipped, key=lambda file: file.label)))
