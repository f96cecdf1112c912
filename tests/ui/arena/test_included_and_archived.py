import shutil

from cwide.arena.autopsy.groups import Section
from tests.arena.warriors import stone
from tests.ui.player import LEFT


def including(player, part):
    """Make the player's warrior one that includes all of its code."""
    path = player.document.path.with_name("stone.inc")
    path.write_text(part)
    player.document.replace_text(';redcode-tiny\n;name Mine\n;include "stone.inc"\n')
    return path


def test_tuning_is_applied_in_the_tab_of_the_included_file(player, qtbot):
    part = including(player, text := stone(400, ";tune 400,76,124"))
    page = player.visit("tune")
    player.run(page)
    qtbot.mouseClick(page.apply, LEFT)
    tab = player.window.services.editor.current
    assert (tab.path, tab.modified, part.read_text()) == (part, True, text)
    assert f"step equ {page.result.values[0]}" in player.document.source.whole_text
    assert player.window.arena.tabs.choice.document is player.document


def test_a_benchmark_takes_a_part_that_has_just_changed(player):
    part = including(player, stone(76))
    page = player.visit("benchmark")
    part.write_text("dat 0")
    player.run(page)
    assert page.result.total.score.value < 5


def test_an_archived_opponent_opens_in_the_debugger_with_what_it_includes(player, tmp_path):
    folder = tmp_path / "packed"
    folder.mkdir()
    (folder / "rival.red").write_text(';redcode-tiny\n;name Rival\n;include "stone.inc"\n')
    (folder / "stone.inc").write_text(stone(76))
    player.hill = shutil.make_archive(tmp_path / "rivals", "zip", folder)
    shutil.rmtree(folder)
    page = player.visit("benchmark")
    player.run(page)
    player.click(page.scores.table, 1, 0)
    player.click(page.scores.rounds.table, 0, 0)
    debugger = player.debugger
    debugger.until(lambda: player.opened)
    debugger.settle()
    titles = {document.title for document in player.window.services.editor.documents}
    assert {"rival.red (from battle)", "stone.inc (from battle)"} <= titles
    debugger.press("Ctrl+0")
    assert (debugger.snapshot.match.names[1], debugger.frame.problem) == ("Rival", None)


def test_the_autopsy_opens_and_marks_the_included_file(player):
    part = including(player, stone(76))
    page = player.visit("autopsy")
    player.run(page)
    groups = page.result.sections[Section.OWN_LINE]
    row, group = next((row, group) for row, group in enumerate(groups) if group.line)
    player.click(page.tables[Section.OWN_LINE], row, 0)
    debugger, editor = player.debugger, player.window.services.editor
    debugger.until(lambda: editor.current.path == part)
    assert debugger.view.line == group.line.number
    debugger.until(lambda: group.line.number in debugger.view.gutter.marks.hits)
