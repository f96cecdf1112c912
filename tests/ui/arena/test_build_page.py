import json

from PySide6.QtCore import QPoint
from PySide6.QtGui import QTextDocument

from tests.ui.arena.visitor import column_of
from tests.ui.player import LEFT, PATIENCE

CASE = QTextDocument.FindFlag.FindCaseSensitively


def settle(player, page):
    player.bot.waitUntil(lambda: not (page.builder.busy or page.examiner.busy), timeout=PATIENCE)


def tick(player, page, *names):
    for name in names:
        box = page.parts.boxes[name]
        player.bot.mouseClick(box, LEFT, pos=QPoint(6, box.height() // 2))
    settle(player, page)


def strategies(page):
    """The stone may end as a clear, or not, by its constants."""
    return set(page.view.examined.anatomy.strategies) - {"clear"}


def press(player, page, button):
    player.bot.mouseClick(button, LEFT)
    settle(player, page)


def test_the_anatomy_follows_the_ticks_and_the_editor_gets_what_the_command_writes(player, cwide):
    page = player.turn_to("new_from_parts")
    settle(player, page)
    assert strategies(page) == {"quickscan", "paper", "stone"}
    tick(player, page, "triple", "spiral")
    assert strategies(page) == {"quickscan", "stone", "imp"}
    assert page.source.toPlainText() == cwide("build", "quickscan", "stone", "imp").stdout
    press(player, page, page.shuffle)
    press(player, page, page.open)
    seeded = cwide("build", "quickscan", "stone", "imp", "--seed", 1).stdout
    assert player.window.services.editor.current.text == seeded


def test_parts_that_do_not_fit_are_refused_with_the_reason(player):
    page = player.turn_to("build")
    tick(player, page, "blur")
    assert "would attack or starve each other" in page.view.message.text()
    assert not page.open.isEnabled()
    tick(player, page, "blur")
    assert page.open.isEnabled()
    player.bot.keyClicks(page.rules, "tiny")
    settle(player, page)
    assert "the tiny rules allow 20" in page.view.message.text()
    assert not page.open.isEnabled()


def test_a_search_chooses_the_parts_and_is_exported(player, tmp_path):
    page = player.visit("build")
    press(player, page, page.untick)
    player.bot.keyClicks(page.rules, "tiny")
    player.type(page.seconds, 1)
    player.run(page)
    settle(player, page)
    assert "that it never met" in page.headline.text()
    assert len(column_of(page.recipes, 0)) > 5
    player.export(page, tmp_path / "built.json")
    exported = json.loads((tmp_path / "built.json").read_text())
    assert exported["source"] == page.view.examined.source.text
    press(player, page, page.open)
    assert player.window.services.editor.current.text == exported["source"]


def test_a_cancelled_search_offers_its_leader(player):
    page = player.visit("build")
    press(player, page, page.untick)
    player.bot.keyClicks(page.rules, "tiny")
    player.bot.mouseClick(page.bar.button, LEFT)
    player.debugger.until(lambda: column_of(page.recipes, 3))
    player.run(page)
    settle(player, page)
    leader = column_of(page.recipes, 3)[0]
    assert page.headline.text().startswith(f"{leader} leads so far")
    press(player, page, page.open)
    assert f";strategy {leader.split()[-1]}:" in player.window.services.editor.current.text


def test_a_narrow_anatomy_breaks_no_name_and_no_number(player):
    page = player.turn_to("new_from_parts")
    settle(player, page)
    document = page.view.report.document()
    document.setTextWidth(300)
    for word in ("quickscan", "Speed", "Lines", "<1%"):
        cell = document.find(word, document.find("Part", 0, CASE), CASE).block()
        document.documentLayout().blockBoundingRect(cell)
        assert cell.text().endswith(word) and cell.layout().lineCount() == 1
