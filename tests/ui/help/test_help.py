import re
from collections import Counter

from PySide6.QtCore import Qt

from cwide.arena.exercises.exercise import all_exercises
from cwide.files import bundled
from cwide.mars.rules import PRESETS
from cwide.redcode.dialects import GRAMMARS, predefined
from cwide.redcode.language.submission import has_hill
from cwide.redcode.program import Opcode
from cwide.redcode.target import Target
from cwide.ui.help.contents import PAGES, REFERENCE, TUTORIAL
from cwide.ui.help.page import anchor
from cwide.ui.help.page_text import page_text


def test_f1_opens_the_reference_at_the_word_under_the_cursor(play):
    player = play()
    player.press("Ctrl+N")
    player.type(player.services.editor.tabs.current.view, "djn")
    player.press("F1")
    manual = player.window.help.manual
    assert manual.page.textCursor().selectedText() == "DJN"
    player.type(manual.search, "a-postinc", enter=True)
    assert manual.page.textCursor().selectedText() == "A-postinc"


def open_manual(play):
    player = play()
    player.menu("Help", "Tutorial and Manual")
    return player, player.window.help.manual


def test_a_link_leads_to_its_heading_and_back_returns(play):
    player, manual = open_manual(play)
    player.click_link(manual.page, "search for a better one")
    assert manual.pages.currentText() == "The arena"
    assert manual.page.textCursor().block().text() == "Tune"
    assert 0 <= manual.page.cursorRect().top() < 20
    player.click(manual.back)
    assert manual.path == TUTORIAL
    assert manual.page.verticalScrollBar().value() > 0
    assert not manual.back.isEnabled()


def test_code_in_a_title_is_as_large_as_the_title(play):
    _, manual = open_manual(play)
    manual.turn_to(bundled("docs") / "machines" / "icws86.md")
    runs = manual.page.document().begin().textFormats()
    assert {run.format.fontFixedPitch() for run in runs} == {False, True}
    assert len({run.format.font().pointSize() for run in runs}) == 1


def test_the_contents_lead_to_a_page_and_then_to_its_headings(play):
    player, manual = open_manual(play)
    for entries, title in ((manual.pages, "The window"), (manual.headings, "Dumps")):
        player.pick(entries, title)
        assert manual.page.textCursor().block().text() == title


def test_screenshots_are_shown_and_fit_the_page(play):
    player, manual = open_manual(play)
    heights = []
    for width in (600, 400):
        player.window.resizeDocks([manual.parent()], [width], Qt.Orientation.Horizontal)
        player.settle()
        assert manual.page.horizontalScrollBar().maximum() == 0
        pictures = manual.page.document().find("\N{OBJECT REPLACEMENT CHARACTER}").block()
        heights.append(manual.page.document().documentLayout().blockBoundingRect(pictures).height())
    assert heights[0] > heights[1] > 100


def test_no_page_uses_markdown_that_qt_garbles(play):
    _, manual = open_manual(play)
    for path in PAGES:
        manual.turn_to(path)
        assert "\\|" not in manual.page.toPlainText(), path
        text = manual.page.document()
        assert text.begin().blockFormat().headingLevel() == 1, path
        for corner in (table.cellAt(0, 0) for table in text.rootFrame().childFrames()):
            assert corner.firstCursorPosition().block() == corner.lastCursorPosition().block(), path


def test_the_manual_docks_beside_the_editor_and_is_back_after_a_restart(play):
    player, manual = open_manual(play)
    assert manual.window() is player.window
    assert player.view.isVisible() and player.view.width() > 400
    player.pick(manual.pages, "The console")
    player.window.close()

    player = play()
    manual = player.window.help.manual
    assert manual.isVisible() and manual.path.name == "console.md"
    player.click(manual.close_button)
    assert not manual.isVisible()


def test_the_manual_lists_every_page_and_no_link_is_broken():
    with_hints = {each.path: each.markdown(len(each.content.hints)) for each in all_exercises()}
    assert set(PAGES) == {REFERENCE, *with_hints, *bundled("docs").rglob("*.md")}
    assert len({page.stem for page in PAGES}) == len(PAGES)
    for page in PAGES:
        prose = re.sub(r"```.*?```|`.*?`", "", with_hints.get(page) or page_text(page), flags=re.S)
        for link in re.findall(r"\]\((?!https:)(.*?)\)", prose):
            file, _, heading = link.partition("#")
            target = (page.parent / file).resolve() if file else page
            assert target in PAGES or (target.suffix == ".png" and target.exists()), (page, link)
            if heading:
                headings = re.findall(r"^###? (.*)", target.read_text("utf-8"), re.M)
                assert heading in map(anchor, headings), (page, link)


def test_the_reference_has_every_word_and_hill():
    text = REFERENCE.read_text("utf-8")
    entries = " ".join(re.findall(r"^\| (.*?) \|", text, re.M))
    directives = (word for grammar in GRAMMARS.values() for word in grammar.directives)
    assert {*Opcode.__members__, *directives, *predefined(Target())} <= {
        *re.findall(r"\w+", entries)
    }
    for name, it in PRESETS.items():
        row = f"| `{name}` | {it.core_size} | {it.cycles} | {it.processes} | {it.length} |"
        assert (row in text) == has_hill(it.target())


def test_shortcuts_are_listed_and_none_is_taken_twice(play):
    player = play()
    player.press("Shift+F1")
    player.type(player.dialog.keys.search, "definition")
    table = player.dialog.keys.table
    every = map(table.topLevelItem, range(table.topLevelItemCount()))
    assert [row.text(2) for row in every if not row.isHidden()] == ["F12"]
    keys = Counter(key.toString() for _, it in player.window.commands for key in it.shortcuts())
    assert [key for key, count in keys.items() if count > 1] == []
