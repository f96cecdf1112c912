from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from cwide.debug.reports.colours import ARCHIMEDES, EMPTY, SCHEMES, process_colour
from tests.debug.battles import DWARF, MACHINES, SITTER
from tests.ui.player import LEFT, rows


def rendered(player, *addresses):
    """The colours on the screen, beside the dot that marks a process."""
    view = player.panels.core.map
    view.show_frame(replace(player.frame, explanation=None))  # whose tags cover their neighbours
    image, grid = view.viewport().grab().toImage(), view.grid
    aside = QPoint(-int(grid.cell_width * 0.39), 0)
    return [image.pixelColor(view.point_of(at) + aside).getRgb()[:3] for at in addresses]


def zoom_to_large_squares(player):
    player.click(player.panels.listing.follow)
    while player.panels.core.map.grid.cell_height < 18:
        player.click(player.panels.core.zoom_in)


def test_owners_code_bombs_and_untouched_cells_differ(fight):
    player = fight(DWARF, SITTER + " jmp 0", at="0, 50")
    zoom_to_large_squares(player)
    player.command("goto 30")
    colours = rendered(player, 2, 11, 12, 50, 51)
    assert len(set(colours)) == 5
    assert colours[2] == EMPTY
    labels = [entry.label for entry in player.panels.core.legend.entries]
    assert labels == [
        "Dwarf",
        "Sitter",
        "executed",
        "code",
        "bombs and data",
        "only read",
        "untouched",
    ]


def test_hovering_clicking_zooming_and_panning(fight):
    player = fight(DWARF, SITTER)
    core, view = player.panels.core, player.panels.core.map
    player.bot.mouseMove(view.viewport(), view.point_of(403))
    player.until(lambda: core.hover.text() == "403:  JMP.B $0, $0  ·  Sitter  ·  1 process")
    player.click_cell(403)
    assert player.panels.listing.table.chosen_row == 403
    assert (player.services.editor.current.title, player.view.line) == ("w2.red", 2)
    assert player.panels.processes.process == (1, 403)
    while core.zoom_in.isEnabled():
        player.press("+")
    assert view.grid.cell_width > 100
    before = view.point_of(403)
    assert view.viewport().rect().contains(before)
    player.bot.mousePress(view.viewport(), LEFT, pos=before)
    player.bot.mouseMove(view.viewport(), before - QPoint(0, 60))
    player.bot.mouseRelease(view.viewport(), LEFT, pos=before - QPoint(0, 60))
    assert view.point_of(403) == before - QPoint(0, 60)
    player.click(core.fit)
    assert view.viewport().rect().contains(view.point_of(7999))


GREEN = """\
;redcode-acorn
@0
        MOV #1, 20
        PCT 20
        PCT 20
        PCT -3
        PCT 18
        JMP 0
"""
RED = """\
@0
        MOV #1, -15
        PCT -15
        PCT -2
        MOV #1, -22
        MOV #1, -22
        MOV #1, -23
        JMP 0
"""


def test_each_archimedes_colour_and_transition_is_rendered(fight):
    player = fight(GREEN, RED, at="0, 40")
    player.pick(player.panels.core.scheme, "Archimedes")
    zoom_to_large_squares(player)
    seen = set()
    for step, address, meaning in (
        (0, 20, "unaltered"),
        (0, 0, "green executing"),
        (1, 40, "red executing"),
        (1, 20, "written by green"),
        (2, 25, "written by red"),
        (3, 0, "executed by green"),
        (4, 40, "executed by red"),
        (3, 21, "written by green, protected"),  # black takes the colour of its protector
        (4, 26, "written by red, protected"),
        (6, 40, "executed by red, protected"),
        (7, 0, "executed by green, protected"),
        (8, 21, "written by green"),  # red's write is swallowed, and only tones it down
        (9, 22, "written by green, protected"),
        (10, 22, "written by green"),
        (12, 22, "written by red"),
    ):
        player.command(f"goto {step}")
        assert rendered(player, address) == [ARCHIMEDES[meaning]], (step, address)
        seen.add(meaning)
    assert len(seen) == 11
    player.command("goto 2")
    player.command("set 1 PCT 24")
    player.command("step")
    assert rendered(player, 25) == [ARCHIMEDES["written by red, protected"]]  # by green


def test_cw30_has_its_table_its_switches_and_a_colour_for_each_process(fight):
    player = fight(";redcode-cw30\n;name A\n SPL 2\n JMP 0\n MOV #1, 9\n HLT", ";name B\n JMP 0")
    player.pick(player.panels.core.scheme, "By process")
    zoom_to_large_squares(player)
    player.command("goto 9")
    table = rows(player.panels.processes.table)
    assert [(row[0], row[4], row[2]) for row in table] == [
        ("0", "", "1"),
        ("1", "", "403"),
        ("2", "0", "3"),
    ]
    assert player.panels.processes.loaded.text() == "Loaded: A at 0, B at 403"
    assert table[2][1].startswith("Lost")
    assert rendered(player, 0, 11) == [process_colour(0), process_colour(2)]
    player.menu("Battle", "PCT On")
    assert player.snapshot.switches == {"pct": True, "pci": True}


@pytest.mark.parametrize("machine", MACHINES)
def test_every_machine_is_picked_from_the_list_and_has_every_scheme(fight, machine):
    player = fight(" ADD #4, 3\n MOV 2, @2\n JMP -2\n DAT #0\n", " JMP 0\n")
    player.pick(player.panels.battle.options.rules, f"{machine} ")
    assert player.snapshot.match.rules.name == machine
    player.click_cell(403)
    player.press("Shift+F9")
    player.press("F5")
    assert "wrote to watched cell 403" in player.status
    for scheme in SCHEMES.values():
        player.pick(player.panels.core.scheme, scheme.title)
        assert player.panels.core.legend.entries
        assert (
            player.frame.colours.colour(2) != player.frame.colours.colour(500)
            or "Heat" in scheme.title
        )
    player.press("F5")
    assert "w1.red:2" in player.panels.post_mortem.toPlainText()


@pytest.mark.parametrize("address", [1, 5914, 7990])
def test_the_wheel_keeps_the_cell_that_it_began_on_in_view(fight, address):
    view = fight(DWARF, SITTER).panels.core.map
    point = QPointF(view.point_of(address))
    while view.can_zoom_in:
        keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
        notch = QPoint(), QPoint(0, 120), *keys, Qt.ScrollPhase.NoScrollPhase, False
        QApplication.sendEvent(view.viewport(), QWheelEvent(point, point, *notch))
    assert view.viewport().rect().contains(view.point_of(address))


def test_a_scheme_with_a_shorter_legend_leaves_the_cells_in_place(fight):
    player = fight(DWARF, SITTER)
    core, grids = player.panels.core, set()
    for title in ("Archimedes", "Heat: read", "By owner"):
        player.pick(core.scheme, title)
        grids.add(core.map.grid)
    assert len(grids) == 1


def test_the_zoom_ends_with_its_battle(fight):
    player = fight(DWARF, SITTER)
    zoom_to_large_squares(player)
    player.press("Ctrl+Shift+F5")
    assert player.panels.core.map.level > 0
    player.press("Shift+F6")
    assert (len(player.snapshot.match.programs), player.panels.core.map.level) == (1, 0)


def test_a_scanner_is_seen_scanning(fight):
    player = fight(";assert 1\nadd #10, 1\njmz.f -1, 9\n", SITTER)
    zoom_to_large_squares(player)
    player.command("goto 12")
    read, untouched = rendered(player, 30, 31)
    assert read != untouched == EMPTY


def test_the_archimedes_shows_the_executing_colour_while_ctrl_is_held(fight, monkeypatch):
    player = fight(GREEN, RED, at="0, 40")
    player.pick(player.panels.core.scheme, "Archimedes")
    player.window.bar.speed.setValue(player.window.bar.speed.maximum() // 2)
    executing = {ARCHIMEDES["green executing"], ARCHIMEDES["red executing"]}

    def shown():
        return executing & set(map(tuple, player.frame.colours.rgb().tolist()))

    player.press("F5", wait=False)
    player.until(lambda: player.frame.running and not shown())
    held = Qt.KeyboardModifier.ControlModifier
    monkeypatch.setattr(QApplication, "queryKeyboardModifiers", lambda: held)
    player.until(lambda: player.frame.running and shown())
