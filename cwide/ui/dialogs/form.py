"""A form that stays open, and says why, until its content is accepted."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QWidget

from cwide.debug.debugger import Debugger
from cwide.errors import CwideError
from cwide.ui.battle.debugger_thread import DebuggerThread
from cwide.ui.widgets.layouts import ROOMY, column
from cwide.ui.widgets.plain_text import remark
from cwide.wording import as_sentence

_Button = QDialogButtonBox.StandardButton


class FormDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, hint: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(440)
        self.form = QFormLayout()
        self.buttons = QDialogButtonBox(_Button.Ok | _Button.Cancel)
        self.error = remark("error")
        notes = remark("muted", hint), self.error
        self.setLayout(column(self.form, *notes, self.buttons, margins=ROOMY, spacing=6))
        self.buttons.accepted.connect(self._submit)
        self.buttons.rejected.connect(self.reject)
        self.outcome: object = None
        self._awaited = 0
        # A closed dialog lives until the next one, or longer if a job's answer is on its way.
        for earlier in parent.findChildren(FormDialog):
            if earlier is not self and not earlier._awaited:
                earlier.deleteLater()

    def submit(self) -> None:
        """Act on the form, then `accept`; raise a `CwideError` or call `refuse` to stay open."""
        raise NotImplementedError

    def perform(self, debugger: DebuggerThread, work: Callable[[Debugger], object]) -> None:
        """Do `work` on the engine's thread, and then accept the dialog or show why not."""

        def answer(outcome: object) -> None:
            self._awaited -= 1
            if isinstance(outcome, CwideError):
                self.refuse(outcome)
            else:
                self.outcome = outcome
                self.accept()

        self._awaited += 1
        debugger.submit(work, answer, answer)

    def refuse(self, error: CwideError) -> None:
        self.error.setText(as_sentence(error))
        self.error.show()

    def _submit(self) -> None:
        try:
            self.submit()
        except CwideError as error:
            self.refuse(error)
