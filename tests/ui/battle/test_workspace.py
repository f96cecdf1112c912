import shutil
from threading import Event

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from cwide.debug.saved.reading import open_battle
from cwide.errors import CwideError
from cwide.ui import system_libraries
from cwide.ui.app import FileOpenFilter
from cwide.ui.declared_settings import STEP_COUNT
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
    assert [it.title for it in player.services.editor.documents] == ["w1.red", "w2.red"]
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
    assert DWARF in [it.text for it in player.services.editor.documents]


def test_a_damaged_battle_is_refused_with_the_cause(play, tmp_path):
    (tmp_path / "b.cwbattle").write_text('{"format":"cwide battle","version":9}')
    assert "newer cwide" in play(tmp_path / "b.cwbattle").dialog.text()


@pytest.mark.parametrize("version", [1, 2])
def test_the_settings_of_each_version_open_whole(play, tmp_path, version):
    (tmp_path / "settings").mkdir()
    shutil.copy(SAMPLES / f"settings-{version}.ini", tmp_path / "settings" / "settings.ini")
    player = play()
    services = player.services
    assert (services.theme.dark, services.theme.font_size) == (True, 12)
    assert (services.run_controller.speed, services.settings[STEP_COUNT]) == (500, 30)
    assert (
        services.battle.setup.rules.core_size,
        services.battle.setup.rounds,
        services.battle.setup.placement.seed,
    ) == (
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
    assert not docks["battle"].titleBarWidget()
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
    monkeypatch.setattr(first.services.editor.files, "choose_place", lambda *_: saved)
    first.menu("Code", "Save Load or Object File")
    first.window.close()
    assert saved.read_text().split()[:2] == ["1", "0"]
    match = play(saved).snapshot.match
    assert (match.rules.name, match.names) == ("cw30", ("imp.obj",))


def test_a_breakpoint_set_after_an_edit_comes_back_on_its_line(fight, tmp_path):
    first = fight(DWARF, SITTER)
    first.command("goto 9")
    first.click(first.view.viewport())
    first.press("Ctrl+Home")
    first.press("Return")
    first.click_gutter(4)
    first.command(f"save {tmp_path / 'b.cwbattle'}")
    (point,) = open_battle(tmp_path / "b.cwbattle").breakpoints
    assert "mov.i" in point.line.source.text.split("\n")[point.line.number - 1]


def test_a_battle_saved_under_any_name_opens_as_a_battle(fight, tmp_path):
    player = fight(DWARF, SITTER)
    for line in ("goto 99", f"save {tmp_path / 'mine'}", "goto 5"):
        player.command(line)
    player.services.editor.open(tmp_path / "mine")
    player.settle()
    assert player.snapshot.step == 99


def test_a_dump_goes_to_the_home_folder_for_a_tilde(fight, tmp_path, monkeypatch):
    player = fight(DWARF, SITTER)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    player.press("Ctrl+D")
    player.type(player.dialog.file, "~/core.txt", enter=True)
    assert "ADD.AB" in (tmp_path / "core.txt").read_text()


def test_a_dump_that_waits_for_the_engine_outlasts_the_next_dialog(fight, tmp_path):
    player, free = fight(DWARF, SITTER), Event()
    player.press("Ctrl+D")
    player.type(player.dialog.file, tmp_path / "late.txt")
    player.services.debugger.submit(lambda _: free.wait(30))
    for keys in ("Return", "Esc", "Ctrl+D"):
        player.press(keys, wait=False)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    free.set()
    player.settle()
    assert player.dialog.file.text().endswith("core-0.txt")
    assert "late.txt" in player.status
    assert "ADD.AB" in (tmp_path / "late.txt").read_text()


def test_the_keypads_enter_and_a_macs_delete_work_in_tables(fight):
    player = fight(DWARF, SITTER)
    player.command("break 1")
    player.press("Ctrl+9")
    player.click_row(player.panels.breakpoints.table, 0, 2)
    player.press("Enter")
    assert "Breakpoint" in player.dialog.windowTitle()
    player.press("Esc")
    player.panels.docks["battle"].raise_()
    player.click_row(player.panels.battle.table, 1)
    player.press("Backspace")
    assert player.panels.battle.table.model().rowCount() == 1


def test_a_battle_whose_source_has_since_changed_survives_a_restart(fight, play, tmp_path):
    first = fight(DWARF, SITTER)
    first.command("goto 99")
    first.command(f'save "{tmp_path / "old.cwbattle"}"')
    first.window.close()
    (tmp_path / "w1.red").write_text(SITTER)
    play(tmp_path / "old.cwbattle").window.close()

    player = play()
    assert (player.snapshot.step, player.snapshot.match.names) == (99, ("Dwarf", "Sitter"))
    assert player.services.editor.find("w1.red (from battle)").text == DWARF


def test_warriors_opened_from_the_finder_become_the_battle(play, tmp_path):
    player, files = play(), [tmp_path / "a.red", tmp_path / "b.red"]
    finder = FileOpenFilter(player.window)
    for file in files:
        file.write_text("mov 0, 1\n")
        finder.eventFilter(player.window, QFileOpenEvent(str(file)))
    player.until(lambda: player.snapshot and player.snapshot.match.names == ("a.red", "b.red"))


def test_a_name_cannot_turn_the_status_bar_round(fight):
    player = fight("\ufeff;name Sly\u202e\njmp 0\n")
    assert "Sly\ufffd is next" in player.status
