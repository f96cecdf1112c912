import shutil

import pytest
from PySide6.QtWidgets import QLineEdit

from cwide.errors import CwideError
from cwide.ui import system_libraries
from tests.debug.battles import DWARF, SITTER
from tests.support import ROOT

SAMPLES = ROOT / "tests" / "samples"


def test_reopening_restores_the_battle_the_tabs_and_the_layout(fight, play):
    first = fight(DWARF, SITTER)
    first.click_gutter(3)
    first.command("goto 99")
    first.panels.docks["listing"].close()
    first.window.close()

    player = play()
    assert (player.snapshot.step, player.snapshot.addresses) == (99, (0, 403))
    assert [it.title for it in player.parts.editor.documents] == ["w1.red", "w2.red"]
    assert player.panels.docks["listing"].isHidden()
    player.press("Shift+F5")
    assert "step 98: Dwarf is about to execute w1.red:3" in player.status
    player.menu("View", "Reset Layout")
    assert player.panels.docks.in_front("listing")


def test_a_battle_is_saved_and_opened_without_its_files(fight, play, tmp_path):
    first = fight(DWARF, SITTER)
    first.command("goto 99")
    first.menu("File", "Save Battle")
    first.type(first.dialog.findChild(QLineEdit, "fileNameEdit"), tmp_path / "mine", enter=True)
    first.window.close()
    for file in tmp_path.glob("*.red"):
        file.unlink()

    player = play(tmp_path / "mine.cwbattle")
    player.press("Shift+F10")
    assert player.snapshot.step == 98
    assert DWARF in [it.text for it in player.parts.editor.documents]


def test_a_damaged_battle_is_refused_with_the_cause(play, tmp_path):
    (tmp_path / "b.cwbattle").write_text('{"format":"cwide battle","version":9}')
    assert "newer cwide" in play(tmp_path / "b.cwbattle").dialog.text()


def test_the_settings_of_version_1_open_whole(play, tmp_path):
    (tmp_path / "settings").mkdir()
    shutil.copy(SAMPLES / "settings-1.ini", tmp_path / "settings" / "settings.ini")
    player = play()
    parts = player.parts
    assert (parts.theme.dark, parts.theme.font_size) == (True, 12)
    assert (parts.transport.speed, parts.transport.step_count) == (500, 30)
    assert (parts.plan.rules.core_size, parts.plan.rounds, parts.plan.placement.seed) == (
        4321,
        7,
        5,
    )
    assert player.panels.core.scheme.currentText() == "Archimedes"
    assert player.panels.docks["listing"].isHidden()
    player.press("Ctrl+`")
    player.press("Up")
    assert player.panels.console.input.text() == "why pc"


def test_tabbed_panels_get_a_handle_while_rearranging(play):
    player = play()
    docks = player.panels.docks
    assert docks["trace"].titleBarWidget()
    assert not docks["core"].titleBarWidget()
    player.menu("View", "Rearrange Panels")
    assert not docks["console"].titleBarWidget()


def test_a_missing_library_is_named_by_its_package(monkeypatch):
    monkeypatch.setattr(system_libraries.sys, "platform", "linux")
    monkeypatch.setattr(system_libraries, "QT", {"libnothing.so.1": "libnothing1"})
    with pytest.raises(CwideError, match=r"apt-get install libnothing1$"):
        system_libraries.check_desktop()


def test_a_cw30_object_file_is_saved_and_recognised_on_opening(fight, play, tmp_path, monkeypatch):
    first, saved = fight(";redcode-cw30\n MOV 0, 1\n"), tmp_path / "imp.obj"
    first.until(lambda: first.window.commands["save_load_file"].isEnabled())
    monkeypatch.setattr(first.parts.editor.filing, "choose_place", lambda *_: saved)
    first.menu("Code", "Save Load or Object File")
    first.window.close()
    assert saved.read_text().split()[:2] == ["1", "0"]
    setup = play(saved).snapshot.setup
    assert (setup.match.rules.name, setup.names) == ("cw30", ("imp.obj",))
