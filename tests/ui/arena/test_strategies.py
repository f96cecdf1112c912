"""Strategies and parts on the arena's pages, through clicks."""

import pytest

from cwide.arena.autopsy.groups import Section
from tests.arena.autopsy.hybrids import STONE_AND_CLEAR, quick_stone
from tests.arena.test_strategies import FLAT
from tests.arena.warriors import DUCK, write
from tests.ui.arena.visitor import column_of
from tests.ui.player import LEFT


@pytest.fixture
def player(player, tmp_path):
    player.hill = write(tmp_path / "flat", FLAT)
    return player


def turn_tab(player, tabs, title):
    player.come_back()
    index = [tabs.tabText(index) for index in range(tabs.count())].index(title)
    player.bot.mouseClick(tabs.tabBar(), LEFT, pos=tabs.tabBar().tabRect(index).center())


def open_first_row(player, page, title, section):
    """Return the round that should open, and the step and the line that are shown."""
    turn_tab(player, page.views, title)
    player.click(table := page.tables[section], 0, 0)
    player.debugger.settle()
    round, snapshot = table.items[0].worst_first[0], player.debugger.snapshot
    assert snapshot.round == round.number
    return round, (snapshot.step, player.debugger.view.line)


def test_a_strategys_row_in_a_benchmark_leads_to_an_autopsy_of_those_opponents(player):
    bench, autopsy = player.visit("benchmark"), player.window.arena.tabs.autopsy
    player.run(bench)
    table = bench.scores.table
    assert column_of(table, 8)[column_of(table, 0).index("c.red")] == "imp"
    assert "It scores least against" in bench.headline.text()
    player.click(table, column_of(table, 0).index("stones"), 6)
    player.wait_for(autopsy)
    assert [one.label for one in autopsy.result.roster.entrants] == ["a.red", "b.red"]


def test_a_kill_and_a_hit_between_parts_open_where_the_bomb_is_thrown(player):
    player.document.replace_text(STONE_AND_CLEAR)
    player.run(page := player.visit("autopsy"))
    round, shown = open_first_row(player, page, "Wins", Section.KILL)
    assert shown == (round.kill.step, round.kill.by_line)
    round, shown = open_first_row(player, page, "Parts", Section.FRIENDLY)
    assert shown in [(hit.step, hit.by_line) for hit in round.friendly_hits]
    turn_tab(player, page.views, "Advice")
    assert page.advice.isVisible() and page.result.advice[0] in page.advice.text()


def test_a_quickscans_row_opens_where_it_fires(player):
    player.document.replace_text(quick_stone())
    player.run(page := player.visit("autopsy"))
    round, shown = open_first_row(player, page, "Wins", Section.QUICKSCAN)
    assert shown == (round.fired.step, page.result.warrior.program.lines[round.fired.offset])
    assert "The quickscan fires in" in page.headlines["Wins"].text()


def test_a_tournament_is_sorted_by_the_score_against_a_strategy(player):
    player.run(page := player.visit("tournament"))
    turn_tab(player, page.views, "By Strategy")
    player.sort(page.by_strategy, 1)
    scores = list(map(int, column_of(page.by_strategy, 1)))
    assert len(scores) == len(FLAT) and scores == sorted(scores) != scores[::-1]
    assert sorted(column_of(page.by_strategy, 5)) == ["", "clear", "imp", "stone", "stone"]


def test_a_challenger_that_does_not_stay_is_shown_its_own_matches(player, cwide, tmp_path):
    cwide("hill", "new", own := tmp_path / "own", "--rules", "tiny", "--places", 2, "--rounds", 20)
    cwide("hill", "challenge", own, player.hill / "a.red", player.hill / "e.red")
    player.wait_for(page := player.turn_to("own_hill"))
    player.type(page.folder.edit, own)
    player.document.replace_text(DUCK)
    player.run(page)
    view = page.view
    assert "does not make the hill" in page.headline.text()
    assert view.whose.text().startswith("The matches of Duck.")
    assert sorted(column_of(view.matches, 4)) == ["clear", "stone"]
    player.click(view.matches, 0, 0)
    player.bot.waitUntil(lambda: bool(player.opened))
    assert player.opened[-1].match.programs[0].name == "Duck"
    player.click(view.table, 0, 4)
    assert view.whose.text().startswith(f"The matches of {column_of(view.table, 4)[0]}.")
    assert page.by_strategy.model().rowCount() == 2
