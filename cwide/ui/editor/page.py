"""What one tab holds."""

from PySide6.QtWidgets import QSplitter, QVBoxLayout, QWidget

from cwide.ui.editor.assist import Assist
from cwide.ui.editor.document import Document
from cwide.ui.editor.load_pane import LoadPane
from cwide.ui.editor.notice import Notice
from cwide.ui.editor.source_view import SourceView
from cwide.ui.theme import Theme


class Page(QWidget):
    def __init__(self, title: str, text: str, theme: Theme) -> None:
        super().__init__()
        self.document = Document(title, text)
        self.notice = Notice(theme)
        self.view = SourceView(self.document, theme)
        self.assist = Assist(self.view)
        self.load_pane = LoadPane(self.view)
        beside = QSplitter(childrenCollapsible=False)
        beside.addWidget(self.view)
        beside.addWidget(self.load_pane)
        beside.setSizes([620, 380])
        self.load_pane.hide()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.notice)
        column.addWidget(beside, 1)
        self.setFocusProxy(self.view)
        # Children go in order, and the view must go before the text that it shows.
        self.document.setParent(self)
