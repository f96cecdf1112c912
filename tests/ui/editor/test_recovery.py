import shutil
import subprocess
import sys

from tests.support import ROOT
from tests.ui.editor.writer import Writer

VICTIM = """
import sys
from pathlib import Path
from PySide6.QtTest import QTest
from cwide.ui.app import application, open_window

app = application()
editor = open_window(Path(sys.argv[1]), [Path(sys.argv[2])]).services.editor
QTest.keyClicks(editor.tabs.current.view, ";edited ")
editor.new()
QTest.keyClicks(editor.tabs.current.view, "jmp 42")
app.exec()
"""


def unsaved(window):
    return {tab.title: tab.text for tab in window.services.editor.documents if tab.modified}


def test_unsaved_buffers_come_back_after_a_kill(qtbot, launch, tmp_path):
    path, settings = tmp_path / "mine.red", tmp_path / "settings"
    path.write_text("dat 1\n")
    with subprocess.Popen([sys.executable, "-c", VICTIM, settings, path]) as victim:
        try:
            qtbot.waitUntil(lambda: any(settings.glob("recovery/[!.]*.json")), timeout=60_000)
        finally:
            victim.kill()
    assert unsaved(launch()) == {"mine.red": ";edited dat 1\n", "Untitled-1": "jmp 42"}
    assert path.read_text() == "dat 1\n"


def test_version_1_is_read_and_a_damaged_file_is_left(launch, tmp_path):
    folder = tmp_path / "settings" / "recovery"
    folder.mkdir(parents=True)
    shutil.copy(ROOT / "tests" / "samples" / "recovery-1.json", folder)
    (folder / "damaged.json").write_text('{"version": 1, "buf')
    assert unsaved(launch()) == {"Untitled 1": ";name Café\nmov 0, 1\n", "gone.red": "jmp 0\n"}
    assert (folder / "damaged.json").exists()


def test_version_2_is_read_with_its_cursor(launch, tmp_path):
    (folder := tmp_path / "settings" / "recovery").mkdir(parents=True)
    shutil.copy(ROOT / "tests" / "samples" / "recovery-2.json", folder)
    window = launch()
    assert unsaved(window) == {"Untitled-1": ";name Café\nmov 0, 1\n", "gone.red": "jmp 0\n"}
    editor = window.services.editor
    assert (editor.current.title, editor.current_line) == ("Untitled-1", 2)


def test_quitting_keeps_the_unsaved_tabs_of_two_windows_without_asking(qtbot, writer, launch):
    writer.write("jmp 1")
    path = writer.open(b"dat 1\n")
    writer.write(";first ")
    second = Writer(qtbot, launch(path), writer.folder)
    second.press("Ctrl+0")
    second.write(";second ")
    assert second.text == ";second dat 1\n"
    for quitter in (second, writer):
        quitter.answering("Ctrl+Q")
        assert not quitter.window.isVisible()
    kept = [tab.text for tab in launch().services.editor.documents if tab.modified]
    assert sorted(kept) == [";first dat 1\n", ";second dat 1\n", "jmp 1"]
    assert path.read_text() == "dat 1\n"


def test_a_kept_tab_does_not_overwrite_what_changed_while_cwide_was_closed(qtbot, writer, launch):
    path = writer.open(b"dat 1\n")
    writer.write(";")
    writer.answering("Ctrl+Q")
    path.write_text("dat 2\n")
    again = Writer(qtbot, launch(), writer.folder)
    again.until(again.page.info_bar.isVisible)
    again.answering("Ctrl+S", "Cancel")
    assert (again.text, path.read_text()) == (";dat 1\n", "dat 2\n")


def test_quitting_asks_if_the_tabs_cannot_be_kept(writer):
    (writer.folder / "settings" / "recovery").write_text("a file is in the folder's way")
    writer.write("jmp 0")
    writer.answering("Ctrl+Q", "Cancel")
    assert writer.window.isVisible()
    writer.answering("Ctrl+Q", "Don't Save")
    assert not writer.window.isVisible()


def test_a_tab_that_was_closed_unsaved_does_not_come_back(writer, launch):
    writer.write("jmp 0")
    writer.until(lambda: any(writer.folder.glob("settings/recovery/*.json")))
    writer.answering("Ctrl+W", "Don't Save")
    writer.answering("Ctrl+Q")
    assert unsaved(launch()) == {}
