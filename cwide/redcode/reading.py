"""From the bytes of a file to text, and back to the same bytes."""

import codecs
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from charset_normalizer import from_bytes

from cwide.errors import CwideError
from cwide.progress import ProgressMeter
from cwide.redcode.limits import SOURCE_BYTES

SUFFIXES = (".red", ".rc")

_LINE_END = re.compile(r"\r{0,2}\n|\r|\u2029")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_LINE_END_NAMES = {"\n": "LF", "\r\n": "CRLF", "\r": "CR"}
_ENCODING_NAMES = {"cp1252": "Windows-1252", "utf_16_le": "UTF-16", "utf_16_be": "UTF-16"}
_BOM = "\ufeff"


class NotSourceError(CwideError):
    """The content is not something that could be Redcode."""


class UnencodableError(CwideError):
    """The text has a character that its file's encoding lacks."""


@dataclass(frozen=True)
class FileContents:
    text: str = ""
    """With plain line feeds."""
    data: bytes = b""
    encoding: str = "utf_8"
    bom: bool = False
    line_end: str = "\n"

    @property
    def encoding_name(self) -> str:
        return _ENCODING_NAMES.get(self.encoding, "UTF-8 with BOM" if self.bom else "UTF-8")

    @property
    def description(self) -> str:
        return f"{self.encoding_name}, {_LINE_END_NAMES[self.line_end]}"

    def encode(self, text: str) -> bytes:
        """`text` as this file would hold it."""
        if text == self.text:
            return self.data
        try:
            mark = _BOM if self.bom else ""
            return (mark + text.replace("\n", self.line_end)).encode(self.encoding)
        except UnicodeEncodeError as error:
            character = error.object[error.start]
            raise UnencodableError(f"{self.encoding_name} has no {character!r}.") from None

    def as_utf8(self) -> "FileContents":
        return replace(FileContents(), line_end=self.line_end)


def plain_lines(text: str) -> str:
    return _LINE_END.sub("\n", text.removeprefix(_BOM))


def decode_source(data: bytes, name: str = "the text") -> FileContents:
    if len(data) > SOURCE_BYTES:
        raise NotSourceError(
            f"{name} is larger than {SOURCE_BYTES >> 20} MiB, the limit for source"
        )
    found = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0).best()
    text = str(found or "")
    if found is None or len(_CONTROL.findall(text.partition("\x1a")[0])) > 2 + len(text) // 20:
        raise NotSourceError(f"{name} is binary, or not text in UTF-8, UTF-16 or Windows-1252")
    encoding = found.encoding
    if encoding == "utf_16":
        encoding += "_be" if data.startswith(codecs.BOM_UTF16_BE) else "_le"
    line_end = re.search(r"\r\n|\r|\n", text)
    return FileContents(
        plain_lines(text), data, encoding, found.bom, line_end[0] if line_end else "\n"
    )


def read_source(path: Path) -> FileContents:
    try:
        with path.open("rb") as file:
            return decode_source(file.read(SOURCE_BYTES + 1), str(path))
    except OSError as error:
        raise CwideError(f"cannot read {path}: {error.strerror}") from error


def read_if_source(path: Path) -> FileContents | None:
    try:
        return read_source(path)
    except CwideError:
        return None


def files_under(folder: Path, meter: ProgressMeter) -> Iterator[Path]:
    """In any order, and not those in hidden folders."""
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        for name in names:
            meter.check()
            yield Path(parent, name)
