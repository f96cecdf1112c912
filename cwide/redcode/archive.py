"""A .zip or .tar.gz of warriors. It is read in memory, and nothing is unpacked to disk."""

import gzip
import io
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from posixpath import dirname, join, normpath

from cwide.errors import CwideError
from cwide.progress import ProgressMeter
from cwide.redcode import includes, limits, reading
from cwide.redcode.includes import IncludedFile, gather_includes
from cwide.redcode.reading import decode_source
from cwide.redcode.source import Source
from cwide.wording import printable

ARCHIVE_SUFFIXES = (".zip", ".tar.gz", ".tgz", ".tar")
MOST_BYTES = 64 << 20
"""The limit on an archive's size, both as it is and unpacked."""
MOST_FILES = 20_000

_WANTED = (*reading.SUFFIXES, *includes.SUFFIXES)
_ZIP_ENTRY = b"PK\x01\x02"
_DAMAGE = (zipfile.BadZipFile, tarfile.TarError, zlib.error, gzip.BadGzipFile, EOFError, ValueError)


def is_archive(path: Path) -> bool:
    return path.name.lower().endswith(ARCHIVE_SUFFIXES) and not path.is_dir()


class Archive:
    def __init__(self, path: Path, meter: ProgressMeter) -> None:
        self._path = path
        self._contents: dict[str, bytes] = {}
        self._texts: dict[str, str] = {}
        self._included_size = 0
        try:
            with path.open("rb") as file:
                data = self._bounded(file)
            members = self._zip(data) if path.name.lower().endswith(".zip") else self._tar(data)
            for name, content in members:
                meter.check()
                self._keep(name, content)
        except (*_DAMAGE, NotImplementedError) as error:
            raise CwideError(f"{path} is damaged, or is not an archive: {error}") from error
        except OSError as error:
            raise CwideError(f"cannot read {path}: {error.strerror}") from error

    @property
    def names(self) -> list[str]:
        """Return the paths of the archive's files, without hidden ones such as `._name.red`."""
        return list(self._contents)

    def warrior(self, name: str) -> Source:
        """Read a warrior. Its included files are looked for in the archive, never on the disk."""

        def read(path: str) -> IncludedFile:
            member = normpath(join(dirname(name), path))
            if member not in self._contents:
                raise CwideError("there is no such file in the archive")
            return IncludedFile(path, self._file(member), self._text(member))

        text = self._text(name)
        included = gather_includes(text, read)
        self._included_size += sum(len(file.text) for file in included)
        return Source(self._file(name), text, printable(name), included)

    def check_included_size(self) -> None:
        """A file counts towards the limit each time that a warrior includes it."""
        self._check_size(self._included_size)

    def _file(self, name: str) -> str:
        return f"{self._path}/{name}"

    def _text(self, name: str) -> str:
        if name not in self._texts:
            self._texts[name] = decode_source(self._contents[name], self._file(name)).text
        return self._texts[name]

    def _keep(self, name: str, content: bytes) -> None:
        """A path that leads out of the archive with `..` counts as hidden."""
        steps = PurePosixPath(name.replace("\\", "/").lstrip("/")).parts
        if steps and not any(step.startswith(".") or step == "__MACOSX" for step in steps):
            self._contents["/".join(steps)] = content

    def _zip(self, data: bytes) -> Iterator[tuple[str, bytes]]:
        # This must come before `ZipFile` makes a record of each entry.
        self._check_count(data.count(_ZIP_ENTRY))
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            self._check_size(sum(member.file_size for member in members))
            for member in members:
                wanted = member.filename.lower().endswith(_WANTED)
                yield member.filename, self._unzip(archive, member) if wanted else b""

    def _unzip(self, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
        if member.flag_bits & 1:
            raise CwideError(f"{self._path} needs a password: unpack it first")
        # With any other method, `zipfile` cannot stop at a limit.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise CwideError(f"{self._path} is compressed in an unusual way: unpack it first")
        with archive.open(member) as file:
            return file.read(min(member.file_size, limits.SOURCE_BYTES) + 1)

    def _tar(self, data: bytes) -> Iterator[tuple[str, bytes]]:
        # A browser may unzip a download and keep its name, so the name does not tell.
        if data.startswith(b"\x1f\x8b"):
            data = self._bounded(gzip.GzipFile(fileobj=io.BytesIO(data)))
        with tarfile.open(fileobj=io.BytesIO(data), mode="r:") as archive:
            size = 0
            for count, member in enumerate(archive, 1):
                self._check_count(count)
                if member.isfile():
                    self._check_size(size := size + member.size)
                    file = archive.extractfile(member)
                    yield member.name, file.read(limits.SOURCE_BYTES + 1) if file else b""

    def _bounded(self, file: io.BufferedIOBase) -> bytes:
        data = file.read(MOST_BYTES + 1)
        self._check_size(len(data))
        return data

    def _check_size(self, size: int) -> None:
        if size > MOST_BYTES:
            raise CwideError(f"{self._path} holds more than {MOST_BYTES >> 20} MiB, the limit")

    def _check_count(self, count: int) -> None:
        if count > MOST_FILES:
            raise CwideError(f"{self._path} holds more than {MOST_FILES:,} files, the limit")
