"""Find warriors in folders and assemble them. One that fails is set aside with the reason."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from cwide.arena.assembly_cache import open_assembly_cache
from cwide.errors import CwideError
from cwide.files import bundled
from cwide.mars.match import Match, MatchSettings
from cwide.progress import ProgressMeter
from cwide.redcode.program import Program, name_or
from cwide.redcode.reading import SUFFIXES, files_under, read_source
from cwide.redcode.source import ErrorWording, Source, first_error
from cwide.redcode.target import Target
from cwide.wording import printable

MOST_WARRIORS = 4000


@dataclass(frozen=True)
class Entrant(Source):
    program: Program = field(kw_only=True)
    weight: float = field(default=1, kw_only=True)
    """How many opponents it counts as, in a score."""

    @property
    def name(self) -> str:
        return name_or(self.program, Path(self.label).name)


@dataclass(frozen=True)
class SkippedFile:
    label: str
    reason: str


@dataclass(frozen=True)
class Roster:
    entrants: tuple[Entrant, ...]
    skipped: tuple[SkippedFile, ...]

    def weighted(self, weights: Mapping[str, float]) -> "Roster":
        """By the names of folders. The last that fits counts, and a weight of 0 leaves out."""
        entrants = list(self.entrants)
        for folder, weight in weights.items():
            inside = [at for at, it in enumerate(entrants) if f"/{folder}/" in f"/{it.label}"]
            if not inside:
                raise CwideError(f"no opponent is in a folder named '{folder}', to be weighted")
            for at in inside:
                entrants[at] = replace(entrants[at], weight=weight)
        return Roster(tuple(entrant for entrant in entrants if entrant.weight), self.skipped)

    def require(self, least: int) -> None:
        if len(self.entrants) < least:
            found = len(self.entrants) + len(self.skipped)
            cause = f"; the first that does not: {self.skipped[0].reason}" if self.skipped else ""
            raise CwideError(
                f"too few warriors: {least} needed, {found} found, "
                f"of which {len(self.entrants)} assemble{cause}"
            )


def parse_weights(words: Iterable[str]) -> dict[str, float]:
    weights = {}
    for word in words:
        if not (found := re.fullmatch(r"(.+?)/?=([0-9]{1,4}(?:\.[0-9]*)?|\.[0-9]+)", word)):
            raise CwideError(f"'{word}' is not a weight such as paper=2")
        weights[found[1].replace("\\", "/")] = float(found[2])
    return weights


def find_warriors(paths: Sequence[Path], meter: ProgressMeter | None = None) -> dict[Path, str]:
    """Each file, and every warrior under each folder in order of path, with its label."""
    found: dict[Path, str] = {}
    for path in paths:
        try:
            path.stat()
        except FileNotFoundError:
            raise CwideError(f"{path}: no such file or folder") from None
        except OSError as error:
            raise CwideError(f"{path}: {error.strerror}") from error
        base = path if path.is_dir() else path.parent
        for file in _walk(path, meter or ProgressMeter()) if path.is_dir() else [path]:
            label = file.relative_to(base) if len(paths) == 1 else file
            found.setdefault(file.resolve(), printable(label.as_posix()))
    if not found:
        places = ", ".join(map(str, paths))
        raise CwideError(f"there are no warriors ({', '.join(SUFFIXES)}) in {places}")
    if len(found) > MOST_WARRIORS:
        raise CwideError(f"the arena holds at most {MOST_WARRIORS:,} warriors; choose fewer")
    return found


def _walk(folder: Path, meter: ProgressMeter) -> list[Path]:
    shown = (file for file in files_under(folder, meter) if not file.name.startswith("."))
    warriors = (file for file in shown if file.name.lower().endswith(SUFFIXES))
    return sorted(islice(warriors, MOST_WARRIORS + 1))


def enter(source: Source, target: Target, wording: ErrorWording = first_error) -> Entrant:
    program = source.assemble_or_fail(target, wording)
    return Entrant(source.file, source.text, source.label, program=program)


def match_for(entrants: Iterable[Entrant], settings: MatchSettings) -> Match:
    return settings.match(entrant.program for entrant in entrants)


def gather(files: dict[Path, str], target: Target, meter: ProgressMeter) -> Roster:
    entrants, skipped = [], []
    meter.begin("Assembling", len(files), "warriors")
    with open_assembly_cache(target) as cache:
        for file, label in files.items():
            try:
                text = read_source(file).text
                if not (program := cache.get(text)):
                    program = Source(str(file), text, label).assemble_or_fail(target)
                    cache.put(text, program)
                entrants.append(Entrant(str(file), text, label, program=program))
            except CwideError as error:
                skipped.append(SkippedFile(label, str(error)))
            meter.advance(1)
    return Roster(tuple(entrants), tuple(skipped))


def sparring_set(rules_name: str) -> Path:
    """The bundled opponents, for a run that names none."""
    folder = bundled("warriors") / ("94nop" if rules_name in ("94", "94b", "94m") else rules_name)
    if not folder.is_dir():
        raise CwideError(
            f"no sparring set for the {rules_name} rules comes with cwide; choose a folder"
        )
    return folder
