"""Under a lesson's page: its goal, and the buttons that load its battle and check the result."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from cwide.arena.lessons import LESSONS, PLACEMENT, ROUNDS, Lesson
from cwide.progress import ProgressMeter
from cwide.ui.background import BackgroundWorker
from cwide.ui.declared_settings import LESSONS_PASSED
from cwide.ui.editor.document import Document
from cwide.ui.panels.docks import Docks
from cwide.ui.services import Services
from cwide.ui.widgets.layouts import FLUSH, ROOMY, column, row
from cwide.ui.widgets.plain_text import plain_label, set_tone


class LessonBar(QWidget):
    next_chosen = Signal(object)
    """With a `Lesson`."""

    def __init__(self, services: Services, docks: Docks) -> None:
        super().__init__()
        self._services, self._docks = services, docks
        self._lesson = LESSONS[0]
        self._documents: dict[Lesson, Document] = {}
        self._checker = BackgroundWorker(self, "lesson")
        self.goal, self.verdict = plain_label(wrap=True), plain_label(wrap=True)
        self.goal.setProperty("headline", True)
        self.load, self.check, self.next = map(
            QPushButton, ("Load the Battle", "Check", "Next Lesson")
        )
        self.load.setProperty("primary", True)
        buttons = row(self.load, self.check, None, self.next, margins=FLUSH, spacing=6)
        self.setLayout(column(self.goal, self.verdict, buttons, margins=ROOMY, spacing=5))
        self.load.clicked.connect(self._load)
        self.check.clicked.connect(self._check)
        self.next.clicked.connect(
            lambda: self.next_chosen.emit(LESSONS[LESSONS.index(self._lesson) + 1])
        )

    def show_lesson(self, lesson: Lesson | None) -> None:
        self.setVisible(lesson is not None)
        if lesson:
            self._lesson = lesson
            self._checker.drop()
            self.goal.setText(f"Goal: {lesson.goal}")
            self.next.setVisible(lesson is not LESSONS[-1])
            passed = lesson.name in self._services.settings[LESSONS_PASSED]
            self._say("Passed." if passed else "", "good")

    def shut_down(self) -> None:
        self._checker.shut_down()

    @property
    def _document(self) -> Document | None:
        """The lesson's tab, under whatever name it has been saved."""
        editor, known = self._services.editor, self._documents.get(self._lesson)
        return known if known in editor.documents else editor.find(self._lesson.starter.file)

    def _load(self) -> None:
        editor, lesson = self._services.editor, self._lesson
        opponent = editor.open(lesson.opponent_file)
        own = self._documents[lesson] = self._document or editor.open_text(lesson.starter)
        sources = tuple(document.source for document in (own, opponent) if document)
        self._docks.switch("debugging")
        self._services.battle.change(
            sources=sources, chosen_rules=None, rounds=ROUNDS, placement=PLACEMENT
        )
        editor.turn_to(own)

    def _check(self) -> None:
        """Any warrior may climb the hill, so there it is the tab in view that is checked."""
        lesson, current = self._lesson, self._services.editor.current
        document = current if lesson.aim == "hill" else self._document
        if document is None:
            self._say("Load the battle first.", "warning")
            return
        source = document.source

        def work(meter: ProgressMeter) -> tuple[bool, str]:
            from cwide.arena.lesson_goals import check_goal
            from cwide.mars.scheduling.scheduler import open_scheduler

            with open_scheduler(meter) as scheduler:
                return check_goal(lesson, source, scheduler)

        self._say("Checking…", "muted")
        self._checker.submit(work, self._show, lambda error: self._say(str(error), "error"))

    def _show(self, outcome: tuple[bool, str]) -> None:
        (passed, words), settings = outcome, self._services.settings
        self._say(f"{'Passed' if passed else 'Not yet'}: {words}", "good" if passed else "warning")
        if passed:
            settings[LESSONS_PASSED] = sorted({*settings[LESSONS_PASSED], self._lesson.name})

    def _say(self, text: str, tone: str) -> None:
        self.verdict.setText(text)
        self.verdict.setVisible(bool(text))
        set_tone(self.verdict, tone)
