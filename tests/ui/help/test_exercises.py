"""A newcomer's way through the lessons and challenges, with the window alone."""

import shutil

import pytest
from PySide6.QtCore import QTimer

from tests.exercises import EXERCISES, solution
from tests.support import ROOT
from tests.ui.player import Player

SAMPLES = ROOT / "tests" / "samples"


class Learner(Player):
    @property
    def manual(self):
        return self.window.help.manual

    @property
    def bar(self):
        return self.manual.exercise_bar

    @property
    def text(self):
        return self.services.editor.current.text

    @property
    def tabs(self):
        return sorted(document.title for document in self.services.editor.documents)

    def take(self, name):
        """Choose an exercise from the list, and load it."""
        self.menu("Help", "Lessons and Challenges")
        self.click_link(self.manual.page, f". {EXERCISES[name].content.title}")
        assert self.manual.path == EXERCISES[name].path
        self.click(self.bar.load)

    def write(self, text):
        self.services.editor.current.replace_text(text)

    def add_comment(self, words):
        self.view.setFocus()
        self.press("Ctrl+End")
        self.bot.keyClicks(self.view, f"; {words}")

    def check(self):
        self.click(self.bar.check)
        self.until(lambda: self.bar.verdict.text() != "Checking…")
        return self.bar.verdict.text()

    def choose_version(self, text):
        QTimer.singleShot(0, lambda: self.choose(text))  # the button waits for its menu to close
        self.click(self.bar.versions)


@pytest.fixture
def learn(qtbot, launch):
    return lambda: Learner(qtbot, launch())


def test_the_lessons_and_first_challenges_are_failed_and_passed_in_two_tabs(learn):
    player = learn()
    player.click(player.window.help.offer.buttons[0])
    for name, exercise in list(EXERCISES.items())[:9]:
        assert player.manual.path == exercise.path
        player.click(player.bar.load)
        assert player.snapshot.match.sources[0].text == exercise.starter.text
        assert player.tabs == sorted([exercise.starter.file, exercise.opponent.file_name])
        assert player.check().startswith("Not yet")
        if not exercise.goal.place:
            player.write(solution(name).text)
            assert player.check().startswith("Passed")
        player.click(player.bar.next)
    player.window.close()

    player = learn()
    player.menu("Help", "Learn Redcode")
    assert player.manual.path == EXERCISES["hill"].path
    player.click(player.bar.list)
    listed = player.manual.page.toPlainText()
    assert "5 of 6 passed" in listed and listed.count("✓") == 8
    player.take("gate")
    assert player.bar.load.text() == "Load My Warrior"
    assert player.snapshot.match.sources[0].text == solution("gate").text


def test_the_last_lesson_leads_through_tuning_onto_the_hill(learn):
    player = learn()
    player.take("hill")
    player.menu("Arena", "Tune Constants")
    tabs = player.window.arena.tabs
    player.type(tabs.tune.candidates, 27)
    player.type(tabs.tune.rounds, 20)
    player.click(tabs.tune.bar.button)
    player.until(tabs.tune.apply.isEnabled)
    player.click(tabs.tune.apply)
    player.menu("Arena", "Challenge With This Tab")
    player.until(lambda: not tabs.hill.task.busy)
    assert player.window.panels.docks.in_front("manual")
    assert player.check().startswith("Passed")


def test_one_press_of_f11_is_one_of_the_players_turns_as_lesson_2_says(learn):
    player = learn()
    player.take("modes")
    for step, aim in ((2, "1"), (4, "0")):
        player.press("F11")
        assert player.snapshot.step == step
        assert player.command("print aim.b").split()[0] == aim


def test_hints_open_one_at_a_time_and_a_failed_check_opens_its_round(learn):
    player = learn()
    player.take("fast-stone")
    page = player.manual.page
    assert "Hint 1" not in page.toPlainText()
    for number in (1, 2, 3):
        player.click(player.bar.hint)
        assert page.headings[-1].text() == f"Hint {number}"
        assert page.viewport().rect().contains(page.cursorRect())
    assert not player.bar.hint.isVisible()
    verdict = player.check()
    assert "works at 0.33 c, and needs 0.4 c" in verdict and "Click Round 3 " in verdict
    player.click(player.bar.watch)
    assert player.window.bar.round.value() == 3


def test_starting_over_and_going_back_lose_no_version(learn):
    player = learn()
    player.take("gate")
    player.write(solution("gate").text)
    player.check()
    player.add_comment("an idea")
    idea = player.text
    player.choose_version("Start Over")
    assert player.text == EXERCISES["gate"].starter.text
    player.window.close()

    player = learn()
    player.choose_version("Version 1, passed")
    assert player.snapshot.match.sources[0].text == solution("gate").text
    player.choose_version("Version 2, put aside")
    assert player.text == idea


def test_moving_on_at_once_keeps_the_last_key_and_an_edited_opponent(learn):
    player = learn()
    player.take("friendly-fire")
    editor = player.services.editor
    editor.find("sleeper.red").replace_text("jmp 0 ; my notes on the enemy")
    player.click(player.bar.next)
    player.add_comment("half a thought")
    player.click(player.bar.load)
    assert player.tabs == ["challenge-clear.red", "ducklings.red", "sleeper.red"]
    player.take("friendly-fire")
    assert player.text.endswith("; half a thought")
    assert player.snapshot.match.sources[1].text == EXERCISES["friendly-fire"].opponent.text


def test_a_warrior_saved_as_a_file_is_returned_to_and_never_written(learn, tmp_path, monkeypatch):
    player, file = learn(), tmp_path.resolve() / "mine.red"
    editor = player.services.editor
    monkeypatch.setattr(editor.files, "choose_place", lambda *_: file)
    player.take("gate")
    player.write(solution("gate").text)
    player.press("Ctrl+S")
    player.take("clear")
    assert "mine.red" not in player.tabs
    player.take("gate")
    assert editor.current.path == file
    player.add_comment("unsaved")
    player.choose_version("Start Over")
    assert player.text == EXERCISES["gate"].starter.text
    player.take("clear")
    assert editor.find(str(file)).text.endswith("; unsaved")
    assert file.read_text("utf-8") == solution("gate").text


def test_an_older_text_from_a_saved_battle_does_not_cost_the_newer_one(learn, tmp_path):
    player, battle = learn(), tmp_path / "old.cwbattle"
    player.take("gate")
    player.add_comment("old")
    player.press("Ctrl+Shift+F5")
    player.command(f"save {battle}")
    player.add_comment("new")
    player.take("clear")
    player.services.editor.open(battle)
    player.settle()
    assert player.text.endswith("; old")
    player.take("clear")
    player.take("gate")
    player.choose_version("Version 1")
    assert player.text.endswith("; old; new")


def test_a_damaged_record_is_left_alone_and_its_tab_stays_open(learn, tmp_path):
    record = tmp_path / "settings" / "exercises" / "gate.json"
    record.parent.mkdir(parents=True)
    record.write_text("{")
    player = learn()
    player.take("gate")
    player.add_comment("mine")
    player.choose_version("Start Over")
    assert player.text.endswith("; mine") and "gate.json is damaged" in player.bar.verdict.text()
    player.take("clear")
    assert "challenge-gate.red" in player.tabs and record.read_text() == "{"


def test_stored_work_and_the_lessons_passed_in_older_settings_are_shown(learn, tmp_path):
    (folder := tmp_path / "settings" / "exercises").mkdir(parents=True)
    shutil.copy(SAMPLES / "attempt-1.json", folder / "gate.json")
    passed = '[manual]\nlessons_passed="[\\"imp\\",\\"modes\\"]"\n'
    (folder.parent / "settings.ini").write_text(passed)
    player = learn()
    player.menu("Help", "Learn Redcode")
    assert player.manual.path == EXERCISES["bombing"].path
    player.take("gate")
    assert "<-9" in player.text
    player.choose_version("Version 1, passed")
    assert player.text == solution("gate").text


def test_the_lessons_are_offered_on_the_first_launch_alone(launch):
    first = launch()
    assert first.help.offer.isVisible()
    first.close()
    assert not launch().help.offer.isVisible()
