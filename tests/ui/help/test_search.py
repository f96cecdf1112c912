import pytest
from PySide6.QtCore import Qt

from cwide.arena.exercises.exercise import all_exercises
from cwide.ui.help.contents import CONTRIBUTOR_PAGES, GLOSSARY, REFERENCE, TUTORIAL
from cwide.ui.help.search import Query, search_manual


def searching(play, text):
    player = play()
    player.menu("Help", "Tutorial and Manual")
    manual = player.window.help.manual
    player.type(manual.search, text)
    return player, manual


def selected(manual):
    return manual.page.textCursor().selectedText()


def test_typing_lists_results_and_the_keys_open_them(play):
    player, manual = searching(play, "vampire")
    results = manual.results
    assert results.isVisible() and manual.path == TUTORIAL
    assert manual.verdict.text() == f"There are {results.count()} results."
    assert results.item(0).text() == "Glossary > Vampire"

    player.bot.keyClick(manual.search, Qt.Key.Key_Return)
    assert manual.page.isVisible() and (manual.path, selected(manual)) == (GLOSSARY, "Vampire")
    assert 0 <= manual.page.cursorRect().top() < 40
    player.bot.keyClick(manual.search, Qt.Key.Key_Return)
    assert manual.verdict.text().startswith("Result 2 of")
    assert manual.path == results.results[1].page

    player.bot.keyClick(manual.search, Qt.Key.Key_Down)
    assert results.isVisible() and results.currentRow() == 2
    player.bot.keyClick(manual.search, Qt.Key.Key_Escape)
    assert manual.page.isVisible() and not manual.verdict.isVisible()


def test_a_click_opens_a_result_and_a_button_returns_to_the_list(play):
    player, manual = searching(play, "okabe")
    results = manual.results
    spot = results.visualItemRect(results.item(0)).center()
    player.bot.mouseClick(results.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert (manual.path.name, selected(manual)) == ("window.md", "Okabe")
    assert manual.page.viewport().rect().contains(manual.page.cursorRect())
    player.click(manual.all_results)
    assert results.isVisible()

    player.type(manual.search, "okabe <b>(zzz", enter=True)
    assert (manual.verdict.text(), results.count()) == ("The manual has nothing on that.", 0)
    player.menu("Help", "Glossary")
    assert manual.page.isVisible() and manual.path == GLOSSARY


@pytest.mark.parametrize(
    ("query", "page", "explanation"),
    [
        ("vampires", GLOSSARY, "A vampire throws jumps"),
        ("fang", GLOSSARY, "A vampire throws jumps"),
        ("imp", GLOSSARY, "An imp is the instruction"),
        ("imp spiral", GLOSSARY, "An imp is the instruction"),
        ("silk", GLOSSARY, "A paper, or replicator"),
        ("one shot", GLOSSARY, "A one-shot is a scanner"),
        ("Boot", GLOSSARY, "To boot is to copy"),
        ("step", GLOSSARY, "one executed instruction"),
        ("step size", GLOSSARY, "the distance from one bomb"),
        ("p-space", GLOSSARY, "small private memory"),
        ("cmp", REFERENCE, "Skips the next instruction"),
        ("}", REFERENCE, "A-postincrement"),
    ],
)
def test_the_first_result_explains_the_word(qapp, query, page, explanation):
    first = search_manual(Query(query))[0]
    assert first.page == page and explanation in first.passage.text


@pytest.mark.parametrize(
    ("query", "page", "heading"),
    [
        ("anatomy", "anatomy.md", ""),
        ("tune", "arena.md", "Tune"),
        ("breakpoint", "debugger.md", "Breakpoints and watchpoints"),
        ("include", "redcode.md", "Sharing source"),
    ],
)
def test_a_tools_name_finds_its_own_section_first(qapp, query, page, heading):
    first = search_manual(Query(query))[0]
    assert (first.page.name, first.passage.heading) == (page, heading)


def test_pages_for_players_come_before_those_for_contributors(qapp):
    for_contributors = [
        found.page in CONTRIBUTOR_PAGES for found in search_manual(Query("debugger"))
    ]
    assert for_contributors == sorted(for_contributors) and len(set(for_contributors)) == 2


def test_the_search_gives_no_hint_away(qapp):
    challenge = next(exercise for exercise in all_exercises() if exercise.content.hints)
    hint = challenge.content.hints[-1].replace("`", "")
    assert challenge.path not in {found.page for found in search_manual(Query(hint))}
