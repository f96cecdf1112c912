"""Steps, the evolver, the hill, a benchmark's history and the runners-up, through clicks."""

import pytest
from PySide6.QtCore import Qt

from cwide.arena.hill.folder import read_hill
from tests.arena.warriors import BROKEN, IMP, stone
from tests.support import ROOT
from tests.ui.arena.visitor import BAD_STONE, Visitor, column_of


def test_steps_are_listed_pictured_and_tried_in_the_debugger(player):
    page = player.turn_to("steps")
    player.wait_for(page)
    assert page.core_size.value() == 800
    player.debugger.type(page.core_size, 8000, enter=True)
    player.wait_for(page)
    player.run(page)
    assert column_of(page.table, 0)[:2] == ["3044", "3364"]
    player.click(page.table, 1, 0)
    player.debugger.until(lambda: len(page.pattern.picture.bombs) > 2)
    assert page.pattern.picture.bombs[:3].tolist() == [0, 3364, 6728]
    player.debugger.click(page.try_it)
    assert player.debugger.snapshot.text(0) == "ADD.AB #3364, $3"


def test_a_champion_is_bred_traced_opened_and_watched(player):
    page, editor = player.visit("evolve"), player.window.services.editor
    player.type(page.seconds, 1)
    player.run(page)
    population = page.population
    assert page.headline.text() == population.conclusion
    assert column_of(page.families, 0)[0] == f"{population.champion.score:.1f}"
    line = population.ancestry(population.champion)
    assert column_of(page.ancestry, 0) == [f"{it.number:,}" for it in line]
    player.click(page.families, 1, 0)
    player.debugger.click(page.open)
    assert editor.current.text == population.source(population.alive[1])
    player.debugger.click(page.watch)
    bred = player.debugger.snapshot.match.programs[0]
    assert bred.instructions == population.alive[1].code


def test_a_cancelled_evolution_goes_on_where_it_stopped(player):
    page = player.visit("evolve")
    reached = []
    for _ in range(2):
        page.population = None
        player.debugger.click(page.bar.button)
        player.debugger.until(lambda: page.population)
        player.debugger.click(page.bar.button)
        player.wait_for(page)
        reached.append(page.population.candidates)
    assert "Start it again" in page.bar.status.text()
    assert reached[1] > reached[0]


MINE = (ROOT / "warriors" / "tiny" / "oneshot.red").read_text().replace(";name", ";name My")
MINE = MINE.replace(";author", ";author Not")


def send(player, text, key="F4"):
    player.document.replace_text(text)
    player.debugger.press(key)
    player.wait_for(page := player.window.arena.tabs.hill)
    return page


def test_a_trial_on_the_ready_hill_changes_nothing(player):
    page = send(player, MINE, "Shift+F4")
    assert "enters at rank" in page.headline.text()
    assert page.headline.text().endswith("the hill is unchanged.")
    challenges = len(page.view.hill.history)
    assert len(send(player, MINE).view.hill.history) == challenges


@pytest.mark.parametrize(("text", "words"), [(IMP, "does not make the hill"), (BROKEN, "nowhere")])
def test_a_challenge_that_fails_says_why(player, text, words):
    page = send(player, text)
    assert words in page.headline.text() + page.error.text()


def test_the_hills_plot_has_whole_ranks_and_challenges(player):
    view = send(player, MINE).view
    for side in ("left", "bottom"):
        ticks = view.plot.item.getAxis(side).tickValues(1, 4, 500)
        assert [values for _, values in ticks] == [[1, 2, 3, 4]]


def test_a_members_match_opens_in_the_debugger(player):
    view = send(player, MINE).view
    player.click(view.table, 1, 0)
    player.click(view.matches, 0, 0)
    player.debugger.until(lambda: player.opened)
    names = column_of(view.table, 4)[1], column_of(view.matches, 0)[0]
    assert set(player.opened[-1].match.names) == set(names)


def test_pressing_f4_again_costs_no_member_and_the_hill_can_be_reset(player):
    names = set(column_of(send(player, MINE).view.table, 4))
    for _ in range(3):
        page = send(player, MINE)
    assert set(column_of(page.view.table, 4)) == names
    assert "replaces its own code" in page.headline.text()
    [fallen] = page.view.hill.fallen
    player.debugger.click(page.reset)
    player.wait_for(page)
    assert fallen.name in column_of(page.view.table, 4)
    page.view.views.setCurrentWidget(page.view.fallen)
    player.click(page.view.fallen, 0, 0)
    player.bot.keyClick(page.view.fallen, Qt.Key.Key_Return)
    assert page.view.hill.fallen[0].text == player.window.services.editor.current.text == MINE


def test_reset_acts_on_the_hill_that_is_shown_and_says_so(player):
    page = send(player, MINE)
    player.document.replace_text((ROOT / "warriors" / "nano" / "gnat.red").read_text())
    player.debugger.click(page.reset)
    player.wait_for(page)
    assert page.view.hill.settings.rules.name == "tiny"
    assert page.view.hill.fallen[-1].text == MINE and "set is back" in page.headline.text()


def test_a_new_hill_is_made_in_a_dialog(player, tmp_path):
    page = player.turn_to("own_hill")
    player.wait_for(page)
    player.debugger.click(page.new)
    dialog = player.debugger.dialog
    player.debugger.type(dialog.places, 5)
    player.debugger.type(dialog.folder, tmp_path / "own", enter=True)
    player.wait_for(page)
    assert page.view.plot.item.viewRange() == [[0.5, 1.5], [0.5, 5.5]]
    player.run(page)
    hill = read_hill(tmp_path / "own")
    assert (hill.places, [it.name for it in hill.members]) == (5, ["Mine"])


def test_the_history_outlives_the_window_and_leads_back(player, launch, qtbot, tmp_path):
    page = player.visit("benchmark")
    player.run(page)
    player.document.replace_text(better := stone(76, name="Mine"))
    player.run(page)
    player = Visitor(qtbot, launch(), tmp_path)
    page = player.visit("benchmark")
    page.views.setCurrentWidget(history := page.history)
    player.debugger.until(lambda: history.table.items)
    assert [it.text for it in history.table.items] == [better, BAD_STONE]
    player.click(history.table, 0, 0)
    player.debugger.click(history.restore)
    assert player.document.text == better
    player.click(history.table, 1, 0)
    player.debugger.click(history.compare)
    player.wait_for(page)
    assert "better, beyond the noise" in page.headline.text()


def test_a_runner_up_is_applied(player):
    player.document.replace_text(stone(400, ";tune 4,76,124,236", "Mine"))
    page = player.visit("tune")
    player.run(page)
    page.views.setCurrentWidget(view := page.runners_up)
    assert sorted(map(int, column_of(view.table, 2))) == [4, 76, 124, 236, 400]
    player.click(view.table, 1, 0)
    player.debugger.click(view.apply)
    assert player.document.text.split("equ")[1].split()[0] == column_of(view.table, 2)[1]


def test_a_gain_within_the_noise_is_not_offered(player):
    player.document.replace_text(stone(400, ";tune 4,76,124", "Mine"))
    page = player.visit("tune")
    player.type(page.rounds, 4)
    player.run(page)
    assert page.result.gain and not page.result.improves
    assert not page.apply.isEnabled() and "Keep the values" in page.headline.text()


def test_every_position_is_played_where_that_is_no_dearer(player):
    player.document.replace_text((ROOT / "warriors" / "nano" / "broom.red").read_text())
    page = player.turn_to("benchmark")
    player.run(page)
    assert {played.match.rounds for played in page.scores.lines[0].matches} == {142}
