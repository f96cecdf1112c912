"""Errors and warnings of every open document. A click goes to the place."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QApplication,
    QHeaderView,
    QStackedWidget,
    QTreeWidget,
    QTreeWidgetItem,
)

from cwide.redcode.assembler.diagnostics import Diagnostic, RelatedPlace
from cwide.ui.editor.anatomy_marks import AnatomyWarning
from cwide.ui.editor.document import Document
from cwide.ui.services import Services
from cwide.ui.widgets.keys import activate_with_enter
from cwide.ui.widgets.plain_text import placeholder, plain_tip
from cwide.wording import file_name

_MOST_OF_A_DOCUMENT = 200
_ICONS = {"error": "close-circle", "warning": "alert"}


class _ProblemItem(QTreeWidgetItem):
    def __init__(self, document: Document, place: RelatedPlace) -> None:
        title = file_name(place.file) or document.title
        super().__init__([place.message, f"{title}:{place.span.line}:{place.span.column}"])
        self.document, self.place = document, place
        self.setToolTip(0, plain_tip(place.message))
        self.setToolTip(1, plain_tip(place.file or document.file))


class _ShowItem(QTreeWidgetItem):
    def __init__(self, document: Document, warning: AnatomyWarning) -> None:
        super().__init__(["Show it happening in the debugger", ""])
        self.document, self.warning = document, warning
        self.setForeground(0, QApplication.palette().link())


class ProblemsPanel(QStackedWidget):
    count_changed = Signal(int)

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._editor, self._theme = services.editor, services.theme
        self._checks = services.checks
        self._shown: object = None
        self.tree = QTreeWidget(columnCount=2)
        self.tree.setHeaderHidden(True)
        self.tree.setRootIsDecorated(False)
        self.tree.setAccessibleName("Problems")
        self.tree.setWordWrap(True)
        self.tree.setItemsExpandable(False)
        self.tree.setFrameShape(QTreeWidget.Shape.NoFrame)
        self.tree.header().setStretchLastSection(False)
        self.tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.tree.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self._empty = placeholder("No problems. Errors and warnings appear here as you type.")
        self.addWidget(self._empty)
        self.addWidget(self.tree)
        self.setFocusProxy(self.tree)
        self.tree.itemClicked.connect(self._go_to)
        activate_with_enter(self.tree)
        self.tree.itemActivated.connect(self._go_to)
        editor = services.editor
        for signal in (editor.assembled, editor.closed, editor.renamed, self._theme.changed):
            signal.connect(self._refill)
        self._checks.examined.connect(self._refill)
        self._refill()

    def _refill(self) -> None:
        found = [
            (document, document.title, problems)
            for document in self._editor.documents
            if (problems := self._listed_under(document))
        ]
        if self._shown == (found, self._theme.dark):
            return
        self._shown = found, self._theme.dark
        icons = {
            name: self._theme.icon(icon, self._theme.colour(name)) for name, icon in _ICONS.items()
        }
        self.tree.clear()
        for document, _, problems in found:
            for problem in problems[:_MOST_OF_A_DOCUMENT]:
                row = _ProblemItem(document, problem.place)
                row.setIcon(0, icons[problem.severity.name.lower()])
                for note in problem.notes:
                    row.addChild(_ProblemItem(document, note))
                if isinstance(problem, AnatomyWarning):
                    row.addChild(_ShowItem(document, problem))
                self.tree.addTopLevelItem(row)
        self.tree.expandAll()
        self.setCurrentWidget(self.tree if found else self._empty)
        self.count_changed.emit(sum(len(problems) for _, _, problems in found))

    def _listed_under(self, document: Document) -> list[Diagnostic]:
        """Return a document's problems, but not those of an included file with its own tab."""
        shown_there = {
            other.file
            for other in self._editor.documents
            if other.including_warrior and other.including_warrior.file == document.file
        }
        return [problem for problem in document.problems if problem.place.file not in shown_there]

    def _go_to(self, row: _ProblemItem | _ShowItem) -> None:
        if isinstance(row, _ShowItem):
            self._checks.show_warning(row.document, row.warning)
        else:
            self._editor.show_place(row.document, row.place)
