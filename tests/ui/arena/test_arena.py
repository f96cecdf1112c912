"""Benchmarks, tournaments and tuning, through clicks and keys."""

import json
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox

from cwide.arena.tally import Outcome
from tests.arena.warriors import BROKEN, HILL, IMP, stone
from tests.ui.arena.visitor import BAD_STONE, column_of
from tests.ui.player import LEFT, PATIENCE


def test_the_main_window_loads_neither_plots_nor_the_engine_for_the_arena():
    code = "import sys, cwide.ui.arena.commands; print({'pyqtgraph', 'numba'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_benchmark_shows_the_commands_result_and_who_was_skipped(player, cwide, qtbot):
    page = player.visit("benchmark")
    player.run(page)
    ran = cwide("bench", player.document.path, "--against", player.hill, "--json")
    assert f"Mine scores {json.loads(ran.stdout)['score']:.1f} ± " in page.headline.text()
    folders = ["imp/", "pspace/", "stone/", "stone/fast/"]
    assert column_of(page.scores.table, 0) == ["All opponents", *folders, *HILL]
    qtbot.mouseClick(page.bar.skipped, LEFT)
    box = page.findChild(QMessageBox)
    assert "broken.red:5:" in box.text()
    box.close()


def test_a_second_benchmark_compares_the_unsaved_edit_with_the_first(player):
    page = player.visit("benchmark")
    player.run(page)
    player.document.replace_text(stone(76, name="Mine"))
    player.run(page)
    assert "better, beyond the noise" in page.headline.text()
    assert not page.scores.table.isColumnHidden(5)


def test_a_click_on_a_count_a_row_or_a_dot_opens_that_very_round(player, qtbot):
    player.document.replace_text(stone(76, name="Mine"))
    page = player.visit("benchmark")
    player.run(page)
    table, rounds = page.scores.table, page.scores.rounds
    row = column_of(table, 0).index("stone/narrow.red")
    for column, survivors in ((1, 0b01), (2, 0b10)):
        player.click(table, row, column)
        names, _, mask = player.last_opened()
        assert (names, mask) == (["mine.red", "narrow.red"], survivors)
    player.click(rounds.table, shown := rounds.table.rowAt(5), 0)
    assert player.last_opened()[1] == shown
    player.come_back()
    index = int((rounds.played.outcomes == Outcome.WIN).nonzero()[0][0])
    place = QPointF(rounds._positions[index], rounds._heights[index])
    dot = rounds.plot.view.mapFromScene(rounds.plot.item.vb.mapViewToScene(place))
    qtbot.mouseMove(rounds.plot.view.viewport(), dot)
    qtbot.mouseClick(rounds.plot.view.viewport(), LEFT, pos=dot)
    _, number, mask = player.last_opened()
    positions = rounds.played.placements()[0]
    assert mask == 0b01
    assert abs(positions[number] - positions[index]) <= 3
    player.debugger.settle()
    snapshot = player.debugger.snapshot
    assert (snapshot.match, snapshot.round) == (rounds.played.with_sources(), number)
    assert snapshot.addresses == (0, positions[number])


@pytest.mark.parametrize("opponent", ["pspace/switcher.red", "stone/narrow.red"])
def test_an_opened_round_ends_in_the_debugger_as_it_did_in_the_arena(player, opponent):
    player.document.replace_text(stone(76, name="Mine"))
    page = player.visit("benchmark")
    player.run(page)
    table, debugger = page.scores.table, player.debugger
    for column, alive in ((1, [True, False]), (2, [False, True]), (1, [True, False])):
        player.click(table, column_of(table, 0).index(opponent), column)
        debugger.settle()
        debugger.command("step 100000")
        assert [bool(len(queue.addresses)) for queue in debugger.snapshot.queues] == alive


def test_the_warrior_stays_chosen_when_the_debugger_turns_to_its_opponent(player, qtbot):
    page, editor = player.visit("benchmark"), player.window.services.editor
    player.run(page)
    player.click(page.scores.rounds.table, 1, 0)
    player.debugger.settle()
    assert editor.current.title == "mine.red"
    player.debugger.click_cell(player.debugger.snapshot.addresses[1])
    assert editor.current.text == page.scores.rounds.played.opponent.text
    box = page.warrior.box
    assert box.currentText() == "mine.red"
    player.come_back()
    player.debugger.pick(box, opponent := editor.current.title)
    player.run(page)
    assert page.result.warrior.label == opponent
    other = editor.new(IMP + "; another\n")
    assert box.currentText() == other.title
    other.buffer.setModified(False)
    player.debugger.press("Ctrl+W")
    assert box.currentText() == editor.current.title != other.title


def test_enter_starts_a_run_and_tuning_takes_the_benchmarks_opponents(player, qtbot):
    page = player.visit("benchmark")
    page.folder.setFocus()
    qtbot.keyClick(page.folder.edit, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: page.result is not None, timeout=PATIENCE)
    player.window.commands["tune"].trigger()
    assert player.window.arena.tabs.tune.folder.edit.text() == str(player.hill)


def test_cancel_stops_a_long_run_which_has_shown_its_time_left(player, qtbot):
    page = player.visit("benchmark")
    player.type(page.rounds_field.rounds, 1_000_000)
    player.debugger.pick(page.rounds_field.placement, "Random")
    qtbot.mouseClick(page.bar.button, LEFT)
    qtbot.waitUntil(lambda: page.bar.status.text().endswith(" left"), timeout=PATIENCE)
    assert page.bar.button.text() == "Cancel"
    player.run(page)
    assert (page.bar.status.text(), page.result) == ("Cancelled.", None)


def test_shutting_down_in_mid_run_leaves_no_thread(player, qtbot):
    page = player.visit("tournament")
    player.type(page.rounds_field.rounds, 1_000_000)
    player.debugger.pick(page.rounds_field.placement, "Random")
    qtbot.mouseClick(page.bar.button, LEFT)
    qtbot.waitUntil(lambda: page.bar.status.text().startswith("Playing"), timeout=PATIENCE)
    player.window.arena.shut_down()
    names = ("cwide-arena", "cwide-rounds")
    assert not [thread for thread in threading.enumerate() if thread.name.startswith(names)]


def test_errors_are_shown_on_the_page(player):
    page = player.visit("benchmark")
    player.type(page.folder.edit, player.hill / "nowhere")
    player.run(page)
    assert "no such file or folder" in page.error.text()
    player.document.replace_text(BROKEN)
    player.run(page)
    assert page.error.text().startswith("mine.red:5:")


def test_a_name_with_a_dot_gets_its_suffix_and_replaces_nothing_unasked(player, qtbot, tmp_path):
    page, file = player.visit("benchmark"), tmp_path / "mine-1.2.html"
    player.run(page)
    player.export(page, tmp_path / "mine-1.2")
    assert "wins" in file.read_text().lower()
    file.write_text("kept")
    qtbot.waitUntil(lambda: not page.findChild(QFileDialog))
    player.export(page, tmp_path / "mine-1.2", lambda: file.name in page.error.text())
    assert file.read_text() == "kept"


def test_an_export_begins_beside_the_last_warrior_opened(player, qtbot):
    page = player.visit("benchmark")
    player.run(page)
    qtbot.mouseClick(page.export, LEFT)
    dialog = page.findChild(QFileDialog)
    assert dialog.directory().absolutePath() == player.document.path.parent.as_posix()
    dialog.reject()


def test_a_benchmark_is_exported_as_the_command_prints_it(player, qtbot, cwide, tmp_path):
    page = player.visit("benchmark")
    assert not page.export.isEnabled()
    player.run(page)
    player.export(page, tmp_path / "scores.json")
    ran = cwide("bench", player.document.path, "--against", player.hill, "--json")
    assert (tmp_path / "scores.json").read_text() == ran.stdout


def test_a_tournament_sorts_opens_a_cells_rounds_and_exports(player, qtbot, tmp_path):
    page = player.visit("tournament")
    player.run(page)
    by_score = column_of(page.ranking, 1)
    assert by_score == [rank.entrant.name for rank in page.result.ranking]
    player.sort(page.ranking, 1)
    assert column_of(page.ranking, 1) == sorted(by_score)
    for a, b in ((0, 3), (3, 0)):
        player.click(page.cross, a, b)
        qtbot.waitUntil(lambda: page.rounds.played is not None)
        played = page.rounds.played
        assert (played.warrior.name, played.opponent.name) == (by_score[a], by_score[b])
        assert page.ranking.chosen_record == a
        assert page.cross.model().index(a, b).data() == f"{played.points.mean():.0f}"
        player.click(page.rounds.table, 1, 0)
        assert player.last_opened()[1:] == (1, played.survivors[1])
    player.export(page, tmp_path / "table.csv")
    assert (tmp_path / "table.csv").read_text().startswith("Place,Name")
    player.run(page)
    assert "Played 0 rounds" in page.bar.status.text()


def test_a_melee_opens_a_round_of_all_its_warriors(player, qtbot):
    page = player.visit("tournament")
    qtbot.keyClick(page.kind, Qt.Key.Key_Down)
    player.run(page)
    qtbot.waitUntil(lambda: page.rounds.played is not None)
    player.click(page.rounds.table, 2, 0)
    names, number, mask = player.last_opened()
    assert (len(names), number, mask) == (5, 2, page.result.melee.survivors[2])


def test_a_tuning_and_a_history_follow_an_untitled_tab_that_is_named_and_saved(
    player, tmp_path, monkeypatch
):
    editor = player.window.services.editor
    editor.new(stone(400, ";tune 4,76,124", name="Draft"))
    document, bench = editor.current, player.visit("benchmark")
    player.run(bench)
    player.run(tune := player.visit("tune"))
    document.replace_text(document.text.replace("Draft", "Named"))
    monkeypatch.setattr(editor.files, "choose_place", lambda *_: tmp_path / "named.red")
    player.debugger.press("Ctrl+S")
    player.debugger.click(tune.apply)
    assert document.path.name == "named.red" and "equ 400" not in document.text
    player.run(player.visit("benchmark"))
    assert bench.result.earlier.warrior.name == "Draft"


def test_tuning_is_applied_to_the_edited_text_as_one_undoable_edit(player, qtbot):
    document, editor = player.document, player.window.services.editor
    editor.reveal(document, 5)
    player.window.commands["mark"].trigger()
    assert "step equ 400 ;tune 1..799" in document.text
    page = player.visit("tune")
    assert column_of(page.constants, 0) == ["step"]
    player.type(page.candidates, 12)
    player.run(page)
    assert page.headline.text().endswith("better, beyond the noise.")
    assert len(page.plot.trials) == 13
    document.replace_text(before := document.text.replace(";author", "; a new line\n;author"))
    qtbot.mouseClick(page.apply, LEFT)
    assert document.text == before.replace("400", f"{page.result.values[0]:<3}")
    document.buffer.undo()
    assert document.text == before
    document.replace_text(BAD_STONE)
    qtbot.mouseClick(page.apply, LEFT)
    assert "no longer marks" in page.error.text()
    assert document.text == BAD_STONE
