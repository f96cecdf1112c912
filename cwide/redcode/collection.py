"""The warriors of a folder or an archive."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from cwide.errors import CwideError
from cwide.progress import ProgressMeter
from cwide.redcode.archive import Archive, is_archive
from cwide.redcode.reading import SUFFIXES, files_under
from cwide.redcode.source import Source, read_warrior
from cwide.wording import counted, printable

MOST_WARRIORS = 4000


@dataclass(frozen=True)
class SkippedFile:
    label: str
    reason: str


@dataclass(frozen=True)
class Collection:
    sources: tuple[Source, ...]
    """The warriors, in order of their paths within the folder or the archive."""
    unreadable: tuple[SkippedFile, ...] = ()
    passed_over: int = 0
    """The number of files whose names are not those of warriors."""

    @property
    def note(self) -> str:
        if not self.passed_over:
            return ""
        verb = "was" if self.passed_over == 1 else "were"
        return (
            f"{counted(self.passed_over, 'file')} {verb} passed over, since a warrior's name "
            f"ends in {', '.join(SUFFIXES[:-1])} or {SUFFIXES[-1]}"
        )


def read_collection(path: Path, meter: ProgressMeter | None = None) -> Collection:
    """Read a folder, an archive or a single warrior. Hidden files do not count."""
    meter = meter or ProgressMeter()
    try:
        path.stat()
    except FileNotFoundError:
        raise CwideError(f"{path}: no such file or folder") from None
    except OSError as error:
        raise CwideError(f"{path}: {error.strerror}") from error
    archive = Archive(path, meter) if is_archive(path) else None
    if archive or path.is_dir():
        names, passed_over = _warriors_among(
            iter(archive.names) if archive else _names_under(path, meter), path
        )
        folder = path
    else:
        folder, names, passed_over = path.parent, [path.name], 0
    sources, unreadable = [], []
    for name in names:
        meter.check()
        try:
            if archive:
                sources.append(archive.warrior(name))
            else:
                sources.append(read_warrior(folder / name, printable(name)))
        except CwideError as error:
            unreadable.append(SkippedFile(printable(name), str(error)))
        if archive:
            archive.check_included_size()
    return Collection(tuple(sources), tuple(unreadable), passed_over)


def _names_under(folder: Path, meter: ProgressMeter) -> Iterator[str]:
    for file in files_under(folder, meter):
        # A broken link is kept, to be reported. A pipe is not, since reading it would never end.
        if not file.name.startswith(".") and (os.path.isfile(file) or not os.path.exists(file)):  # noqa: PTH110, PTH113
            yield file.relative_to(folder).as_posix()


def _warriors_among(names: Iterator[str], place: Path) -> tuple[list[str], int]:
    """Return the warriors' names in order, and the number of other files."""
    warriors, others = [], 0
    for name in names:
        if name.lower().endswith(SUFFIXES):
            warriors.append(name)
        elif not name.lower().endswith(".inc"):
            others += 1
        if len(warriors) > MOST_WARRIORS:
            raise CwideError(f"{place} has more than {MOST_WARRIORS:,} warriors; choose fewer")
    return sorted(warriors, key=PurePosixPath), others
