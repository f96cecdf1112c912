"""The open documents, each on a page with a tab."""

from collections import Counter
from itertools import count

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QMouseEvent
from PySide6.QtWidgets import QTabWidget

from cwide.ui.editor.document import Document
from cwide.ui.editor.page import EditorPage
from cwide.ui.theme import Theme
from cwide.ui.widgets.basic import literal
from cwide.ui.widgets.plain_text import plain_tip


class DocumentTabs(QTabWidget):
    added = Signal(object)
    """This carries the page."""
    removed = Signal(object)
    wanted = Signal()
    """A page is about to be shown to the player, so the editor has to be in view."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(documentMode=True, movable=True, tabsClosable=True)
        self._theme = theme
        self.setElideMode(Qt.TextElideMode.ElideNone)
        self.tabBar().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabBar().installEventFilter(self)

    @property
    def pages(self) -> list[EditorPage]:
        return [page for i in range(self.count()) if isinstance(page := self.widget(i), EditorPage)]

    @property
    def documents(self) -> list[Document]:
        return [page.document for page in self.pages]

    @property
    def current(self) -> EditorPage | None:
        page = self.currentWidget()
        return page if isinstance(page, EditorPage) else None

    def page_of(self, document: Document) -> EditorPage | None:
        return next((page for page in self.pages if page.document is document), None)

    def named(self, file: str) -> EditorPage | None:
        return next((page for page in self.pages if page.document.file == file), None)

    def free_title(self, wanted: str = "") -> str:
        if wanted and not self.named(wanted):
            return wanted
        titles = (f"{wanted} ({n + 1})" if wanted else f"Untitled-{n}" for n in count(1))
        return next(title for title in titles if not self.named(title))

    def add(self, page: EditorPage) -> None:
        self.addTab(page, "")
        self._label()
        page.document.status_changed.connect(self._label)
        self.added.emit(page)
        self.turn_to(page)

    def remove(self, page: EditorPage) -> None:
        self.removeTab(self.indexOf(page))
        self._label()
        self.removed.emit(page)
        page.deleteLater()

    def turn_to(self, page: EditorPage) -> None:
        self.wanted.emit()
        self.setCurrentWidget(page)
        page.setFocus()

    def turn_by(self, step: int) -> None:
        self.turn_to(self.pages[(self.currentIndex() + step) % self.count()])

    def set_colour(self, page: EditorPage, colour: QColor | None) -> None:
        if page.property("colour") != colour:
            page.setProperty("colour", colour)
            icon = self._theme.icon("square-rounded", colour) if colour else QIcon()
            self.setTabIcon(self.indexOf(page), icon)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            isinstance(event, QMouseEvent)
            and event.type() == QEvent.Type.MouseButtonRelease
            and event.button() == Qt.MouseButton.MiddleButton
            and (index := self.tabBar().tabAt(event.position().toPoint())) >= 0
        ):
            self.tabCloseRequested.emit(index)
            return True
        return False

    def _label(self) -> None:
        titles = Counter(document.title for document in self.documents)
        for index, document in enumerate(self.documents):
            title = document.title
            if document.path and titles[title] > 1:
                title = f"{document.path.parent.name}/{title}"
            self.setTabText(index, literal(title) + (" •" if document.modified else ""))
            self.setTabToolTip(index, plain_tip(document.file))
