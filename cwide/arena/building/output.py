"""Write a built warrior, but never over one that has been edited or searched for."""

from pathlib import Path

from cwide.arena.fingerprint import digest
from cwide.writing import OverwriteError, check_outputs, write_atomically

_SEAL = b"; Until this file is edited, another build may replace it. Checksum: "


def write_built(path: Path, text: str, command: str) -> None:
    check_outputs([path])
    if path.is_file() and (old := path.read_bytes()) and old != _sealed(old.rpartition(_SEAL)[0]):
        raise OverwriteError(
            f"{path} holds work that building again would not bring back: name another file"
        )
    write_atomically(path, _sealed(f"{text}\n; Made by: {command}\n".encode()))


def _sealed(data: bytes) -> bytes:
    return data + _SEAL + digest([data]).hex()[:8].encode() + b"\n"
