"""The editor's margin and the anatomy's warnings, through clicks and keys."""

import threading
from itertools import pairwise

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QHelpEvent, QTextDocumentFragment
from PySide6.QtWidgets import QApplication, QToolTip

from cwide.arena import anatomy_request
from cwide.ui.anatomy import checks
from cwide.ui.editor.positions import cursor_at
from tests.anatomy.warriors import quickscan, stone
from tests.ui.player import LEFT, rows

HEADER = ";redcode-94\n;assert 1\n"
MISSING = HEADER + quickscan(aims={1300: 6000}, then=stone())
"""The probe on line 5 finds cell 1300, and bombs cell 6000."""


def brackets(document):
    marks = document.anatomy_marks
    return [(one.first, one.last, one.part.kind) for one in marks.brackets] if marks else []


def in_margin(writer, line):
    box = next(box for number, _, box in writer.view.visible_lines() if number == line)
    return QPoint(5, int(box.center().y()))


def tip_at(widget, point):
    event = QHelpEvent(QEvent.Type.ToolTip, point, widget.mapToGlobal(point))
    QApplication.sendEvent(widget, event)
    return QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText()


def assert_at_the_miss(writer):
    writer.settle()
    writer.until(lambda: "cell 1300 stands in" in writer.status)
    assert writer.snapshot.step == 3
    assert writer.snapshot.stamps["origin"][6000] >= 0, "the bomb has fallen"
    assert writer.services.selection.address == 1300
    assert (writer.panels.docks.layout, writer.view.line) == ("debugging", 5)


def test_a_warning_is_underlined_listed_and_shown_in_four_ways(writer_of):
    writer = writer_of(MISSING)
    tree = writer.panels.problems.tree
    [underline] = writer.view.extraSelections()
    assert underline.cursor.selectedText() == "jmn.f hit1300, zero+1300"
    [(message, place)] = rows(tree)
    assert ("cell 1300" in message, place) == (True, "mine.red:5:1")
    assert writer.editor.footer.verdict.text() == "1 warning"
    assert message in tip_at(writer.view.parts, in_margin(writer, 5))

    def in_problems():
        writer.press("Ctrl+8")
        writer.click(tree.viewport(), tree.visualItemRect(tree.topLevelItem(0).child(0)).center())

    for show in (
        lambda: writer.click(writer.view.parts, in_margin(writer, 5)),
        lambda: writer.click(writer.editor.footer.show_button),
        lambda: writer.press("Shift+Alt+Return"),
        in_problems,
    ):
        writer.go(1)
        show()
        assert_at_the_miss(writer)
        writer.press("F10", wait=True)


def test_the_margin_and_the_warning_follow_typing(writer_of):
    writer = writer_of(MISSING)
    document = writer.page.document
    assert brackets(document) == [(4, 23, "quickscan"), (25, 28, "stone")]
    writer.go(3)
    writer.write("mvo 1\n")
    assert brackets(document) == [(5, 24, "quickscan"), (26, 29, "stone")], "at once"
    writer.assembled()
    assert {problem.severity.value for problem in document.problems} == {"error"}
    assert not writer.editor.footer.show_button.isVisible()
    document.replace_text(MISSING.replace("6000", "1300"))
    writer.until(lambda: document.anatomy.source.text == document.text)
    assert document.problems == ()
    assert not rows(writer.panels.problems.tree)
    assert not writer.view.extraSelections()


def test_hovering_tells_of_the_part_and_a_double_click_opens_the_page(writer_of):
    writer = writer_of(MISSING)
    view = writer.view
    assert "finds an enemy of 100 cells at 8%" in tip_at(view.parts, in_margin(writer, 7))
    on_code = view.cursorRect(cursor_at(view.document(), 7, 2)).center()
    assert "It probes cell 2900." in tip_at(view.viewport(), on_code)
    writer.go(28)
    assert "step size 3044 at 0.33 c" in tip_at(view.parts, in_margin(writer, 27))
    writer.bot.mouseDClick(view.parts, LEFT, pos=in_margin(writer, 27))
    assert writer.window.arena.tabs.anatomy.isVisible()


def test_a_warning_in_an_included_file_is_on_its_own_line_and_on_the_include(writer_of, tmp_path):
    (tmp_path / "scan.inc").write_text("; A scan.\n\n" + quickscan(aims={1300: 6000}))
    writer = writer_of(f'{HEADER}\n;include "scan.inc"\n')
    main, tree = writer.page.document, writer.panels.problems.tree
    assert brackets(main) == [(4, 4, "quickscan")]
    assert writer.editor.footer.problem.text().startswith("scan.inc:5: When this line")
    writer.click(writer.view.parts, in_margin(writer, 4))
    assert_at_the_miss(writer)
    included = writer.page.document
    writer.until(lambda: included.problems)
    assert (included.title, brackets(included)[0]) == ("scan.inc", (4, 23, "quickscan"))
    assert [place for _, place in rows(tree)] == ["scan.inc:5:1"]
    included.replace_text(included.text.replace("6000", "1300"))
    writer.until(lambda: not main.problems and not included.problems)


def test_a_warning_is_still_shown_after_a_new_tab_is_saved(writer_of, tmp_path):
    writer = writer_of(HEADER + stone())
    writer.press("Ctrl+N")
    writer.start_with(MISSING)
    writer.until(lambda: writer.page.document.anatomy)
    writer.answering("Ctrl+S", tmp_path / "other.red")
    writer.until(lambda: writer.page.document.anatomy.source.file_name == "other.red")
    writer.click(writer.editor.footer.show_button)
    assert_at_the_miss(writer)


def test_a_slow_check_delays_no_diagnostic_and_its_stale_result_is_dropped(writer_of, monkeypatch):
    writer = writer_of(HEADER + stone())
    document, examine = writer.page.document, anatomy_request.examine
    threads, release = [], threading.Event()

    def slowly(program, rules, _):
        threads.append(threading.current_thread())
        release.wait(30)
        return examine(program, rules)

    monkeypatch.setattr(anatomy_request, "examine", slowly)
    seen = []
    writer.services.checks.examined.connect(lambda: seen.append(document.anatomy.source.text))
    document.replace_text(MISSING)
    writer.until(lambda: threads)
    document.replace_text(f"{HEADER}jmp nowhere\n")
    writer.until(lambda: "nowhere" in writer.editor.footer.problem.text())
    release.set()
    document.replace_text(f"{HEADER}mov 0, 1\n")
    writer.until(lambda: seen)
    assert seen == [document.text]
    assert threading.main_thread() not in threads


def test_checks_wait_for_the_compiler_and_leave_historic_machines_alone(
    play, monkeypatch, tmp_path
):
    compiled = []
    monkeypatch.setattr(checks, "is_compiled", lambda _: bool(compiled))
    (tmp_path / "mine.red").write_text(MISSING)
    player = play(tmp_path / "mine.red")
    document = player.services.editor.current
    player.until(lambda: document.assembly and player.services.checks.busy)
    assert document.anatomy is None
    compiled.append(True)
    player.until(lambda: document.problems)
    player.press("Ctrl+,")
    box = player.dialog.fields["editor/check_warriors"]
    player.click(box, QPoint(6, box.height() // 2))
    assert (document.problems, player.view.parts.width()) == ((), 0)
    player.click(box, QPoint(6, box.height() // 2))
    player.until(lambda: document.problems)
    document.replace_text(";redcode-dewdney\nMOV 0 1\n")
    player.until(lambda: document.anatomy is None)
    assert player.view.parts.width() == 0


@pytest.mark.parametrize("between", ["", "\n"])
def test_the_names_of_neighbouring_parts_keep_apart(writer_of, monkeypatch, between):
    imp = "imp mov.i 0, 1\n"
    writer = writer_of(f"{HEADER} spl imp\n{stone()}{between}{imp}")
    margin, rooms = writer.view.parts, []
    monkeypatch.setattr(margin, "_draw_name", lambda _, part, room: rooms.append(room))
    margin.grab()
    assert len(rooms) > 1
    assert all(lower.top() - upper.bottom() >= 6 for upper, lower in pairwise(rooms))
