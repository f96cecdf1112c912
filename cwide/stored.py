"""Files of JSON that name their format and its version."""

from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from cwide.errors import CwideError
from cwide.writing import write_atomically

T = TypeVar("T")


@dataclass(frozen=True)
class _Label:
    format: str
    version: int


@dataclass(frozen=True)
class StoredFormat(Generic[T]):
    name: str
    version: int
    content: type[T]
    """A dataclass, whose fields stand beside `format` and `version`."""

    def write(self, path: Path, content: T) -> None:
        label = {"format": f"cwide {self.name}", "version": self.version}
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise CwideError(f"cannot write {path}: {error.strerror}") from error
        write_atomically(path, msgspec.json.encode(label | msgspec.to_builtins(content)) + b"\n")

    def read(self, path: Path) -> T:
        try:
            data = path.read_bytes()
            label = msgspec.json.decode(data, type=_Label)
            if label.format != f"cwide {self.name}":
                raise CwideError(f"its format is '{label.format}'")
            if label.version <= self.version:
                return msgspec.json.decode(data, type=self.content)
        except OSError as error:
            raise CwideError(f"cannot read {path}: {error.strerror}") from error
        except (CwideError, msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise CwideError(f"{path} is damaged, or is no {self.name}: {error}") from error
        raise CwideError(
            f"{path} is from a newer cwide: its format is {label.version}, "
            f"and this reads {self.version}"
        )
