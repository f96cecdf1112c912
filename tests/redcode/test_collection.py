import gzip
import io
import os
import tarfile
import zipfile

import pytest

from cwide.errors import CwideError
from cwide.redcode import archive
from cwide.redcode.collection import read_collection
from cwide.redcode.target import Target

IMP = b"mov 0, 1\n"
FILES = {
    "hill/b.red": IMP,
    "hill/._b.red": b"\0\5\x16\7\0\2\0\0Mac OS X",
    "hill/a.RED.txt": IMP,
    "hill/pap/c.war": IMP,
    "hill/pap/d.cw": b';include "../lib/imp.inc"\n',
    "hill/lib/imp.inc": IMP,
    "hill/picture.red": b"\0\1\2\3" * 9,
    "hill/index.html": b"<p>",
    ".git/e.red": IMP,
}


def pack(path, files):
    if path.suffix == ".zip":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as packed:
            for name, data in files.items():
                packed.writestr(name, data)
    elif path.suffix:
        with tarfile.open(path, "w" if path.suffix == ".tar" else "w:gz") as packed:
            for name, data in files.items():
                member = tarfile.TarInfo(name)
                member.size = len(data)
                packed.addfile(member, io.BytesIO(data))
    else:
        for name, data in files.items():
            (path / name).parent.mkdir(parents=True, exist_ok=True)
            (path / name).write_bytes(data)
    return path


@pytest.mark.parametrize("name", ["folder", "a.zip", "a.tar.gz", "a.tgz", "a.tar"])
def test_an_archive_is_read_as_its_folder_is(name, tmp_path):
    found = read_collection(pack(tmp_path / name, FILES))
    labels = ["hill/a.RED.txt", "hill/b.red", "hill/pap/c.war", "hill/pap/d.cw"]
    assert [source.label for source in found.sources] == labels
    assert len({source.assemble_or_fail(Target()).instructions for source in found.sources}) == 1
    assert [skipped.label for skipped in found.unreadable] == ["hill/picture.red"]
    assert found.note.startswith("1 file was passed over")
    assert [path.name for path in tmp_path.glob("*")] == [name]


@pytest.mark.parametrize("name", ["a.zip", "a.tar.gz"])
def test_an_archived_warrior_cannot_reach_the_disk(name, tmp_path):
    (secret := tmp_path / "secret.red").write_bytes(IMP)
    files = {
        "up.red": b';include "../secret.red"',
        "beside.red": b';include "secret.red"',
        "absolute.red": f';include "{secret}"'.encode(),
        "../secret.red": IMP,
    }
    sources = read_collection(pack(tmp_path / name, files)).sources
    assert [source.label for source in sources] == ["absolute.red", "beside.red", "up.red"]
    for source in sources:
        assert "cannot include" in source.assemble(Target()).errors[0].message


@pytest.mark.parametrize("name", ["a.zip", "a.tar.gz"])
def test_an_oversized_archive_is_refused(name, tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "MOST_BYTES", 1 << 20)
    monkeypatch.setattr(archive, "MOST_FILES", 5)
    with pytest.raises(CwideError, match="holds more than 1 MiB"):
        read_collection(pack(tmp_path / name, {"a.red": bytes(2 << 20)}))
    sharing = {"a.inc": b";" * 400_000} | {f"{n}.red": b';include "a.inc"' for n in range(3)}
    with pytest.raises(CwideError, match="holds more than 1 MiB"):
        read_collection(pack(tmp_path / name, sharing))
    with pytest.raises(CwideError, match="holds more than 5 files"):
        read_collection(pack(tmp_path / name, FILES))


@pytest.mark.parametrize("name", ["a.zip", "a.tar.gz"])
def test_a_damaged_archive_is_called_so(name, tmp_path):
    whole = pack(tmp_path / name, FILES).read_bytes()
    for data in (b"", b"<html>Not found</html>", whole[: len(whole) // 2], gzip.compress(IMP)):
        (tmp_path / name).write_bytes(data)
        with pytest.raises(CwideError, match="is damaged, or is not an archive"):
            read_collection(tmp_path / name)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_in_a_folder_is_not_read(tmp_path):
    os.mkfifo(tmp_path / "pipe.red")
    assert read_collection(tmp_path).sources == ()
