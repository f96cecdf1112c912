"""Under an exercise's page: its goal, and the buttons that load it, check it and open its hints."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from cwide.arena.exercises.exercise import Exercise, all_exercises
from cwide.arena.exercises.verdict import Verdict
from cwide.errors import CwideError
from cwide.progress import ProgressMeter
from cwide.redcode.source import Source
from cwide.ui.background import BackgroundWorker
from cwide.ui.declared_settings import EXERCISES_PASSED, OPEN_HINTS
from cwide.ui.editor.document import Document
from cwide.ui.help.desk import Desk
from cwide.ui.help.page_text import EXERCISE_LIST
from cwide.ui.panels.docks import Docks
from cwide.ui.services import Services
from cwide.ui.widgets.layouts import FLUSH, ROOMY, column, row
from cwide.ui.widgets.plain_text import plain_label, set_tone


class ExerciseBar(QWidget):
    page_chosen = Signal(object)
    """This carries the path of a page of the manual."""
    hint_opened = Signal()

    def __init__(self, services: Services, docks: Docks, desk: Desk) -> None:
        super().__init__()
        self._services, self._docks, self._desk = services, docks, desk
        self._exercise = all_exercises()[0]
        self._round_to_watch = 0
        self._checker = BackgroundWorker(self, "exercise")
        self.goal, self.verdict = plain_label(wrap=True), plain_label(wrap=True)
        self.goal.setStyleSheet("font-weight: bold")
        self.load, self.check, self.hint = QPushButton(), QPushButton("Check"), QPushButton()
        self.list, self.next, self.watch = QPushButton("List"), QPushButton(), QPushButton()
        self.list.setToolTip("Show all the lessons and challenges")
        self.watch.setToolTip("Load this round, ready to run")
        self.versions = QPushButton("Versions")
        self.versions.setToolTip("Start over, or go back to an earlier version of your warrior")
        self._versions_menu = QMenu(self)
        self.versions.setMenu(self._versions_menu)
        self.load.setProperty("primary", True)
        work = row(self.load, self.check, None, self.hint, margins=FLUSH, spacing=6)
        moves = row(self.versions, self.watch, None, self.list, self.next, margins=FLUSH, spacing=6)
        self.setLayout(column(self.goal, self.verdict, work, moves, margins=ROOMY, spacing=5))
        self.load.clicked.connect(self._load)
        self.check.clicked.connect(self._check)
        self.hint.clicked.connect(self._open_hint)
        self.watch.clicked.connect(self._watch)
        self.list.clicked.connect(lambda: self.page_chosen.emit(EXERCISE_LIST))
        self.next.clicked.connect(self._go_on)
        self._versions_menu.aboutToShow.connect(self._offer_versions)
        desk.failed.connect(lambda message: self._say(message, "error"))
        desk.changed.connect(self._name_buttons)

    def show_exercise(self, exercise: Exercise | None) -> None:
        self.setVisible(exercise is not None)
        if exercise and (exercise is not self._exercise or not self.goal.text()):
            self._exercise = exercise
            self._checker.drop()
            self.goal.setText(f"Goal: {exercise.goal_text}")
            passed = exercise.name in self._services.settings[EXERCISES_PASSED]
            self._say(f"You have passed this {exercise.series}." if passed else "", "good")
            self._name_buttons()

    def shut_down(self) -> None:
        self._checker.shut_down()

    @property
    def _open_hints(self) -> int:
        return self._services.settings[OPEN_HINTS].get(self._exercise.name, 0)

    @property
    def _following(self) -> Exercise | None:
        later = all_exercises()[all_exercises().index(self._exercise) + 1 :]
        return later[0] if later else None

    def _name_buttons(self) -> None:
        exercise, hints = self._exercise, len(self._exercise.content.hints)
        begun = self._desk.attempt(exercise).text not in (None, exercise.starter.text)
        self.load.setText("Load My Warrior" if begun else "Load the Battle")
        self.hint.setVisible(self._open_hints < hints)
        self.hint.setText(f"Hint {self._open_hints + 1} of {hints}")
        self.next.setVisible(self._following is not None)
        if self._following:
            self.next.setText(f"Next {self._following.series.title()}")

    def _load(self) -> Document:
        self._docks.switch("debugging")
        return self._desk.load(self._exercise)

    def _go_on(self) -> None:
        if self._following:
            self.page_chosen.emit(self._following.path)

    def _open_hint(self) -> None:
        settings = self._services.settings
        settings[OPEN_HINTS] = settings[OPEN_HINTS] | {self._exercise.name: self._open_hints + 1}
        self._name_buttons()
        self.hint_opened.emit()

    def _watch(self) -> None:
        self._load()
        self._services.run_controller.go_to_round(self._round_to_watch)

    def _offer_versions(self) -> None:
        menu, exercise, starter = self._versions_menu, self._exercise, self._exercise.starter.text
        menu.clear()
        menu.addAction(
            "Start Over, and Keep My Text as a Version", partial(self._go_back_to, starter)
        )
        menu.addSeparator()
        for number, version in reversed([*enumerate(self._desk.attempt(exercise).versions, 1)]):
            event = "passed" if version.passed else "put aside"
            text = f"Version {number}, {event} on {version.time.astimezone():%d %b at %H:%M}"
            menu.addAction(text, partial(self._go_back_to, version.text))

    def _go_back_to(self, text: str) -> None:
        self._docks.switch("debugging")
        self._checker.drop()
        self._say("", "muted")
        self._desk.go_back_to(self._exercise, text)

    def _check(self) -> None:
        """Check the exercise's tab or, if the goal is a place on the hill, the tab in view."""
        exercise = self._exercise
        document = self._services.editor.current if exercise.goal.place else None
        source = (document or self._desk.document(exercise) or self._load()).source

        def work(meter: ProgressMeter) -> Verdict:
            from cwide.arena.exercises.check import check
            from cwide.mars.scheduling.scheduler import open_scheduler

            with open_scheduler(meter) as scheduler:
                return check(exercise, source, scheduler)

        self._say("Checking…", "muted")
        self._checker.submit(work, partial(self._show, source), self._show_error)

    def _show(self, source: Source, verdict: Verdict) -> None:
        self._say(str(verdict), "good" if verdict.passed else "warning")
        if verdict.passed:
            settings = self._services.settings
            settings[EXERCISES_PASSED] = sorted({*settings[EXERCISES_PASSED], self._exercise.name})
            self._desk.keep_version(self._exercise, source.whole_text, passed=True)
        elif verdict.round_to_watch is not None:
            self._round_to_watch = verdict.round_to_watch
            self.watch.setText(f"Round {verdict.round_to_watch + 1}")
            self.watch.show()

    def _show_error(self, error: CwideError) -> None:
        self._say(f"Your warrior could not be checked. {error}", "error")

    def _say(self, text: str, tone: str) -> None:
        self.verdict.setText(text)
        self.verdict.setVisible(bool(text))
        self.watch.hide()
        set_tone(self.verdict, tone)
