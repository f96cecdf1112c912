"""The files that `;include` lines name: finding them, and putting their text in place."""

import os
import posixpath
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from cwide.errors import CwideError
from cwide.redcode import limits
from cwide.redcode.header import extent, included_lines
from cwide.redcode.reading import read_source

INCLUDE = re.compile(r'\s*;\s*include\s*"([^"\x00-\x1f]{0,500})"\s*(?:;|$)', re.IGNORECASE)
SUFFIXES = (".inc", ".red", ".rc")

_MENTION = re.compile(r'include\s*+"', re.IGNORECASE)
_TOO_LARGE = f"with it the source is larger than {limits.SOURCE_BYTES >> 20} MiB, the limit"
_ENDINGS = f"{', '.join(SUFFIXES[:-1])} or {SUFFIXES[-1]}"


@dataclass(frozen=True)
class IncludedFile:
    path: str
    """The path from the warrior's folder, with forward slashes."""
    file: str = ""
    """The file that was read, in the form of `Source.file`."""
    text: str = ""
    problem: str = ""
    """The reason why the file could not be read, if it could not."""


IncludeReader = Callable[[str], IncludedFile]
"""A function that reads a file by its path from the warrior's folder, or raises `CwideError`."""


def gather_includes(text: str, read: IncludeReader) -> tuple[IncludedFile, ...]:
    """Read each file that a warrior includes, directly or through another file."""
    if not _MENTION.search(text):
        return ()
    found: dict[str, IncludedFile] = {}
    waiting = list(_paths_named(text[slice(*extent(text))].split("\n"), ""))
    size = len(text)
    for path in waiting:
        if path in found or _refusal(path):
            continue
        if len(found) == limits.INCLUDED_FILES or size > limits.SOURCE_BYTES:
            break
        try:
            found[path] = read(path)
        except CwideError as error:
            found[path] = IncludedFile(path, problem=str(error))
        size += len(found[path].text)
        if _MENTION.search(found[path].text):
            waiting += _paths_named([line for _, line in included_lines(found[path].text)], path)
    return tuple(found.values())


def beside(warrior: Path, unsaved: Mapping[str, str] | None = None) -> IncludeReader:
    """Return a reader of the disk that prefers `unsaved`, the texts of open tabs by their files."""

    def read(path: str) -> IncludedFile:
        real = os.path.realpath(Path(os.path.realpath(warrior)).parent / path)
        as_named = os.path.normpath(warrior.parent / path)
        is_same = not warrior.is_absolute() and os.path.realpath(as_named) == real
        file = as_named if is_same else real
        if not real.lower().endswith(SUFFIXES):
            raise CwideError(f"it is a link to a file whose name does not end in {_ENDINGS}")
        if unsaved and file in unsaved:
            return IncludedFile(path, file, unsaved[file])
        # `Path.is_file` raises for a name that is too long, and reading a pipe would never end.
        if not os.path.isfile(real):  # noqa: PTH113
            return IncludedFile(path, file, problem="there is no such file")
        try:
            return IncludedFile(path, file, read_source(Path(file)).text)
        except CwideError as error:
            return IncludedFile(path, file, problem=str(error))

    return read


def path_named(line: str, including_path: str) -> str | None:
    """Return the path, from the warrior's folder, that an `;include` line names, or None."""
    if not (found := INCLUDE.match(line)):
        return None
    written = found[1].replace("\\", "/")
    if PureWindowsPath(written).anchor:
        return written
    return posixpath.normpath(posixpath.join(posixpath.dirname(including_path), written))


def _paths_named(lines: Sequence[str], including_path: str) -> Iterator[str]:
    return (path for line in lines if (path := path_named(line, including_path)))


def _refusal(path: str) -> str:
    if PureWindowsPath(path).anchor:
        return "the path must be relative to the file that has this line"
    if not path.lower().endswith(SUFFIXES):
        return f"only Redcode can be included, from a file whose name ends in {_ENDINGS}"
    return ""


class LineOrigin(NamedTuple):
    """Where a line of a flattened text was written."""

    own_line: int
    """The warrior's own line. For included text, that is the `;include` line which led there."""
    included: IncludedFile | None = None
    included_line: int = 0


@dataclass
class Flattened:
    """A warrior's text with each `;include` line replaced by the text that it names."""

    lines: list[str] = field(default_factory=list)
    origins: list[LineOrigin] = field(default_factory=list)
    problems: dict[int, str] = field(default_factory=dict)
    """The reason why each `;include` line that remains was not followed, by line number."""
    include_lines: dict[int, str] = field(default_factory=dict)
    """The warrior's own lines that were replaced, by their numbers."""

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    def origin(self, number: int) -> LineOrigin:
        return self.origins[min(max(number, 1), len(self.origins)) - 1]


def has_include_lines(text: str) -> bool:
    return bool(_MENTION.search(text)) and any(map(INCLUDE.match, text.split("\n")))


def flatten(text: str, includes: Sequence[IncludedFile]) -> Flattened:
    flattener = _Flattener(includes, len(text))
    first, last = (text.count("\n", 0, place) + 1 for place in extent(text))
    for number, line in enumerate(text.split("\n"), 1):
        if first <= number <= last:
            flattener.take(line, LineOrigin(number), ())
        else:
            flattener.keep(line, LineOrigin(number))
    return flattener.result


class _Flattener:
    def __init__(self, includes: Sequence[IncludedFile], size: int) -> None:
        self._includes = {included.path: included for included in includes}
        self._size = size
        self.result = Flattened()

    def keep(self, line: str, origin: LineOrigin) -> None:
        self.result.lines.append(line)
        self.result.origins.append(origin)

    def take(self, line: str, origin: LineOrigin, open_paths: tuple[str, ...]) -> None:
        """`open_paths` are the files that led to this line, outermost first."""
        path = path_named(line, open_paths[-1] if open_paths else "")
        if path is None:
            self.keep(line, origin)
        elif problem := self._problem(path, open_paths):
            self.keep(line, origin)
            self.result.problems[len(self.result.lines)] = f'cannot include "{path}": {problem}'
        else:
            self.result.include_lines.setdefault(origin.own_line, line)
            self._insert(self._includes[path], origin, (*open_paths, path))

    def _insert(self, file: IncludedFile, origin: LineOrigin, open_paths: tuple[str, ...]) -> None:
        opening, closing = f"; Start of {file.path}", f"; End of {file.path}"
        self._size += len(opening) + len(file.text) + len(closing) + 2
        self.keep(opening, origin)
        for number, line in included_lines(file.text):
            self.take(line, LineOrigin(origin.own_line, file, number), open_paths)
        self.keep(closing, origin)

    def _problem(self, path: str, open_paths: tuple[str, ...]) -> str:
        if refusal := _refusal(path):
            return refusal
        if path in open_paths:
            cycle = [*open_paths[open_paths.index(path) :], path]
            return f"the files include each other in a cycle ({' → '.join(cycle)})"
        if included := self._includes.get(path):
            too_large = self._size + len(included.text) > limits.SOURCE_BYTES
            return included.problem or (_TOO_LARGE if too_large else "")
        if not self._includes:
            return "this text is not saved in a file, so there is no folder to look in"
        if len(self._includes) >= limits.INCLUDED_FILES:
            return f"a warrior can include at most {limits.INCLUDED_FILES} files"
        return _TOO_LARGE
