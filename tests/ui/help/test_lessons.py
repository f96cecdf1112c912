"""A newcomer's first hour: the window alone leads to a warrior on the hill."""

from cwide.arena.lessons import LESSONS
from tests.lessons import SOLUTIONS, edited
from tests.ui.player import Player


def begin(qtbot, window):
    player = Player(qtbot, window)
    player.click(window.help.offer.buttons[0])
    return player, window.help.manual.lessons


def checked(player, bar):
    player.click(bar.check)
    player.until(lambda: bar.verdict.text() != "Checking…")
    return bar.verdict.text()


def test_each_lesson_is_loaded_failed_mended_and_passed(qtbot, launch):
    player, bar = begin(qtbot, launch())
    for lesson in LESSONS[:-1]:
        assert player.window.help.manual.path == lesson.page
        player.click(bar.load)
        assert player.snapshot.match.sources[0].text == lesson.starter.text
        assert checked(player, bar).startswith("Not yet")
        player.services.editor.current.replace_text(edited(lesson, SOLUTIONS[lesson.name]).text)
        assert checked(player, bar).startswith("Passed")
        player.click(bar.next)
    player = Player(qtbot, launch())
    player.menu("Help", "Learn Redcode")
    assert player.window.help.manual.path == LESSONS[-1].page


def test_the_last_lesson_leads_through_tuning_onto_the_hill(qtbot, window):
    player, bar = begin(qtbot, window)
    player.pick(window.help.manual.pages, "Lesson 6")
    player.click(bar.load)
    assert checked(player, bar).startswith("Not yet")
    player.menu("Arena", "Tune Constants")
    tabs = window.arena.tabs
    player.type(tabs.tune.candidates, 27)
    player.type(tabs.tune.rounds, 20)
    player.click(tabs.tune.bar.button)
    player.until(tabs.tune.apply.isEnabled)
    player.click(tabs.tune.apply)
    player.menu("Arena", "Challenge With This Tab")
    player.until(lambda: not tabs.hill.task.busy)
    window.panels.docks.bring_forward("manual")
    assert checked(player, bar).startswith("Passed")


def test_the_lessons_are_offered_on_the_first_launch_alone(launch):
    first = launch()
    assert first.help.offer.isVisible()
    first.close()
    assert not launch().help.offer.isVisible()
