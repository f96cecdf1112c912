"""The tabs and the battle of the exercise in hand, and the keeping of what the player writes."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from cwide.arena.exercises.attempts import Attempt, AttemptStore
from cwide.arena.exercises.exercise import Exercise, all_exercises
from cwide.arena.exercises.goal import SETTINGS
from cwide.errors import CwideError
from cwide.ui.editor.document import Document
from cwide.ui.services import Services
from cwide.wording import as_sentence

_PAUSE_MS = 500


class Desk(QObject):
    """An exercise's tab has no file, and is kept as it is typed, until the player saves it."""

    changed = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject, services: Services) -> None:
        super().__init__(parent)
        self._editor, self._battle = services.editor, services.battle
        self._store = AttemptStore(services.settings.folder / "exercises")
        self._by_tab = {exercise.starter.file: exercise for exercise in all_exercises()}
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.keep_edits)
        self._editor.opened.connect(self._guard_newer_text)
        self._editor.edited.connect(self._note_edit)
        self._editor.closed.connect(self._keep_if_edited)
        self._editor.renamed.connect(self._follow_saving)

    def attempt(self, exercise: Exercise) -> Attempt:
        """Return the player's attempt. A damaged file counts as none, until writing it fails."""
        with suppress(CwideError):
            return self._store.read(exercise)
        return Attempt()

    def document(self, exercise: Exercise) -> Document | None:
        """Return the exercise's tab, under whatever name it has been saved."""
        saved = self.attempt(exercise).file
        own_tab = self._editor.find(exercise.starter.file)
        return own_tab or (self._editor.find(saved) if saved else None)

    def load(self, exercise: Exercise) -> Document:
        """Set up the exercise's battle with the player's warrior, and put the others away."""
        own = self.document(exercise) or self._open(exercise)
        opponent = self._editor.open_text(exercise.opponent)
        self._battle.change(
            sources=(own.source, opponent.source),
            chosen_rules=None,
            rounds=SETTINGS.rounds,
            placement=SETTINGS.placement,
        )
        for other in all_exercises():
            self._put_away(other, staying=(own, opponent))
        self._editor.turn_to(own)
        return own

    def go_back_to(self, exercise: Exercise, text: str) -> None:
        """Load this text in place of the player's, which becomes one of the kept versions."""
        document = self.document(exercise) or self._open(exercise)
        if document.text not in (text, exercise.starter.text) and not self.keep_version(
            exercise, document.source.whole_text
        ):
            return
        if document.path:  # a file of the player's own is left as it is
            document = self._editor.open_text(replace(exercise.starter, text=text))
        document.replace_text(text)
        self._keep(exercise, document)
        self.load(exercise)

    def keep_version(self, exercise: Exercise, text: str, passed: bool = False) -> bool:
        try:
            self._store.keep_version(exercise, text, passed)
        except CwideError as error:
            self._complain(error)
            return False
        return True

    def keep_edits(self) -> None:
        self._pause.stop()
        for document in self._editor.documents:
            self._keep_if_edited(document)

    def _open(self, exercise: Exercise) -> Document:
        attempt = self.attempt(exercise)
        is_saved = attempt.file and Path(attempt.file).is_file()
        if is_saved and (document := self._editor.open(Path(str(attempt.file)))):
            return document
        return self._editor.open_text(
            replace(exercise.starter, text=attempt.text or exercise.starter.text)
        )

    def _put_away(self, exercise: Exercise, staying: tuple[Document, ...]) -> None:
        """Close an exercise's tabs, but for one whose text would then be nowhere else."""
        own, opponent = self.document(exercise), self._editor.find(exercise.opponent.file)
        if own and own not in staying and self._is_safe(exercise, own):
            self._close(own)
        if opponent and opponent not in staying and opponent.text == exercise.opponent.text:
            self._close(opponent)

    def _is_safe(self, exercise: Exercise, document: Document) -> bool:
        if document.text == exercise.starter.text and not document.modified:
            return True
        return self._keep(exercise, document) and not document.modified

    def _close(self, document: Document) -> None:
        if page := self._editor.tabs.page_of(document):
            self._editor.tabs.remove(page)

    def _guard_newer_text(self, document: Document) -> None:
        """A saved battle or an arena's round can open an older text in the exercise's tab."""
        if exercise := self._by_tab.get(document.file):
            kept = self.attempt(exercise).text
            if kept and kept not in (document.text, exercise.starter.text):
                self.keep_version(exercise, kept)

    def _note_edit(self, document: Document) -> None:
        if document.file in self._by_tab:
            self._pause.start()

    def _keep_if_edited(self, document: Document) -> None:
        if document.modified and (exercise := self._by_tab.get(document.file)):
            self._keep(exercise, document)

    def _follow_saving(self, old: str, new: str) -> None:
        for exercise in all_exercises():
            is_its_tab = old in (exercise.starter.file, self.attempt(exercise).file)
            if is_its_tab and (document := self._editor.find(new)):
                self._keep(exercise, document)

    def _keep(self, exercise: Exercise, document: Document) -> bool:
        file = document.file if document.path else None
        try:
            self._store.keep_text(exercise, document.source.whole_text, file)
        except CwideError as error:
            self._complain(error)
            return False
        if not file:
            document.buffer.setModified(False)
        self.changed.emit()
        return True

    def _complain(self, error: CwideError) -> None:
        self.failed.emit(f"{as_sentence(error)}. Your warrior is still in its tab.")
