"""Setting a battle up and moving it."""

import html

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QToolTip

from cwide.mars.rules import PRESETS
from tests.debug.battles import COUNTER, DWARF, IMP, SITTER
from tests.ui.player import rows


def test_rules_follow_the_header_until_the_player_chooses(fight):
    player = fight(";redcode-tiny\n" + DWARF, SITTER)
    options = player.panels.battle.options
    assert (player.snapshot.size, options.rules.currentText()) == (800, "tiny, from the header")
    player.pick(options.rules, "94x")
    assert player.snapshot.size == 55440
    player.pick(options.rules, "Custom")
    player.type(player.dialog.numbers["distance"], 50, enter=True)
    assert "less than the length limit" in player.dialog.error.text()
    player.type(player.dialog.numbers["distance"], 200)
    player.type(player.dialog.numbers["core_size"], 1234, enter=True)
    assert (player.dialog, player.snapshot.size) == (None, 1234)


def test_warriors_are_reordered_and_placed(fight):
    player = fight(DWARF, SITTER)
    battle = player.panels.battle
    player.click_row(battle.table, 1)
    player.click(battle.up)
    assert player.snapshot.match.names == ("Sitter", "Dwarf")
    player.type(battle.options.numbers, "5, 3", enter=True)
    assert "overlaps" in player.window.info_bar.label.text()
    player.pick(battle.options.placement, "Seed")
    first = player.snapshot.addresses
    player.type(battle.options.numbers, "2", enter=True)
    assert player.snapshot.addresses != first
    player.type(battle.options.numbers, "1", enter=True)
    assert player.snapshot.addresses == first


def test_steps_rounds_and_restart(fight):
    player = fight(DWARF, SITTER)
    bar = player.window.bar
    player.type(bar.count, 25)
    player.press("Ctrl+F11")
    player.press("F11")
    player.press("Shift+F10")
    assert player.snapshot.step == 26
    player.press("F6")
    assert (player.snapshot.round, player.snapshot.step, bar.round.value()) == (1, 0, 2)
    player.menu("Battle", "Pause After Each Round")
    player.press("F5")
    assert "Final scores: Dwarf 30, Sitter 0" in player.status
    player.press("Ctrl+Shift+F5")
    assert (player.snapshot.round, player.snapshot.standings[0].wins) == (0, 0)


def test_the_slowest_speed_explains_each_instruction_until_paused(fight):
    player = fight(IMP, SITTER)
    player.window.bar.speed.setFocus()
    player.press("Home")
    player.press("F5", wait=False)
    player.until(lambda: player.frame.running and player.snapshot.step == 1)
    assert "Sitter executes JMP" in player.panels.next.toPlainText()
    player.press("F5")
    assert player.status.startswith("Paused at step")


def test_the_process_table_shows_8000_processes_in_running_order(fight):
    player = fight(" spl 0\n jmp -1\n")
    player.press("F5")
    table, queue = player.panels.processes.table, player.snapshot.queues[0]
    assert table.model().rowCount() == 8000
    assert [int(row[1]) for row in rows(table, 7990, 10)] == queue.addresses[-10:].tolist()
    player.click_row(table, 7999)
    assert player.services.selection.address == queue.addresses[-1]


def test_behemot_has_seven_processes_in_order_after_30_steps(fight, shared):
    article = (shared / "sources" / "behemot-airbag.txt").read_text("latin-1")
    player = fight(article[article.index("org bGo") : article.index("The airbag technique was")])
    player.type(player.window.bar.count, 30)
    player.press("Ctrl+F11")
    assert [int(row[1]) for row in rows(player.panels.processes.table)] == [*range(3250, 3257)]
    listed = rows(player.panels.listing.table, 3250, 7)
    assert [row[4].rpartition(" ")[2] for row in listed] == [f"({n})" for n in range(1, 8)]
    assert list(player.view.marks.processes.values()) == [f"({n})" for n in range(1, 8)]


def test_any_round_is_shown_with_its_pspace_which_can_be_edited(fight):
    player = fight(COUNTER, SITTER)
    player.type(player.window.bar.round, 4, enter=True)
    player.panels.docks.bring_forward("pspace")
    table = player.panels.pspace.cells

    assert rows(table) == [["0", "2", "2"], ["5", "3", "0"]]
    player.click_row(table, 1, 1)
    player.press("Return")
    player.type(table.focusWidget(), "40+2", enter=True)
    player.until(lambda: player.snapshot.pspace[0, 5] == 42)


def test_the_listing_goes_to_an_address_and_follows_the_running_process(fight):
    player = fight(DWARF, SITTER, at="3000, 5000")
    table = player.panels.listing.table

    def in_view(address):
        return 0 <= table.rowViewportPosition(address) < table.viewport().height()

    assert in_view(3000)
    player.pick(player.panels.listing.warrior, "Every turn")
    player.press("Ctrl+0")
    player.press("F10")
    assert in_view(5000)
    player.press("Ctrl+G")
    player.type(player.panels.listing.address, "bomb", enter=True)
    assert in_view(3003)
    assert rows(table, 3003, 1)[0][1:] == ["3003", "bomb", "DAT.F #0, #4", "", "Dwarf"]
    player.click_row(table, 3001)
    assert [point.cells for point in player.frame.breakpoints] == ["3001"]
    player.bot.keyClick(player.panels.listing.follow, Qt.Key.Key_Space)
    player.press("Shift+F10")
    player.press("F10")
    assert not in_view(5000)


def test_the_listing_follows_a_round_to_the_cell_that_ends_it(fight):
    player = fight(SITTER, "jmp 1\njmp 2000", at="0, 3000")
    table = player.panels.listing.table
    player.press("F5")
    player.until(lambda: 0 <= table.rowViewportPosition(5001) < table.viewport().height())
    assert [death.fatal.address for death in player.frame.deaths] == [5001]


@pytest.mark.parametrize("name", PRESETS)
def test_custom_rules_begin_as_the_rules_that_they_are_based_on(fight, name):
    player = fight(IMP)
    player.pick(player.panels.battle.options.rules, "Custom")
    player.dialog.base.show_rules(name)
    player.press("Return")
    assert (player.dialog, player.services.battle.setup.rules) == (None, PRESETS[name])


def test_custom_rules_offer_read_and_write_limits_on_every_hill(fight):
    player = fight(IMP)
    player.pick(player.panels.battle.options.rules, "Custom")
    dialog = player.dialog
    for name, offered in (("94", True), ("cw30", False), ("88", True), ("94nop", True)):
        player.pick(dialog.base, name)
        assert dialog.numbers["read_limit"].isVisible() == offered
        assert dialog.numbers["write_limit"].isVisible() == offered
    player.type(dialog.numbers["write_limit"], 500, enter=True)
    rules = player.snapshot.match.rules
    assert (rules.name, rules.write_limit) == ("94nop", 500)


def test_a_greater_length_takes_the_distance_with_it(fight):
    player = fight(IMP)
    player.pick(player.panels.battle.options.rules, "Custom")
    player.type(player.dialog.numbers["length"], 200, enter=True)
    assert player.snapshot.match.rules.distance == 200


@pytest.mark.parametrize("code", [" MOV 0, 1", " PCT 0"])
def test_a_warrior_for_another_machine_is_offered_a_battle_of_its_own(fight, code):
    player = fight(DWARF, SITTER)
    player.pick(player.panels.battle.options.placement, "Seed")
    player.services.editor.new(f";redcode-cw30\n{code}\n")
    player.press("Ctrl+F6")
    info_bar = player.window.info_bar
    assert info_bar.label.text() == "This warrior is for cw30, not 94."
    player.click(info_bar.buttons[0])
    assert player.snapshot.match.rules.name == "cw30"


def test_the_first_warrior_of_an_emptied_battle_brings_its_machine(fight):
    player = fight(IMP)
    player.pick(player.panels.battle.options.rules, "94x")
    player.click_row(player.panels.battle.table, 0)
    player.press("Delete")
    player.services.editor.new(";redcode-cw30\n MOV 0, 1\n")
    player.press("Ctrl+F6")
    assert player.snapshot.match.rules.name == "cw30"


def test_a_selection_ends_with_its_warriors(fight):
    player = fight(DWARF, SITTER)
    player.click_cell(2)
    player.press("Ctrl+Shift+F5")
    assert player.services.selection.address == 2
    player.pick(player.panels.battle.options.placement, "Seed")
    player.press("Shift+F6")
    assert player.services.selection.address is None


def test_a_name_that_is_cut_short_is_whole_in_a_tooltip(fight):
    name = "<b>A very long name indeed"
    table = fight(f";name {name}\n jmp 0").panels.battle.table
    point = table.visualRect(table.model().index(0, 0)).center()
    asking = QHelpEvent(QEvent.Type.ToolTip, point, table.viewport().mapToGlobal(point))
    QApplication.sendEvent(table.viewport(), asking)
    assert html.escape(name) in QToolTip.text()


@pytest.mark.parametrize("look", ["light", "dark"])
def test_an_empty_checkbox_stands_out_from_the_window(play, look):
    player = play()
    player.services.theme.set_look(look)
    box = player.panels.listing.follow
    player.click(box)
    box.clearFocus()
    picture, middle = player.window.grab().toImage(), box.mapTo(player.window, box.rect().center())
    left, paper = (
        box.mapTo(player.window, box.rect().topLeft()).x(),
        player.window.palette().window(),
    )
    across = [picture.pixelColor(left + x, middle.y()).lightness() for x in range(14)]
    assert max(abs(it - paper.color().lightness()) for it in across) > 40


def test_escape_pauses(fight):
    player = fight(";redcode-cw30\n JMP 0", " JMP 0")
    player.window.bar.speed.setValue(3)
    player.press("F5", wait=False)
    player.until(lambda: player.snapshot.step)
    player.press("Esc")
    assert not player.frame.running
    assert player.snapshot.step < 1000


def test_a_pcell_tells_its_last_store_and_is_watched_and_a_round_is_opened(fight):
    player = fight(COUNTER, SITTER)
    player.type(player.window.bar.round, 4, enter=True)
    player.panels.docks.bring_forward("pspace")
    panel = player.panels.pspace
    player.click_row(panel.cells, 1, 1)
    player.until(lambda: "round 3" in panel.story.text())
    player.click(panel.watch)
    player.press("F5")
    assert (player.snapshot.round, player.snapshot.pspace[0, 5]) == (3, 4)
    panel.tabs.setCurrentWidget(panel.rounds)
    assert [row[:2] for row in rows(panel.rounds)] == [["1", "tie"], ["2", "tie"], ["3", "tie"]]
    player.click_row(panel.rounds, 1)
    assert player.snapshot.round == 1
