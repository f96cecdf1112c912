import os
import random

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from tests.redcode.test_reading import SAVED


def test_opening_then_saving_changes_no_byte_and_an_edit_only_its_own(writer):
    odd = {"separators": "dat 1 ; \u2028 \u2029 \x0c\r\ndat 2\n".encode()}
    for kind, data in (SAVED | odd).items():
        path = writer.open(data, f"é {kind}.txt")
        writer.assembled()
        assert len(writer.page.document.assembly.program.instructions) == 2, kind
        writer.press("Ctrl+S")
        assert path.read_bytes() == data, kind
    for kind in ("bom", "utf-16-le", "no-break spaces", "cr"):
        path = writer.open(SAVED[kind], f"{kind}.red")
        for keys in ("Return", "Ctrl+S", "Backspace", "Ctrl+S"):
            writer.press(keys)
        assert path.read_bytes() == SAVED[kind], kind


def test_text_that_the_encoding_lacks_is_offered_utf8(writer):
    path = writer.open(b";name Ren\xe9\r\ndat 0\r\n")
    writer.paste(";Ж\n")
    writer.answering("Ctrl+S", "Cancel")
    assert path.read_bytes().startswith(b";name")
    writer.answering("Ctrl+S", "Save as UTF-8")
    assert path.read_bytes() == ";Ж\r\n;name René\r\ndat 0\r\n".encode()
    assert writer.editor.footer.encoding.text() == "UTF-8, CRLF"


def test_a_new_tab_is_saved_closed_and_reopened_from_the_recent_files(writer):
    writer.write("jmp 0")
    writer.answering("Ctrl+W", "Cancel")
    writer.answering("Ctrl+W", "Save", writer.folder / "new")
    assert (writer.folder / "new.red").read_text() == "jmp 0" != writer.text
    writer.menu("File", "Open Recent")
    writer.choose("new.red")
    assert writer.text == "jmp 0"


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")
def test_a_dropped_file_opens(writer):
    path, data = writer.folder / "dropped.red", QMimeData()
    path.write_text("jmp 7")
    data.setUrls([QUrl.fromLocalFile(path)])
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for event in (QDragEnterEvent(QPoint(9, 9), *how), QDropEvent(QPointF(9, 9), *how)):
        QApplication.sendEvent(writer.view.viewport(), event)
    assert writer.text == "jmp 7"


def test_a_binary_file_is_refused(writer):
    path = writer.folder / "picture.red"
    path.write_bytes(random.Random(1).randbytes(5000))
    writer.answering("Ctrl+O", path, "OK")
    assert "is binary" in writer.said[0]


def test_a_write_that_fails_midway_leaves_the_file_and_the_buffer(writer):
    resource = pytest.importorskip("resource")
    path = writer.open(b"dat 1\n")
    writer.paste("; a remark\n" * 50_000)
    before, usual = set(writer.folder.iterdir()), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, usual[1]))  # as a disk that fills up
    try:
        writer.answering("Ctrl+S", "OK")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert f"Cannot write {path}" in writer.said[0]
    assert (path.read_bytes(), set(writer.folder.iterdir())) == (b"dat 1\n", before)
    assert writer.page.document.modified


def test_a_read_only_folder_leaves_the_file_and_the_buffer(writer):
    (writer.folder / "locked").mkdir()
    path = writer.open(b"dat 1\n", "locked/warrior.red")
    writer.write(";")
    path.parent.chmod(0o555)
    if os.access(path.parent, os.W_OK):
        pytest.skip("this user may write anywhere")
    writer.answering("Ctrl+S", "OK")
    path.parent.chmod(0o755)
    assert "Permission denied" in writer.said[0]
    assert (path.read_text(), writer.text) == ("dat 1\n", ";dat 1\n")


@pytest.mark.parametrize("command", ["save_as", "save_load_file"])
def test_a_warrior_is_not_saved_over_a_hill(writer, monkeypatch, command):
    writer.open(b"jmp 0\n")
    writer.assembled()
    (hill := writer.folder / "hill.json").write_text(before := '{"format":"cwide hill"}')
    monkeypatch.setattr(writer.editor.files, "choose_place", lambda *_: hill)
    writer.window.commands[command].setShortcut("Ctrl+Alt+Y")
    writer.answering("Ctrl+Alt+Y", "OK")
    assert "holds a hill" in writer.said[0] and hill.read_text() == before


def test_assembled_code_is_not_saved_over_an_open_source(writer, monkeypatch):
    path = writer.open(b"loop jmp loop ; a comment\n")
    writer.assembled()
    (link := writer.folder / "link.txt").hardlink_to(path)
    monkeypatch.setattr(writer.editor.files, "choose_place", lambda *_: link)
    writer.window.commands["save_load_file"].setShortcut("Ctrl+Alt+Y")
    writer.answering("Ctrl+Alt+Y", "OK")
    assert "would be lost" in writer.said[0]
    assert link.read_text() == "loop jmp loop ; a comment\n"
