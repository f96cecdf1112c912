"""Nothing that the debugger writes takes the place of a source."""

import pytest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from tests.debug.battles import DWARF


@pytest.fixture
def source(tmp_path):
    (path := tmp_path / "dwarf.txt").write_text(DWARF)
    yield path
    assert path.read_text() == DWARF


def test_the_window_s_three_exports_refuse_a_warrior_of_the_battle(play, source, monkeypatch):
    player = play(source)
    player.press("F10")

    player.press("Ctrl+D")
    player.type(player.dialog.file, source, enter=True)
    player.type(player.dialog.file, source, enter=True)
    assert "would be lost" in player.dialog.error.text()
    player.dialog.reject()

    player.menu("File", "Save Battle")
    player.dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    player.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(source))
    player.dialog.accept()
    player.settle()
    assert "would be lost" in player.dialog.text()
    player.dialog.reject()

    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(source), ""))
    player.panels.docks.bring_forward("trace")
    player.until(player.panels.trace.export.isEnabled)
    player.click(player.panels.trace.export)
    assert "would be lost" in player.dialog.text()


def test_the_console_refuses_a_tab_that_is_not_in_the_battle(fight, tmp_path):
    (path := tmp_path / "draft.txt").write_text("jmp 0\n")
    player = fight(DWARF)
    player.window.services.editor.open(path)
    assert "would be lost" in player.command(f"dump text {path}")
    assert path.read_text() == "jmp 0\n"
    player.press("Ctrl+W")
    assert "Wrote" in player.command(f"dump text {path}")


def test_the_console_keeps_only_the_beginning_of_a_long_reply(fight):
    lines = fight(DWARF).command("repeat 3 list 0:999").splitlines()
    assert len(lines) == 1001 and "`log FILE`" in lines[-1]
