"""Files of JSON that name their format and its version."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from cwide.errors import CwideError, FileError
from cwide.writing import make_folder, write_atomically

T = TypeVar("T")

Migration = Callable[[dict[str, Any]], dict[str, Any]]


class DamagedFileError(CwideError):
    """The file can be read, but does not hold what it should."""


@dataclass(frozen=True)
class _Label:
    format: str
    version: int


def recast(value: object, kind: type[T]) -> T:
    """Copy between a schema and a live class, by the names of their fields."""
    return msgspec.convert(msgspec.to_builtins(value), kind)


@dataclass(frozen=True)
class StoredFormat(Generic[T]):
    name: str
    version: int
    schema: type[T]
    """A record that only this format uses. Its fields stand beside `format` and `version`."""
    migrations: Mapping[int, Migration] = field(default_factory=dict)
    """For each older version, a function that turns its JSON into that of the next."""

    def write(self, path: Path, content: object) -> bytes:
        """Write the schema's fields of any record that has them, and return what was written."""
        label = {"format": f"cwide {self.name}", "version": self.version}
        fields = msgspec.to_builtins(recast(content, self.schema))
        make_folder(path.parent)
        data = msgspec.json.encode(label | fields) + b"\n"
        write_atomically(path, data)
        return data

    def read(self, path: Path) -> T:
        return self.read_with_version(path)[0]

    def read_with_version(self, path: Path) -> tuple[T, int]:
        """Return the content in today's schema, and the version that the file itself has."""
        try:
            data = msgspec.json.decode(path.read_bytes())
            label = msgspec.convert(data, _Label)
            if label.format != f"cwide {self.name}":
                raise ValueError(f"its format is '{label.format}'")
            if label.version <= self.version:
                for version in range(label.version, self.version):
                    data = self.migrations[version](data)
                return msgspec.convert(data, self.schema), label.version
        except OSError as error:
            raise FileError(f"cannot read {path}: {error.strerror}") from error
        except (msgspec.DecodeError, ValueError, LookupError, TypeError, RecursionError) as error:
            raise DamagedFileError(f"{path} is damaged, or is no {self.name}: {error}") from error
        raise CwideError(
            f"{path} is from a newer cwide: its format is {label.version}, "
            f"and this reads {self.version}"
        )
