"""The editor shows what the cells of its lines hold now."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QToolTip

from cwide.ui.editor.positions import cursor_at
from tests.debug.battles import DWARF, SITTER
from tests.debug.test_copies import SNIPER
from tests.debug.test_moved_code import BOOTED_DWARF


def notes(player):
    return {line: (note.instruction, note.deed) for line, note in player.view.marks.cells.items()}


def hover(player, line, column):
    view = player.view
    view.viewport().repaint()
    start = view.cursorRect(cursor_at(view.document(), line)).center()
    # On Windows the offscreen platform's font may not be of a fixed width.
    before = view.document().findBlockByNumber(line - 1).text().ljust(column)[:column]
    point = start + QPoint(view.fontMetrics().horizontalAdvance(before), 0)
    tip = QHelpEvent(QEvent.Type.ToolTip, point, view.viewport().mapToGlobal(point))
    QApplication.sendEvent(view.viewport(), tip)
    return QToolTip.text()


def test_a_changed_field_is_shown_in_both_directions_of_time_and_follows_its_line(fight):
    player = fight(DWARF, SITTER)
    assert notes(player) == {}
    player.press("F10")
    assert notes(player) == {5: ("DAT.F #0, #4", "")}
    assert "Cell 3 holds DAT.F #0, #4." in hover(player, 2, 22)
    player.press("Ctrl+Home")
    player.press("Return")
    assert notes(player) == {6: ("DAT.F #0, #4", "")}
    player.press("Shift+F10")
    assert notes(player) == {}


def test_a_booted_line_that_is_overwritten_says_by_whom(fight):
    player = fight(BOOTED_DWARF, SNIPER.format(target=1002))
    player.command("goto 42")
    assert notes(player)[9] == ("SPL.B #0, #0", "overwritten by Sniper")
    assert player.view.bands()[9] != player.view.bands().get(8)
    told = hover(player, 9, 25)
    assert "The copy in cell 1002" in told and "by Sniper at step 42" in told


def test_hovering_over_an_equ_gives_the_cell_that_it_points_at(fight):
    player = fight("gate equ loop+2\n" + DWARF, SITTER)
    player.until(lambda: player.view.source.assembly)
    assert "Cell 2 holds JMP.B $-2, $0." in hover(player, 1, 1)


@pytest.mark.parametrize(
    "line",
    [
        "sit          jmp          sit ;" + " a long comment" * 20,
        "             jmp          0" + "+0" * 100,
        "sit          jmp          sit" + "+0" * 100,
    ],
    ids=["comment", "indented code", "labelled code"],
)
def test_a_badge_never_stands_between_the_words_of_a_long_line(fight, line):
    view = fight(f"{line}\n", SITTER).view
    assert view.marks.processes == {1: "(1)"}
    first = cursor_at(view.document(), 1, len(line) - len(line.lstrip()) + 1)
    words = view.cursorRect(first).united(view.cursorRect(cursor_at(view.document(), 1, 30)))
    with_badge = view.viewport().grab().toImage()
    view.set_marks(replace(view.marks, processes={}))
    without = view.viewport().grab().toImage()
    assert with_badge != without
    assert with_badge.copy(words) == without.copy(words)
