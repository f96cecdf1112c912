"""The layouts give the map its room, and clip nothing on a laptop."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from cwide.ui.panels.core.grid import whole_core
from tests.support import ROOT
from tests.ui.player import LEFT, rows

LAPTOP, DESKTOP = (1366, 738), (1920, 1050)


def share_of_map(player):
    view, window = player.panels.core.map, player.window
    return view.width() * view.height() / (window.width() * window.height())


def resize(player, size):
    player.window.resize(*size)
    player.settle()


def test_each_layout_fits_a_laptop_and_shows_its_panel(play):
    player = play()
    for key, panel in (("E", "problems"), ("A", "arena"), ("D", "listing"), ("E", "core")):
        player.press(f"Ctrl+Shift+{key}")
        assert player.panels.docks.in_front(panel)
        assert player.window.size().toTuple() == LAPTOP
        assert player.view.isVisible() and player.view.width() > 380


def test_the_map_gets_the_room_of_a_larger_window_and_gives_it_back(play):
    player = play()
    view = player.panels.core
    editor_width, before = player.view.width(), view.size()
    player.press("Ctrl+Shift+E")
    resize(player, DESKTOP)
    player.press("Ctrl+Shift+D")
    assert share_of_map(player) > 0.25
    assert player.view.width() - editor_width < (view.width() - before.width()) / 3
    resize(player, (1100, 600))
    assert player.window.bar.widgetForAction(player.window.commands["layout_arena"]).isVisible()
    resize(player, (900, 600))
    resize(player, LAPTOP)
    assert view.size() == before


def test_a_tall_window_shows_the_watches_beside_the_processes(play):
    player = play()
    docks = player.panels.docks
    for size, together in ((DESKTOP, True), (LAPTOP, False)):
        resize(player, size)
        assert docks.in_front("processes")
        assert docks.in_front("watch") == together
    docks["listing"].close()
    resize(player, DESKTOP)
    assert docks["listing"].isHidden()


def test_a_dragged_separator_stays_through_a_resize_and_a_restart(play):
    player = play()
    window, dock = player.window, player.panels.docks["core"]
    before, handle = dock.width(), QPoint(dock.x() - 1, 200)
    player.bot.mousePress(window, LEFT, pos=handle)
    player.bot.mouseMove(window, handle - QPoint(60, 0))
    player.until(lambda: dock.width() == before + 60)
    player.bot.mouseRelease(window, LEFT, pos=handle - QPoint(60, 0))
    player.settle()
    resize(player, DESKTOP)
    window.close()
    assert play().panels.docks["core"].width() == before + 60


def test_the_battle_layout_is_mostly_map_with_scores_ruler_and_timeline(play):
    player = play()
    window, view = player.window, player.panels.core.map
    player.click(window.bar.widgetForAction(window.commands["layout_battle"]))
    player.press("F6")
    for size in (DESKTOP, LAPTOP):
        resize(player, size)
        cells = view.grid.size * view.grid.cell_width * view.grid.cell_height
        assert cells > 0.6 * size[0] * size[1]
        assert len(view.ruler.rows(view.grid)) > 10
        assert window.timeline.isVisible() and window.timeline.height() > 100
    assert window.foot.scores.isVisible()
    assert [(row[0], row[2]) for row in rows(window.foot.scores)] == [
        ("Stone", "0-1-0"),
        ("Paper", "1-0-0"),
    ]
    player.click_cell(4000)
    assert player.services.selection.address == 4000
    player.panels.docks["core"].close()
    window.close()
    player = play()
    assert player.panels.docks.in_front("core") and share_of_map(player) > 0.6
    player.press("Ctrl+N")
    assert player.view.isVisible() and player.view.hasFocus()


@pytest.mark.parametrize(("size", "columns"), [(8000, 160), (800, 40)])
def test_rows_hold_a_round_number_of_cells_where_that_costs_little(size, columns):
    assert whole_core(size, 1322, 501).columns == columns


def test_the_button_above_the_map_enlarges_the_map_wherever_the_focus_is(play):
    player = play()
    core = player.panels.core
    before = core.size()
    player.press("Ctrl+0")
    player.click(core.enlarge)
    assert share_of_map(player) > 0.7
    player.click(core.enlarge)
    assert core.size() == before
    player.press("Ctrl+0")
    player.press("Ctrl+Shift+M")
    assert player.view.width() > 1300
    player.press("Ctrl+Shift+M")
    assert core.size() == before


def test_the_manual_stays_in_view_and_at_its_place_in_every_layout(play):
    player = play()
    player.menu("Help", "Learn Redcode")
    assert share_of_map(player) > 0.16
    manual = player.window.help.manual
    player.pick(manual.pages, "The debugger")
    player.pick(manual.headings, "Asking why")

    def heading_is_at_the_top():
        return abs(manual.page.cursorRect().top() - 8) < 30

    assert manual.page.verticalScrollBar().value() > 200
    for size, keys in ((LAPTOP, "AVEA"), (DESKTOP, "DA"), (LAPTOP, "D")):
        resize(player, size)
        for key in keys:
            player.press(f"Ctrl+Shift+{key}")
            assert player.panels.docks.in_front("manual") and heading_is_at_the_top()
            assert player.panels.docks.in_front("arena") == (key == "A")
            assert player.window.size().toTuple() == size


def test_a_layout_has_the_handles_of_its_own_separators_and_no_others(play):
    player = play()

    def handles():
        found = player.window.findChildren(QWidget, "qt_qmainwindow_extended_splitter")
        return sorted(handle.geometry().getRect() for handle in found if handle.isVisible())

    first = handles()
    for key in "EVDMM":
        player.press(f"Ctrl+Shift+{key}")
    assert handles() == first
    assert len(first) == 5


@pytest.mark.parametrize(
    "names",
    [
        ("94nop/stone/stone", "94nop/vampire/vampire", "duck"),
        ("cw30/backwards-imp", "cw30/imp-gun", "cw30/imp-pit", "cw30/dwarf"),
    ],
)
def test_no_column_or_tab_is_clipped_on_a_laptop(play, names):
    player = play(*(ROOT / "warriors" / f"{name}.red" for name in names))
    player.command("goto 3000")
    panels = player.panels
    for table in (panels.listing.table, panels.processes.table, panels.battle.table):
        assert table.horizontalHeader().length() <= table.viewport().width()
    listing, tabs = panels.listing.table, panels.processes.tabs
    assert listing.fits(listing.model().columnCount() - 1, "Sitting Duck")
    for tab in range(tabs.count()):
        player.click(tabs, tabs.tabRect(tab).center())
        assert tabs.tabText(tab) == (*player.snapshot.match.names, "Table")[tab]
        assert tabs.tabRect(tabs.count() - 1).right() < tabs.width()
    if player.snapshot.process_table:
        assert all(panels.processes.table.fits(1, row[1]) for row in rows(panels.processes.table))
