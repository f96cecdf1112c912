"""Which open warrior is benchmarked and tuned."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtWidgets import QComboBox, QWidget

from cwide.arena.roster import Source
from cwide.errors import CwideError
from cwide.mars.rules import Rules
from cwide.ui.arena.context import Context
from cwide.ui.arena.fields import combine
from cwide.ui.editor.document import Document
from cwide.ui.widgets.basic import PlainLabel


class Subject(QObject):
    """Follows the editor's current tab, but not to the opponents of a round that was opened."""

    changed = Signal()

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self.editor, self._rules_for = context.editor, context.rules_for
        self.document = self.editor.current
        self._guests: set[str] = set()
        self.editor.current_changed.connect(self._follow)
        self.editor.closed.connect(self._release)
        self.editor.edited.connect(self._adopt)
        for signal in (self.editor.opened, self.editor.renamed, self.editor.assembled):
            signal.connect(self._announce)

    def read(self) -> tuple[Source, Rules]:
        """As it is in the editor, saved or not."""
        if not self.document:
            raise CwideError("open a warrior in the editor first")
        file, text = self.document.file, self.document.text
        return Source(file, self.document.title, text), self._rules_for(file, text)

    def choose(self, document: Document | None) -> None:
        self.document = document
        self.changed.emit()

    def expect_guests(self, texts: Iterable[str]) -> None:
        """The debugger may turn to these, for a link or a breakpoint."""
        self._guests = set(texts)

    @Slot()
    def _follow(self) -> None:
        current = self.editor.current
        if current and not (self.document and current.text in self._guests):
            self.choose(current)

    @Slot(object)
    def _adopt(self, edited: Document) -> None:
        if edited is self.editor.current and edited is not self.document:
            self.choose(edited)

    @Slot(object)
    def _release(self, closed: Document) -> None:
        current = self.editor.current
        heir = None if current is closed else current
        self.choose(heir if closed is self.document else self.document)

    @Slot()
    def _announce(self) -> None:
        self.changed.emit()


class SubjectField(QWidget):
    def __init__(self, subject: Subject) -> None:
        super().__init__()
        self._subject = subject
        self._documents: list[Document] = []
        self.box = QComboBox(placeholderText="Open one in the editor", minimumContentsLength=24)
        self.box.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.box.setToolTip("A tab of the editor, saved or not")
        self.rules = PlainLabel()
        self.rules.setToolTip("Choose other rules in the main window's Battle panel")
        combine(self, self.box, self.rules)
        self.box.activated.connect(self._choose)
        subject.changed.connect(self._fill)
        self._fill()

    @Slot(int)
    def _choose(self, row: int) -> None:
        self._subject.choose(self._documents[row])

    @Slot()
    def _fill(self) -> None:
        subject, documents = self._subject, self._subject.editor.documents
        self._documents = documents
        self.box.clear()
        self.box.addItems([document.title for document in documents])
        if subject.document and subject.document in documents:
            self.box.setCurrentIndex(documents.index(subject.document))
        self.rules.setText(f"by the {subject.read()[1].name} rules" if subject.document else "")
