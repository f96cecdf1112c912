"""From a benchmark's row to the hit, through clicks."""

import json

from PySide6.QtCore import QPointF

from cwide.arena.autopsy.groups import Section
from cwide.arena.tally import Outcome
from tests.arena.warriors import stone
from tests.ui.arena.visitor import column_of


def examined(player):
    player.document.replace_text(stone(76, name="Mine"))
    page = player.visit("autopsy")
    player.run(page)
    return page


def assert_at_the_hit(player, round):
    debugger, services = player.debugger, player.window.services
    debugger.settle()
    assert (debugger.snapshot.round, debugger.snapshot.step) == (round.number, round.hit.step)
    assert services.selection.cells.first == round.hit.address
    assert player.window.panels.docks.layout == "debugging"
    assert (services.editor.current, debugger.view.line) == (player.document, round.hit.line)
    assert round.hit.line in [line for line, *_ in debugger.view.visible_lines()]


def test_a_benchmarks_row_leads_to_an_autopsy_of_the_same_rounds(player):
    player.document.replace_text(stone(76, name="Mine"))
    bench, page = player.visit("benchmark"), player.window.arena.tabs.autopsy
    player.run(bench)
    row = column_of(bench.scores.table, 0).index("stone/narrow.red")
    player.click(bench.scores.table, row, 6)
    player.wait_for(page)
    assert player.window.arena.tabs.currentWidget() is page
    wins, losses, ties = (int(column_of(bench.scores.table, at)[row]) for at in (1, 2, 3))
    assert page.result.total.tally == (wins, losses, ties)
    assert "of Stone 4" in page.headlines["First Hits"].text()


def test_a_row_opens_a_lost_round_at_the_hit_and_then_the_next(player):
    page = examined(player)
    lines = page.tables[Section.OWN_LINE]
    for round in lines.items[0].ending(Outcome.LOSS)[:2]:
        player.click(lines, 0, 0)
        assert_at_the_hit(player, round)
        thrower = round.played.opponent.text.split("\n")[round.hit.by_line - 1]
        assert thrower in player.window.services.editor.peek.view.toPlainText()


def test_the_margin_has_the_shares_and_opens_a_round(player):
    page, view = examined(player), player.debugger.view
    group = page.tables[Section.OWN_LINE].items[0]
    assert (
        view.gutter.marks.hits[group.line.number].share
        == group.tally.losses / page.result.total.tally.losses
    )
    box = next(box for line, _, box in view.visible_lines() if line == group.line.number)
    player.debugger.click(view.gutter, QPointF(box.height() + 8, box.center().y()).toPoint())
    assert_at_the_hit(player, group.worst_first[0])


def test_it_is_exported_as_the_command_prints_it(player, cwide, tmp_path):
    page = player.visit("autopsy")
    player.run(page)
    player.export(page, tmp_path / "why.json")
    ran = cwide("autopsy", player.document.path, "--against", player.hill, "--json")
    assert json.loads((tmp_path / "why.json").read_text()) == json.loads(ran.stdout)
