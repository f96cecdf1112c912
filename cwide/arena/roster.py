"""Find warriors in folders and assemble them. One that fails is set aside with the reason."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from cwide.arena.assembly_cache import open_shelf
from cwide.errors import CwideError
from cwide.progress import Meter
from cwide.redcode.assembler.assemble import assemble
from cwide.redcode.program import Program, name_or
from cwide.redcode.reading import SUFFIXES, read_source
from cwide.redcode.target import Target

MOST_WARRIORS = 4000


@dataclass(frozen=True)
class Source:
    file: str
    """An absolute path, or the title of a buffer that has none."""
    label: str
    """What results call it: its path below the folder that was named."""
    text: str


@dataclass(frozen=True)
class Entrant(Source):
    program: Program

    @property
    def name(self) -> str:
        return name_or(self.program, Path(self.label).name)


@dataclass(frozen=True)
class Skipped:
    label: str
    reason: str


@dataclass(frozen=True)
class Field:
    entrants: tuple[Entrant, ...]
    skipped: tuple[Skipped, ...]

    def require(self, least: int) -> None:
        if len(self.entrants) < least:
            found = len(self.entrants) + len(self.skipped)
            cause = f"; the first that does not: {self.skipped[0].reason}" if self.skipped else ""
            raise CwideError(
                f"too few warriors: {least} needed, {found} found, "
                f"of which {len(self.entrants)} assemble{cause}"
            )


def find_warriors(paths: Sequence[Path], meter: Meter | None = None) -> dict[Path, str]:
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
        for file in _walk(path, meter or Meter()) if path.is_dir() else [path]:
            label = file.relative_to(base) if len(paths) == 1 else file
            # A name that is not UTF-8 could be neither printed nor exported.
            found.setdefault(file.resolve(), os.fsencode(label.as_posix()).decode(errors="replace"))
    if not found:
        places = ", ".join(map(str, paths))
        raise CwideError(f"there are no warriors ({', '.join(SUFFIXES)}) in {places}")
    _refuse_crowd(len(found))
    return found


def _walk(folder: Path, meter: Meter) -> list[Path]:
    files: list[Path] = []
    for parent, folders, names in os.walk(folder):
        meter.check()
        folders[:] = [name for name in folders if not name.startswith(".")]
        files += [
            Path(parent, name)
            for name in names
            if name.lower().endswith(SUFFIXES) and not name.startswith(".")
        ]
        _refuse_crowd(len(files))
    return sorted(files)


def _refuse_crowd(count: int) -> None:
    if count > MOST_WARRIORS:
        raise CwideError(f"the arena holds at most {MOST_WARRIORS:,} warriors; choose fewer")


def first_text(files: Iterable[Path]) -> str:
    """Of the first file that can be read: its header chooses the rules."""
    for file in files:
        try:
            return read_source(file).text
        except CwideError:
            continue
    return ""


def enter(source: Source, target: Target) -> Entrant:
    """Raises `CwideError` with the first error in the source."""
    assembly = assemble(source.text, target)
    if not assembly.program:
        raise CwideError(assembly.errors[0].format(source.label))
    return Entrant(source.file, source.label, source.text, assembly.program)


def gather(files: dict[Path, str], target: Target, meter: Meter) -> Field:
    entrants, skipped = [], []
    meter.begin("Assembling", len(files), "warriors")
    with open_shelf(target) as shelf:
        for file, label in files.items():
            try:
                text = read_source(file).text
                if not (program := shelf.get(text)):
                    program = enter(Source(str(file), label, text), target).program
                    shelf.put(text, program)
                entrants.append(Entrant(str(file), label, text, program))
            except CwideError as error:
                skipped.append(Skipped(label, str(error)))
            meter.advance(1)
    return Field(tuple(entrants), tuple(skipped))
