"""What one tab holds."""

from PySide6.QtWidgets import QWidget

from cwide.ui.editor.assistant import CodeAssistant
from cwide.ui.editor.document import Document
from cwide.ui.editor.info_bar import InfoBar
from cwide.ui.editor.load_pane import LoadPane
from cwide.ui.editor.source_view import SourceView
from cwide.ui.theme import Theme
from cwide.ui.widgets.layouts import column, splitter


class EditorPage(QWidget):
    def __init__(self, title: str, text: str, theme: Theme) -> None:
        super().__init__()
        self.document = Document(title, text)
        self.info_bar = InfoBar(theme)
        self.view = SourceView(self.document, theme)
        self.assistant = CodeAssistant(self.view)
        self.load_pane = LoadPane(self.view)
        beside = splitter({self.view: 620, self.load_pane: 380})
        self.load_pane.hide()
        self.setLayout(column(self.info_bar, beside, grows=beside))
        self.setFocusProxy(self.view)
        # Children are destroyed in order, and the view must go before the text that it shows.
        self.document.setParent(self)
