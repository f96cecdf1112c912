"""Under the editor: the nearest problem, length against the limit, the cursor and the encoding."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel, QWidget

from cwide.redcode.language.navigation import by_urgency
from cwide.ui.actions import key_text
from cwide.ui.editor.anatomy_marks import AnatomyWarning
from cwide.ui.editor.document_tabs import DocumentTabs
from cwide.ui.editor.positions import place_of
from cwide.ui.widgets.basic import text_button
from cwide.ui.widgets.layouts import FLUSH, column, row
from cwide.ui.widgets.plain_text import plain_label, set_tone
from cwide.wording import counted


class EditorFooter(QWidget):
    warning_chosen = Signal(object, object)
    """This carries the document and the `AnatomyWarning` to show in the debugger."""

    def __init__(self, tabs: DocumentTabs) -> None:
        super().__init__()
        self._tabs = tabs
        self.length, self.verdict, self.place, self.encoding = (plain_label() for _ in range(4))
        self.length.setToolTip("The warrior's instructions, and the most that the rules allow")
        self.encoding.setToolTip("Saving keeps the encoding and the line ends")
        self.load_button = text_button(
            "Assembled code", "Show the assembled code beside the source"
        )
        self.load_button.setProperty("framed", False)
        self.load_button.setCheckable(True)
        self.load_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.problem = plain_label(wrap=True)
        self.problem.setMinimumWidth(1)
        self._warning: AnatomyWarning | None = None
        self.show_button = text_button("Show it", "See it happen in the debugger")
        self.show_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.show_button.clicked.connect(self._choose_warning)
        nearest = row(self.problem, self.show_button, margins=FLUSH, spacing=6)
        nearest.setStretchFactor(self.problem, 1)
        facts = self.length, self.verdict, self.place, self.encoding
        line = row(*facts, self.load_button, margins=FLUSH, spacing=14)
        line.setStretchFactor(self.verdict, 1)
        self.setLayout(column(nearest, line, margins=(8, 2, 2, 0)))
        for label in (self.verdict, self.place, self.encoding):
            label.setMinimumWidth(1)

    def show_place(self) -> None:
        if not (page := self._tabs.current):
            return
        line, column = place_of(page.view.textCursor())
        self._say(self.place, f"Ln {line}, Col {column}")
        problems = by_urgency(page.document.problems, line, column)
        self.problem.setVisible(bool(problems))
        nearest = problems[0] if problems else None
        self._warning = nearest if isinstance(nearest, AnatomyWarning) else None
        self.show_button.setVisible(self._warning is not None)
        if problems:
            problem = problems[0]
            keys = key_text(self.window().findChild(QAction, "fix"))
            fix = problem.fix.text.strip() if problem.fix else ""
            does = f"writes {fix}" if fix.startswith(";redcode") else "fixes it"
            hint = f"  [{keys} {does}]" if problem.fix and keys else ""
            text = f"{problem.where}: {problem.message}{hint}"
            self._say(self.problem, text, problem.severity.value)

    def show_document(self) -> None:
        self.setVisible(self._tabs.current is not None)
        if not self._tabs.current:
            return
        document = self._tabs.current.document
        assembly, limit = document.assembly, document.target.length
        length = assembly.length if assembly else 0
        self._say(self.length, f"Length {length} / {limit}", "error" if length > limit else "")
        kinds = [problem.severity.value for problem in document.problems]
        counts = {kind: kinds.count(kind) for kind in ("error", "warning") if kind in kinds}
        verdict = ", ".join(counted(n, kind) for kind, n in counts.items())
        self._say(self.verdict, verdict, next(iter(counts), ""))
        self._say(self.encoding, document.stored.description if document.stored else "")
        self.encoding.setVisible(not verdict)  # A narrow editor has no room for both.
        self.show_place()

    def _choose_warning(self) -> None:
        if self._tabs.current and self._warning:
            self.warning_chosen.emit(self._tabs.current.document, self._warning)

    def _say(self, label: QLabel, text: str, tone: str = "muted") -> None:
        label.setText(text)
        set_tone(label, tone)
