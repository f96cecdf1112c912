"""What a player brings from other editors: preferences, keys, pickers, layouts and line keys."""

from PySide6.QtGui import QKeySequence

from tests.ui.editor.writer import Writer
from tests.ui.player import rows


def test_a_preference_acts_at_once_and_the_font_scales_every_panel(play):
    player = play()
    panels = player.panels
    tables = panels.listing.table, panels.processes.table, panels.battle.table, panels.trace.table
    before = [table.verticalHeader().defaultSectionSize() for table in tables]
    player.press("Ctrl+,")
    player.type(player.dialog.fields["appearance/font_size"], 16, enter=True)
    after = [table.verticalHeader().defaultSectionSize() for table in tables]
    assert all(new > 1.3 * old for old, new in zip(before, after, strict=True))
    assert player.window.width() == 1366
    player.services.theme.set_font_size(10)


def test_a_key_is_rebound_with_its_conflict_shown_and_stays_so(play):
    player = play()
    player.press("Shift+F1")
    keys = player.dialog.keys
    player.type(keys.search, "restart")
    item = next(row for row in keys._rows if not row.isHidden())
    player.click(keys.table.viewport(), keys.table.visualItemRect(item).center())
    player.bot.keySequence(keys.key, QKeySequence("Ctrl+J"))
    assert "is the key of Step" in keys.conflict.text()
    player.click(keys.assign)
    player.dialog.reject()
    player.window.close()
    player = play()
    player.press("F10")
    assert player.snapshot.step == 1
    player.press("Ctrl+J")
    assert player.snapshot.step == 0


def test_stepping_needs_no_f_row(play):
    player = play()
    for key in ("Ctrl+J", "Ctrl+J", "Ctrl+Shift+J"):
        player.press(key)
    assert player.snapshot.step == 1


def test_the_palette_runs_a_command_and_quick_open_a_warrior(play):
    player = play()
    player.press("Ctrl+Shift+P")
    player.type(player.dialog.search, "next round", enter=True)
    assert player.snapshot.round == 1
    player.press("Ctrl+P")
    player.type(player.dialog.search, "vampire")
    assert [row[0] for row in rows(player.dialog.list)] == ["vampire.red", "quick-fang.red"]
    player.press("Return")
    assert player.window.windowTitle().startswith("vampire.red")


def test_lines_are_moved_doubled_and_deleted(qtbot, window, tmp_path):
    writer = Writer(qtbot, window, tmp_path)
    writer.press("Ctrl+N")
    writer.start_with("nop 1\nnop 2\nnop 3", line=3)
    for key, order in (
        ("Alt+Up", "132"),
        ("Shift+Alt+Down", "1332"),
        ("Alt+Down", "1323"),
        ("Ctrl+Shift+K", "132"),
        ("Ctrl+Z", "1323"),
    ):
        writer.press(key)
        assert writer.text == "\n".join(f"nop {digit}" for digit in order)


def test_zoom_and_selection_come_back_after_a_restart(play):
    player = play()
    player.click_cell(4000)
    for _ in range(3):
        player.click(player.panels.core.zoom_in)
    player.window.close()
    player = play()
    assert (player.panels.core.map.level, player.services.selection.cells.first) == (3, 4000)
