"""Windows refuses to replace or remove a file while a virus scanner has it open."""

import errno
import sys
import threading
import time
from pathlib import Path

import pytest

from cwide.errors import FileError
from cwide.writing import remove_file, write_atomically


@pytest.fixture
def warrior(tmp_path):
    path = tmp_path / "imp.red"
    path.write_bytes(b"old")
    return path


@pytest.fixture
def scan(monkeypatch):
    """`scan(method, seconds)` has Windows refuse that method of `Path` for so long."""
    waited = []
    monkeypatch.setattr(time, "sleep", waited.append)

    def start(method, seconds, code=32):
        change = getattr(Path, method)

        def refuse(*arguments, **options):
            if sum(waited) >= seconds:
                return change(*arguments, **options)
            error = PermissionError(errno.EACCES, "The file is in use")
            error.winerror = code
            raise error

        monkeypatch.setattr(Path, method, refuse)
        return waited

    return start


@pytest.mark.parametrize("code", [5, 32])
def test_a_save_waits_for_the_scanner(warrior, scan, code):
    scan("replace", 3, code)
    write_atomically(warrior, b"new")
    assert (warrior.read_bytes(), list(warrior.parent.iterdir())) == (b"new", [warrior])


def test_a_removal_waits_for_the_scanner(warrior, scan):
    scan("unlink", 3)
    remove_file(warrior)
    assert not warrior.exists()


@pytest.mark.parametrize(("code", "longest_wait"), [(32, 10), (None, 0)])
def test_a_lasting_refusal_is_reported_and_loses_nothing(warrior, scan, code, longest_wait):
    waited = scan("replace", 3600, code)
    with pytest.raises(FileError, match=r"imp\.red: The file is in use"):
        write_atomically(warrior, b"new")
    assert sum(waited) <= longest_wait
    assert (warrior.read_bytes(), list(warrior.parent.iterdir())) == (b"old", [warrior])


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows refuses to replace an open file")
def test_a_save_waits_for_a_real_reader(warrior):
    threading.Timer(0.3, warrior.open().close).start()
    write_atomically(warrior, b"new")
    assert warrior.read_bytes() == b"new"
