"""Decode a warrior's file, and encode its text back to the same bytes."""

import logging
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from bs4.dammit import UnicodeDammit

from cwide.errors import CwideError
from cwide.progress import ProgressMeter
from cwide.redcode.limits import SOURCE_BYTES

SUFFIXES = (".red", ".rc", ".war", ".cw", ".red.txt")

_LINE_END = re.compile(r"\r{0,2}\n|\r|\u2029")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_LINE_END_NAMES = {"\n": "LF", "\r\n": "CRLF", "\r": "CR"}
_COMMENT = re.compile(r";[^\r\n]*")
_ENCODINGS = ["utf-8", "cp1252", "cp437"]
"""A file with no byte order mark gets the first of these that fits. The last fits any bytes."""
_ENCODING_NAMES = {"cp1252": "Windows-1252", "cp437": "DOS 437"}
_BOM = "\ufeff"

# Otherwise it warns on standard error that an empty file cannot be decoded.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


class NotSourceError(CwideError):
    """The content is not something that could be Redcode."""


class UnencodableError(CwideError):
    """The text has a character that its file's encoding lacks."""


@dataclass(frozen=True)
class FileContents:
    text: str = ""
    """The text, with plain line feeds."""
    data: bytes = b""
    encoding: str = "utf-8"
    bom: bytes = b""
    line_end: str = "\n"

    @property
    def encoding_name(self) -> str:
        if self.encoding == "utf-8" and self.bom:
            return "UTF-8 with BOM"
        return _ENCODING_NAMES.get(self.encoding, self.encoding[:6].upper())

    @property
    def description(self) -> str:
        return f"{self.encoding_name}, {_LINE_END_NAMES[self.line_end]}"

    def encode(self, text: str) -> bytes:
        if text == self.text:
            return self.data
        try:
            return self.bom + text.replace("\n", self.line_end).encode(self.encoding)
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
    decoded = UnicodeDammit(data, user_encodings=_ENCODINGS)
    text, encoding = decoded.unicode_markup or "", decoded.original_encoding or "utf-8"
    if _is_binary(text):
        raise NotSourceError(f"{name} is binary, and not Redcode")
    bom = data[: len(data) - len(decoded.markup)]
    line_end = re.search(r"\r\n|\r|\n", text)
    return FileContents(plain_lines(text), data, encoding, bom, line_end[0] if line_end else "\n")


def _is_binary(text: str) -> bool:
    """A comment may hold any byte, and so may what follows DOS's mark for the end of a file."""
    code = _COMMENT.sub("", text).partition("\x1a")[0]
    return len(_CONTROL.findall(code)) > 2 + len(code) // 20


def read_source(path: Path) -> FileContents:
    try:
        with path.open("rb") as file:
            return decode_source(file.read(SOURCE_BYTES + 1), str(path))
    except OSError as error:
        raise CwideError(f"cannot read {path}: {error.strerror}") from error
    except ValueError:
        raise CwideError(f"cannot read {path}: no file can have this name") from None


def read_if_source(path: Path) -> FileContents | None:
    try:
        return read_source(path)
    except CwideError:
        return None


def files_under(folder: Path, meter: ProgressMeter) -> Iterator[Path]:
    """Yield the files below a folder in no particular order, skipping hidden folders."""
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        for name in names:
            meter.check()
            yield Path(parent, name)
