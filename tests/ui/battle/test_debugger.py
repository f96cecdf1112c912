import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFileDialog, QTabBar

from tests.debug.battles import BOOTER, DWARF, SITTER
from tests.ui.player import LEFT, rows


def test_one_click_leads_from_a_death_to_the_line_that_threw_the_bomb(fight):
    player = fight(SITTER, DWARF, at="403, 0")
    player.press("F5")
    panel = player.panels.post_mortem
    player.until(lambda: player.panels.docks.in_front("post_mortem"))
    player.click_link(panel, "w2.red:3")
    assert (player.services.editor.current.title, player.view.line) == ("w2.red", 3)
    player.click_link(panel, "step 598")
    assert (player.snapshot.step, player.services.selection.address) == (598, 403)


def test_a_cell_tells_its_story_and_jumps_to_a_write(fight):
    player = fight(DWARF, SITTER)
    player.command("goto 100")
    player.click_cell(11)
    player.until(lambda: player.panels.docks.in_front("cell"))
    player.click_link(player.panels.cell, "step 9")
    assert player.snapshot.step == 9


def test_the_timeline_is_dragged(fight):
    player = fight(DWARF, SITTER)
    player.until(lambda: player.frame.timeline)
    timeline = player.window.timeline
    player.bot.mousePress(timeline, LEFT, pos=QPoint(round(timeline.x_of(500)), 10))
    for step in (400, 300, 200):
        player.bot.mouseMove(timeline, QPoint(round(timeline.x_of(step)), 10))
    player.bot.mouseRelease(timeline, LEFT)
    player.settle()
    assert player.snapshot.step == pytest.approx(200, abs=1)


def test_the_editor_follows_booted_code_and_counts_executions(fight):
    player = fight(BOOTER)
    player.press("Ctrl+End")
    player.press("Up")
    player.press("Ctrl+F10")
    assert (player.snapshot.turn.address, player.view.marks.running[0]) == (201, 5)
    player.command("step 7")
    assert player.view.marks.counts == {2: 1, 3: 1, 4: 1, 5: 7}


def test_a_conditional_breakpoint_in_both_directions(fight):
    player = fight(DWARF, SITTER)
    player.press("Ctrl+F9")
    player.type(player.dialog.cells, "loop")
    player.type(player.dialog.condition, "bmob.b == 40", enter=True)
    assert "bmob" in player.dialog.error.text()
    player.type(player.dialog.condition, "bomb.b == 40", enter=True)
    player.press("F5")
    assert player.snapshot.step == 60
    player.press("F5")
    player.press("Shift+F5")
    assert player.snapshot.step == 60
    player.press("Ctrl+9")
    table = player.panels.breakpoints.table
    assert rows(table)[0][2:] == ["execute loop", "1", "if bomb.b == 40"]
    player.click_row(table, 0, 2)
    player.press("Del")
    assert player.frame.breakpoints == ()


def test_edited_source_is_replayed_or_patched(fight):
    player = fight(DWARF, SITTER)
    player.command("goto 60")
    player.press("Ctrl+0")

    def retype(old, new):
        player.view.setTextCursor(player.view.document().find(old))
        player.bot.keyClicks(player.view, new)

    retype("#4", "#8")
    player.press("Ctrl+R")
    assert (player.snapshot.step, player.snapshot.text(3)) == (60, "DAT.F #0, #80")
    assert player.view.textCursor().positionInBlock() == len("loop    add.ab  #8")
    retype("#8", "#2")
    player.settle()
    assert "older code" in player.window.info_bar.label.text()
    player.press("Ctrl+Shift+R")
    assert [player.snapshot.text(at) for at in (0, 3)] == ["ADD.AB #2, $3", "DAT.F #0, #80"]
    assert "older code" not in player.window.info_bar.label.text()
    player.press("Ctrl+End")
    player.bot.keyClicks(player.view, " dat 1")
    player.press("Ctrl+Shift+R")
    assert "from 4 to 5 instructions" in player.status


def test_cells_and_queues_are_edited_through_dialogs(fight):
    player = fight(DWARF, SITTER)
    player.right_click_cell(1000)
    player.choose("Edit or Fill")
    player.type(player.dialog.fields[0], "1000:1004")
    player.type(player.dialog.fields[1], "spl 0", enter=True)
    player.menu("Debug", "Edit Queue")
    player.type(player.dialog.fields[1], "1004 0", enter=True)
    assert [row[1:] for row in rows(player.panels.processes.table)] == [
        ["1004", "SPL.B $0, $0"],
        ["0", "ADD.AB #4, $3"],
    ]


def test_the_trace_is_filtered_and_exported(fight, tmp_path, monkeypatch):
    player = fight(DWARF, SITTER)
    player.command("goto 12")
    trace = player.panels.trace
    player.panels.docks.bring_forward("trace")
    player.until(lambda: trace.table.model().rowCount() == 12)
    player.type(trace.filter, "mov")
    assert [row[0] for row in rows(trace.table)] == ["3", "9"]
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "t.csv"), ""))
    player.click(trace.export)
    assert len((tmp_path / "t.csv").read_text().splitlines()) == 3


def test_the_console_completes_recalls_and_repeats(fight):
    player = fight(DWARF, SITTER)
    player.press("Ctrl+`")
    field = player.panels.console.input
    player.type(field, "until bo")
    player.bot.keyClick(field, Qt.Key.Key_Tab)
    assert field.text() == "until bomb "
    player.type(field, "step 3", enter=True)
    player.press("Return")
    assert player.snapshot.step == 6
    player.press("Up")
    assert field.text() == "step 3"


def test_a_name_stays_text(fight):
    player = fight(DWARF.replace("Dwarf", "<b>x</b>"), SITTER)
    player.press("F5")
    assert "by <b>x</b> at" in player.panels.post_mortem.toPlainText()


def test_only_a_breakpoint_turns_the_editor_to_the_opponent(fight):
    player = fight(DWARF, SITTER)
    player.press("F10")
    player.press("Ctrl+R")
    assert (player.snapshot.turn.warrior, player.services.editor.current.title) == (1, "w1.red")
    player.command("break sit")
    player.press("F5")
    assert player.services.editor.current.title == "w2.red"


def test_a_click_on_the_console_tab_takes_the_keys(fight):
    player = fight(DWARF, SITTER)
    for bar in player.window.findChildren(QTabBar):
        titles = [bar.tabText(index) for index in range(bar.count())]
        if bar.isVisible() and "Console" in titles:
            player.click(bar, bar.tabRect(titles.index("Console")).center())
    assert player.window.focusWidget() is player.panels.console.input


def test_another_machines_warrior_alone_drops_the_rules_and_the_addresses(fight):
    player = fight(DWARF, SITTER)
    player.pick(player.panels.battle.options.rules, "94x")
    player.pick(player.panels.battle.options.placement, "Seed")
    player.click_gutter(3)
    player.command("watch 5")
    player.services.editor.new(";redcode-cw30\n MOV 0, 1\n")
    player.press("Shift+F6")
    assert player.snapshot.match.rules.name == "cw30"
    assert [point.place for point in player.frame.breakpoints] == ["w1.red:3"]


def test_answers_name_lines_as_they_are_after_a_comment_is_added(fight):
    player = fight(DWARF, SITTER)
    player.click_gutter(3)
    player.press("F5")
    player.press("Ctrl+Home")
    player.bot.keyClicks(player.view, "; a note")
    player.press("Return")
    player.press("F5")
    assert "step 8: Dwarf is about to execute w1.red:4" in player.status
    assert [(it.place, it.hits) for it in player.frame.breakpoints] == [("w1.red:4", 2)]


def test_a_watchpoint_shows_the_line_that_wrote_and_not_the_next_warriors(fight):
    player = fight(DWARF, SITTER)
    player.command("watch 11")
    assert "(watchpoint 1), by executing w1.red:3" in player.command("run")
    assert (player.services.editor.current.title, player.view.line) == ("w1.red", 3)


def test_the_trace_marks_the_instruction_that_ended_a_process(fight):
    player = fight(DWARF, SITTER)
    player.press("F5")
    player.panels.docks.bring_forward("trace")
    player.settle()
    model, red = player.panels.trace.table.model(), player.services.theme.colour("error")
    inks = [model.entry(model.index(row, 3)).foreground for row in range(model.rowCount())]
    assert inks[-1] == red
    assert red not in inks[:-1]


def test_a_long_answer_is_shown_from_its_beginning(fight):
    player = fight(DWARF, SITTER)
    player.command("help")
    assert player.panels.console.output.firstVisibleBlock().blockNumber() <= 1


def test_help_needs_no_battle(play, tmp_path):
    (tmp_path / "bad.red").write_text("mvo 0, 1")
    assert "goto STEP" in play(tmp_path / "bad.red").command("help")


def test_the_timeline_zooms_and_shows_the_whole_round_again(fight):
    player = fight(DWARF, SITTER)
    timeline = player.window.timeline
    player.until(lambda: timeline.shown)
    whole = timeline.span
    timeline.setFocus()
    player.press("+")
    assert timeline.span == (0, round(whole[1] / 2))
    player.press("-")
    assert timeline.span[1] == pytest.approx(whole[1], abs=1)
