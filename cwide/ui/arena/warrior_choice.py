"""The choice of the open warrior that the arena's tools work on."""

from collections.abc import Iterable
from uuid import uuid4
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from cwide.errors import CwideError
from cwide.mars.rules import PRESETS, Rules
from cwide.redcode.source import Source
from cwide.ui.arena.context import ArenaContext
from cwide.ui.arena.fields import combine
from cwide.ui.editor.document import Document
from cwide.ui.widgets.basic import PlainLabel


class WarriorChoice(QObject):
    """The choice follows the editor's tab, but not to the opponents of a round that was opened."""

    changed = Signal()

    def __init__(self, context: ArenaContext, parent: QObject) -> None:
        super().__init__(parent)
        self.editor, self._battle = context.editor, context.battle
        self.document = self.editor.current
        self._opponents: set[str] = set()
        self._tabs: WeakKeyDictionary[Document, str] = WeakKeyDictionary()
        self.editor.current_changed.connect(self._follow)
        self.editor.closed.connect(self._release)
        self.editor.edited.connect(self._adopt)
        for signal in (self.editor.opened, self.editor.renamed, self.editor.assembled):
            signal.connect(self.changed)

    def read(self) -> tuple[Source, Rules]:
        """Return the warrior as it is in the editor, saved or not, with its rules."""
        if not self.document:
            raise CwideError("open a warrior in the editor first")
        return self.document.source, self._battle.setup.rules_for(self.document.source)

    def rules(self) -> Rules:
        """Return the warrior's rules, or the usual ones if no warrior is open."""
        return self.read()[1] if self.document else PRESETS["94"]

    def read_for_run(self) -> tuple[Source, Rules]:
        """Read the warrior, after a tab without edits has taken any new change to its file."""
        self.editor.files.watch.look_now()
        self.editor.includes.reread()
        return self.read()

    @property
    def tab(self) -> str:
        """Return a name that no other tab has had, in this window or an earlier one."""
        return self._tabs.setdefault(self.document, uuid4().hex) if self.document else ""

    def choose(self, document: Document | None) -> None:
        self.document = document
        self.changed.emit()

    def expect_opponents(self, texts: Iterable[str]) -> None:
        """Note opponents that the debugger may open, so that the choice does not follow them."""
        self._opponents = set(texts)

    def _follow(self) -> None:
        current = self._warrior_of(self.editor.current)
        if current and not (self.document and current.text in self._opponents):
            self.choose(current)

    def _warrior_of(self, document: Document | None) -> Document | None:
        """The tab of an included file stands for the warrior that includes it."""
        if document and document.including_warrior:
            return self.editor.find(document.including_warrior.file) or self.document
        return self.document if document and document.is_unused_part else document

    def _adopt(self, edited: Document) -> None:
        if edited is self.editor.current and self._warrior_of(edited) is not self.document:
            self.choose(self._warrior_of(edited))

    def _release(self, closed: Document) -> None:
        current = self.editor.current
        successor = None if current is closed else current
        self.choose(successor if closed is self.document else self.document)


class WarriorField(QWidget):
    def __init__(self, choice: WarriorChoice) -> None:
        super().__init__()
        self._choice = choice
        self._documents: list[Document] = []
        self.box = QComboBox(placeholderText="Open one in the editor", minimumContentsLength=16)
        self.box.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.box.setToolTip("A tab of the editor, saved or not")
        self.rules = PlainLabel()
        self.rules.setToolTip("Choose other rules in the main window's Battle panel")
        combine(self, self.box, self.rules)
        self.box.activated.connect(self._choose)
        choice.changed.connect(self._fill)
        self._fill()

    def _choose(self, row: int) -> None:
        self._choice.choose(self._documents[row])

    def _fill(self) -> None:
        choice, documents = self._choice, self._choice.editor.documents
        self._documents = documents
        self.box.clear()
        self.box.addItems([document.title for document in documents])
        if choice.document and choice.document in documents:
            self.box.setCurrentIndex(documents.index(choice.document))
        self.rules.setText(f"by the {choice.rules().name} rules" if choice.document else "")
