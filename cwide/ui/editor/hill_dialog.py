"""Check a warrior against a hill's rules, and hand over the text to mail."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QListWidget,
    QListWidgetItem,
)

from cwide.mars.hill_choice import choose_hill
from cwide.mars.rules import PRESETS, named_by_header
from cwide.redcode.assembler.diagnostics import Severity
from cwide.redcode.header import read_header
from cwide.redcode.language.submission import HillSubmission, has_hill, how_to_send, prepare
from cwide.ui.background import BackgroundWorker
from cwide.ui.editor.code_view import CodeView
from cwide.ui.editor.files.controller import FileController
from cwide.ui.editor.page import EditorPage
from cwide.ui.widgets.layouts import ROOMY, column
from cwide.ui.widgets.plain_text import plain_label

_LOOKS = {
    None: ("check-circle", "good"),
    Severity.WARNING: ("alert", "warning"),
    Severity.ERROR: ("close-circle", "error"),
}


class HillDialog(QDialog):
    def __init__(
        self, files: FileController, background: BackgroundWorker, page: EditorPage
    ) -> None:
        super().__init__(page)
        self._files, self._background, self._page = files, background, page
        self._submission = HillSubmission([], "", "")
        self.setWindowTitle("Prepare for a hill")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(640, 600)
        self.hill, self.form, self.checks = QComboBox(), QComboBox(), QListWidget()
        for name, rules in PRESETS.items():
            if has_hill(rules.target()):
                self.hill.addItem(f"{name}: core {rules.core_size}, length {rules.length}", name)
        header = read_header(page.document.text)
        # A bare header is how KOTH.org's '88 hill is addressed.
        named = PRESETS["88"] if header == "" else named_by_header(header)
        self._own_hill = named.name if named and header else None
        choice = choose_hill(page.document.source.whole_text)
        if choice.by_assert:
            named = choice.rules
        if header and not named:
            self.hill.insertItem(0, f"{header[:20]} (unknown, so checked by the 94 rules)", None)
        self.hill.setCurrentIndex(max(0, self.hill.findData(named.name) if named else 0))
        self.destination = plain_label(wrap=True)
        self.destination.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.form.addItems(["Source", "Load file, without labels or comments"])
        self.checks.setAccessibleName("Checks")
        self.checks.setWordWrap(True)
        self.preview = CodeView(page.view.theme)
        self.preview.setReadOnly(True)
        self.preview.setFrameShape(self.checks.frameShape())
        self.preview.setPlaceholderText("The hill would refuse this warrior.")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self.copy_button = buttons.addButton("&Copy", QDialogButtonBox.ButtonRole.AcceptRole)
        self.save_button = buttons.addButton("&Save…", QDialogButtonBox.ButtonRole.ActionRole)
        fields = QFormLayout()
        fields.addRow("&Hill", self.hill)
        fields.addRow("Send &as", self.form)
        fields.addRow("Send to", self.destination)
        layout = column(fields, self.checks, self.preview, buttons, margins=ROOMY, spacing=6)
        layout.setStretch(1, 1)
        layout.setStretch(2, 2)
        self.setLayout(layout)
        buttons.rejected.connect(self.reject)
        self.copy_button.clicked.connect(self._copy)
        self.save_button.clicked.connect(self._save)
        self.hill.currentIndexChanged.connect(self._check)
        self.form.currentIndexChanged.connect(self._show_text)
        self.finished.connect(lambda: background.drop(self))
        self._check()

    @property
    def _text(self) -> str:
        return (self._submission.source, self._submission.load_file)[self.form.currentIndex()]

    def _check(self) -> None:
        self._show(HillSubmission([], "", ""))
        name = self.hill.currentData()
        self.destination.setText(how_to_send(name))
        target = PRESETS[name or "94"].target(warriors=2)
        hill = None if name == self._own_hill != "88" else name
        source = self._page.document.source
        work = partial(prepare, source.text, hill, target, source.includes)
        self._background.submit(lambda _: work(), self._show, key=self)

    def _show(self, submission: HillSubmission) -> None:
        self._submission, theme = submission, self._page.view.theme
        self.checks.clear()
        for text, severity in submission.checks:
            icon, colour = _LOOKS[severity]
            self.checks.addItem(QListWidgetItem(theme.icon(icon, theme.colour(colour)), text))
        self._show_text()

    def _show_text(self) -> None:
        self.preview.setPlainText(self._text)
        self.copy_button.setEnabled(bool(self._text))
        self.copy_button.setDefault(bool(self._text))
        self.save_button.setEnabled(bool(self._text))

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._text)
        self._page.view.message.emit(f"Copied. Send it to {self.destination.text()}")
        self.accept()

    def _save(self) -> None:
        ending = f"-{self.hill.currentData() or 'hill'}"
        if self._files.export(self._page, self._text, "Save the text to mail", ending):
            self.accept()
