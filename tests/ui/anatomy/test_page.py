"""The Anatomy page, through clicks and keys."""

import json

from PySide6.QtCore import QPoint

from cwide.files import bundled
from tests.anatomy.warriors import paper, stone, switcher
from tests.ui.anatomy.test_checks import HEADER, MISSING, assert_at_the_miss
from tests.ui.arena.visitor import Visitor
from tests.ui.player import rows


def turn_to_page(writer):
    writer.press("Ctrl+Shift+I")
    page = writer.window.arena.tabs.anatomy
    writer.until(lambda: page.view.picture.drawing)
    return page


def test_the_page_follows_typing_and_leaves_the_keyboard_to_the_editor(writer_of):
    writer = writer_of(HEADER + stone())
    page = turn_to_page(writer)
    words = page.view.report.toPlainText
    assert words().startswith("A stone with step size 3044 at 0.33 c")
    writer.click_link(page.view.report, "3-6")
    assert (writer.view.line, writer.view.hasFocus()) == (3, True)
    writer.go(3, 22)
    writer.write("+")
    writer.until(lambda: page.bar.status.text().startswith("Out of date."))
    assert not page.view.isEnabled()
    assert not page.export.isEnabled()
    writer.write("4")
    writer.until(lambda: "step size 3048" in words())
    assert page.view.isEnabled()
    assert writer.view.hasFocus()
    writer.editor.open(bundled("warriors") / "dewdney" / "dwarf.red")
    assert "Only warriors for the '88 and '94 rules" in page.view.message.text()
    assert page.view.message.isVisible()
    assert not page.error.isVisible()


def test_a_mark_of_the_picture_opens_its_step(writer_of):
    writer = writer_of(HEADER + stone())
    page = turn_to_page(writer)
    picture = page.view.picture
    writer.pick(page.view.scale, "First 100 steps")
    writer.until(lambda: picture.drawing.last_step == 100)
    writer.click(picture, picture.point_of(5).toPoint())
    writer.until(lambda: writer.services.selection.address == 3 + 2 * 3044)
    assert (writer.snapshot.step, writer.view.line) == (5, 4)
    turn_to_page(writer)
    picture.setFocus()
    writer.bot.mouseMove(picture, QPoint(1, 1))
    writer.press("Down")
    writer.press("Down")
    assert page.view.readout.text() == "Step 2: line 4 of the stone runs at 1 and writes 3047."
    writer.press("Return", wait=True)
    assert writer.snapshot.step == 2


def test_the_probes_say_which_miss_and_each_opens_its_attack(writer_of):
    writer = writer_of(MISSING)
    view = turn_to_page(writer).view
    assert not view.tabs.isTabVisible(view.tabs.indexOf(view.reactions))
    view.tabs.setCurrentWidget(scan := view.quickscan)
    assert "at 8% of its positions. The attack lands well for 5 of the 6" in scan.summary.text()
    assert [row[3].split()[0] for row in rows(scan.table)] == ["lands", "misses", *["lands"] * 4]
    for show in (
        lambda: writer.click_row(scan.table, 1),
        lambda: writer.click(scan.strip, QPoint(round(scan.strip.x_of(1300)), 10)),
        lambda: writer.click_link(view.report, "Show"),
    ):
        show()
        assert_at_the_miss(writer)
        writer.press("F10", wait=True)
        turn_to_page(writer)


def test_a_switchers_row_opens_the_round_after_that_result(writer_of):
    writer = writer_of(HEADER + switcher(after_loss=paper(), otherwise=stone()))
    view = turn_to_page(writer).view
    view.tabs.setCurrentWidget(view.reactions)
    table = rows(view.reactions)
    runs = {result: parts.split()[1] for result, parts in table}
    assert runs == {"a win": "stone", "a loss": "paper", "a tie": "stone"}
    writer.click_row(view.reactions, list(runs).index("a loss"))
    writer.until(lambda: writer.status.startswith("P-space is set"))
    writer.command("step 2")
    assert writer.snapshot.turn.address >= 6, "it has jumped over the stone"


def test_it_is_exported_as_the_command_prints_it(qtbot, window, cwide, tmp_path):
    visitor = Visitor(qtbot, window, tmp_path)
    page = visitor.turn_to("anatomy")
    visitor.debugger.until(page.export.isEnabled)
    visitor.export(page, tmp_path / "parts.json")
    printed = cwide("anatomy", visitor.document.path, "--json").stdout
    assert json.loads((tmp_path / "parts.json").read_text()) == json.loads(printed)
    visitor.export(page, tmp_path / "parts.html", (tmp_path / "parts.html").exists)
    assert "<h1>Mine</h1>" in (tmp_path / "parts.html").read_text()
