"""What the pages share: a button that starts and cancels, progress, skipped files and export."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel, QLayout, QProgressBar, QPushButton, QWidget

from cwide.arena.request import Request
from cwide.errors import CwideError, Interrupted
from cwide.mars.scheduling.scheduler import Scheduler, open_scheduler
from cwide.progress import Progress, ProgressMeter
from cwide.redcode.collection import SkippedFile
from cwide.ui.anatomy.sighting import Sighting
from cwide.ui.arena.context import ArenaContext
from cwide.ui.arena.exporting import ExportButton
from cwide.ui.arena.fields import button
from cwide.ui.background import BackgroundWorker
from cwide.ui.declared_settings import SCHEDULER, THREADS
from cwide.ui.widgets.basic import PlainLabel
from cwide.ui.widgets.keys import ENTER, LocalKeys
from cwide.ui.widgets.layouts import FLUSH, ROOMY, column, row
from cwide.ui.widgets.plain_text import message_box, plain_label, remark
from cwide.wording import as_sentence

T = TypeVar("T")

_STEPS = 1000
SEARCH_STOPPED = "The search has stopped. Start it again to go on from here."


class RunBar(QWidget):
    def __init__(self, verb: str, task: BackgroundWorker, export: QPushButton) -> None:
        super().__init__()
        self._verb, self._task = verb, task
        self.left_out: Sequence[SkippedFile] = ()
        self.button = QPushButton(verb, autoDefault=True)
        self.button.setMinimumWidth(130)
        self.button.setProperty("primary", True)
        self.button.setToolTip("Start (F5) or cancel (Esc)")
        self.progress = QProgressBar(textVisible=False)
        self.progress.setFixedWidth(160)
        self.progress.hide()
        self.status = PlainLabel()
        self.skipped = button("", self._list_skipped)
        self.skipped.hide()
        parts = self.button, self.progress, self.status, self.skipped, export
        self._row = row(*parts, margins=FLUSH, spacing=8)
        self.setLayout(self._row)
        task.busy_changed.connect(self._show_busy)
        task.progressed.connect(self._show_progress)

    def set_skipped(self, skipped: Sequence[SkippedFile]) -> None:
        self.left_out = skipped
        self.skipped.setText(f"{len(skipped):,} skipped…")
        self.skipped.setVisible(bool(skipped))

    def add_button(self, other: QPushButton) -> None:
        """Add a button for another way to start."""
        self._row.insertWidget(1, other)
        self._task.busy_changed.connect(other.setDisabled)

    def _show_busy(self, busy: bool) -> None:
        self.button.setText("Cancel" if busy else self._verb)
        self.button.setAutoDefault(not busy)  # a second Enter must not cancel
        self.progress.setRange(0, 0)
        self.progress.setVisible(busy)
        self.status.setText("Starting…" if busy else "")

    @Slot(object)
    def _show_progress(self, progress: Progress) -> None:
        if self._task.busy:
            self.progress.setRange(0, _STEPS if progress.done else 0)
            self.progress.setValue(_STEPS * progress.done // max(progress.total, 1))
            self.status.setText(str(progress))

    def _list_skipped(self) -> None:
        reasons = [skipped.reason for skipped in self.left_out]
        box = message_box(self, "These were left out:", "\n".join(reasons[:8]))
        if reasons[8:]:
            box.setDetailedText("\n".join(reasons))
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.open()


class ArenaPage(QWidget):
    _noted = Signal(object)

    def __init__(
        self, context: ArenaContext, verb: str, subject: str, stopped: str = "Cancelled."
    ) -> None:
        super().__init__()
        self.context, self._stopped = context, stopped
        self.task = BackgroundWorker(self, "arena")
        self.export = ExportButton(self, context.settings, subject, self.task)
        self.bar = RunBar(verb, self.task, self.export)
        self.error, self.notes = remark("error"), remark("muted")
        self._noted.connect(self._show_note)
        self._form = QWidget()
        self.bar.button.clicked.connect(self._toggle)
        self.task.busy_changed.connect(self._lock)
        self.export.done.connect(self.bar.status.setText)
        self.export.failed.connect(self.complain)
        LocalKeys(self, {"F5": self.begin, "Esc": self.task.interrupt})

    def arrange(self, form: Sequence[QLayout], results: QWidget) -> None:
        self._form.setLayout(column(*form, spacing=6))
        parts = self._form, self.bar, self.error, self.notes, results
        self.setLayout(column(*parts, grows=results, margins=ROOMY, spacing=6))

    def start(self) -> None:
        """Call `launch`, or raise a `CwideError`."""
        raise NotImplementedError

    def launch(self, request: Request[T], done: Callable[[T], object], plays: bool = True) -> None:
        def finish(result: T) -> None:
            self.export.offer(request, result)
            done(result)

        self.lead(request.run, finish, plays)

    def lead(
        self, work: Callable[[Scheduler], T], done: Callable[[T], object], plays: bool = True
    ) -> None:
        """Do some work off the GUI thread. Work that plays no round does not wait for a cluster."""
        threads, noted = self.context.settings[THREADS], self._noted.emit
        address = self.context.settings[SCHEDULER].strip() if plays else None

        def lead(meter: ProgressMeter) -> T:
            meter.note = noted
            with open_scheduler(meter, threads or None, address or None) as scheduler:
                return work(scheduler)

        self.bar.set_skipped(())
        self.notes.clear()
        self.notes.hide()
        self.task.submit(lead, done, self._fail)

    @Slot(object)
    def _show_note(self, note: object) -> None:
        if isinstance(note, SkippedFile):
            self.bar.set_skipped([*self.bar.left_out, note])
        else:
            self.notes.setText(f"{self.notes.text()} {as_sentence(note)}.".strip())
            self.notes.show()

    def open_sighting(self, sighting: Sighting) -> None:
        self.context.open_round(sighting.as_round(self.context.battle.setup.rounds))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entered = event.key() in ENTER
        if entered and self._form.isAncestorOf(self.focusWidget()):
            self.begin()
        else:
            super().keyPressEvent(event)

    def complain(self, text: str) -> None:
        self.error.setText(text)
        self.error.setVisible(bool(text))

    def _lock(self, busy: bool) -> None:
        if busy:
            self.bar.button.setFocus()  # Otherwise the focus would go to whatever follows the form.
        self._form.setDisabled(busy)

    def _toggle(self) -> None:
        if self.task.busy:
            self.task.interrupt()
        else:
            self.begin()

    def begin(self, start: Callable[[], object] | None = None) -> None:
        """Start a run, by default the button's own, unless one is in progress."""
        if not self.task.busy:
            self.complain("")
            try:
                (start or self.start)()
            except CwideError as error:
                self.complain(str(error))

    def _fail(self, error: CwideError) -> None:
        if isinstance(error, Interrupted):
            self.bar.status.setText(self._stopped)
        else:
            self.complain(str(error))


def headline(text: str = "") -> QLabel:
    label = plain_label(text, wrap=True)
    label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    label.setProperty("headline", True)
    return label
