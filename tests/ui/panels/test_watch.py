"""The Watch panel, the pinned cell, and the warrior that the listing follows."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from cwide.ui.editor.positions import cursor_at
from tests.debug.battles import DWARF, SITTER
from tests.debug.test_moved_code import BOOTED_DWARF
from tests.ui.player import rows


def watching(player, text):
    player.panels.docks.focus("watch")
    player.type(player.panels.watch.input, text, enter=True)
    return player.panels.watch.table


def marked(table):
    model = table.content
    return [bool(model.entry(model.index(row, 1)).background) for row in range(model.count)]


def in_view(table, address):
    return 0 <= table.rowViewportPosition(address) < table.viewport().height()


def test_values_are_marked_as_they_change_both_ways_and_come_back_next_time(fight, play):
    player = fight(DWARF, SITTER)
    table = watching(player, "bomb.b, 403")
    assert (rows(table)[0], marked(table)) == (["bomb.b", "0", ""], [False, False])
    player.press("F10")
    assert (rows(table)[0], marked(table)) == (["bomb.b", "4", "0"], [True, False])
    player.click_row(table, 0)
    assert (player.services.selection.address, marked(table)) == (3, [True, False])
    assert player.panels.watch.details.text() == "bomb.b: was 0"
    player.press("F10")
    assert marked(table) == [False, False]
    player.press("Shift+F10")
    player.press("Shift+F10")
    assert (rows(table)[0], marked(table)) == (["bomb.b", "0", "4"], [True, False])
    assert player.command("step").endswith("bomb.b = 4\n[403] = JMP.B $0, $0")
    player.window.close()
    assert [row[:2] for row in rows(play().panels.watch.table)] == [
        ["bomb.b", "4"],
        ["[403]", "JMP.B $0, $0"],
    ]


def test_entries_are_added_from_menus_edited_refused_and_removed(fight):
    player = fight(BOOTED_DWARF, SITTER)
    panel = player.panels.watch
    for line, column in ((7, 23), (8, 1)):
        player.press("Ctrl+0")
        player.view.setTextCursor(cursor_at(player.view.document(), line, column))
        player.press("Ctrl+E")
    player.right_click_cell(500)
    player.choose("Add to Watch")
    assert player.panels.docks.in_front("watch")
    assert [row[0] for row in rows(panel.table)] == ["[bomb]", "[loop+1]", "[500]"]
    player.command("goto 20")
    assert rows(panel.table)[0][1:] == ["DAT.F #0, #8", "#0"]

    watching(player, "nothing.b")
    assert "not a known name" in panel.error.text() and panel.input.text() == "nothing.b"
    player.click_row(panel.table, 2)
    player.bot.keyClick(panel.table, Qt.Key.Key_Return)
    player.type(QApplication.focusWidget(), "step + 1", enter=True)
    player.click_row(panel.table, 0)
    player.press("Delete")
    assert [row[:2] for row in rows(panel.table)] == [
        ["[loop+1]", "MOV.I $2, @2"],
        ["step + 1", "21"],
    ]
    player.click(panel.clear)
    assert player.command("display") == "Nothing is displayed."


def test_a_breakpoint_leaves_a_clicked_cell_selected_until_it_is_unpinned(fight):
    player = fight(DWARF, SITTER)
    player.click_gutter(4)
    player.click_cell(3)
    player.press("F5")
    assert "Cell 3 holds DAT.F #0, #4" in player.panels.cell.toPlainText()
    player.panels.docks.bring_forward("cell")
    player.click(player.panels.cell.pin)
    player.press("F5")
    assert player.services.selection.address == 2


def test_the_listing_stays_on_the_warrior_that_is_being_stepped(fight):
    player = fight(DWARF, SITTER)
    listing = player.panels.listing
    player.press("F10")
    assert in_view(listing.table, 1)
    for keys in ("F11", "F10", "Shift+F10", "Shift+F10"):
        player.press(keys)
        assert in_view(listing.table, 403), keys
    player.pick(listing.warrior, "Every turn")
    assert in_view(listing.table, 1)
    player.press("F10")
    assert in_view(listing.table, 403)


def test_the_listing_turns_with_the_player_s_tab_but_not_with_a_clicked_cell(fight):
    player = fight(DWARF, SITTER)
    chosen, bar = player.panels.listing.warrior, player.services.editor.tabs.tabBar()
    player.click(bar, bar.tabRect(1).center())
    assert chosen.currentText() == "Sitter"
    player.click_cell(1)
    assert (player.services.editor.current.title, chosen.currentText()) == ("w1.red", "Sitter")
