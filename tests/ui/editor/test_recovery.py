import shutil
import subprocess
import sys

from tests.support import ROOT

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
    return {it.title: it.text for it in window.services.editor.documents if it.modified}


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


def test_what_the_user_discards_does_not_come_back(writer, launch):
    writer.write("jmp 0")
    writer.until(lambda: any(writer.folder.glob("settings/recovery/*.json")))
    writer.answering("Ctrl+Q", "Don't Save")
    assert unsaved(launch()) == {}
