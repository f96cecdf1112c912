"""The panels that answer in sentences: the next instruction, a cell's past, and the deaths."""

from collections.abc import Callable, Sequence
from html import escape

from PySide6.QtCore import QUrl
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QTextBrowser

from cwide.debug.frame import Frame
from cwide.debug.reports.post_mortem import cell_summary, cell_writes, first_hits, post_mortem
from cwide.debug.reports.prose import Code, Link, Part, Sentence, WarriorName
from cwide.ui.services import Services

Paragraphs = Sequence[Sequence[Sentence]]


def next_instruction(frame: Frame) -> Paragraphs | str:
    if frame.explanation:
        return [frame.explanation.sentences]
    if frame.running:
        return "Pause, or slow down, to have each instruction explained."
    return "While a round is paused, its next instruction is explained here."


def selected_cell(frame: Frame) -> Paragraphs | str:
    if not (frame.snapshot and frame.cell_history):
        return "Pause and click a cell to see who wrote it, when, and from which source line."
    match, history = frame.snapshot.match, frame.cell_history
    writes = cell_writes(match, history)
    return [cell_summary(match, history), *([[("Its latest writes:",), *writes]] if writes else [])]


def post_mortems(frame: Frame) -> Paragraphs | str:
    deaths = [post_mortem(frame.snapshot.match, death) for death in frame.deaths if frame.snapshot]
    if frame.snapshot and frame.tie_hits:
        return [first_hits(frame.snapshot.match, frame.tie_hits)]
    return (
        deaths
        or "When a warrior dies, this panel says which instruction killed it, and who put it there."
    )


class ProsePanel(QTextBrowser):
    def __init__(self, services: Services, tell: Callable[[Frame], Paragraphs | str]) -> None:
        super().__init__()
        self._debugger, self._theme = services.debugger, services.theme
        self._tell, self._editor_sync = tell, services.editor_sync
        self._told = tell(self._debugger.frame)
        self._links: list[Link] = []
        self.setOpenLinks(False)
        self.setFrameShape(self.Shape.NoFrame)
        self.anchorClicked.connect(self._on_anchor)
        self._debugger.follow(self._on_frame)
        self._theme.changed.connect(self._render)
        self._render()

    def _on_frame(self) -> None:
        if (told := self._tell(self._debugger.frame)) != self._told:
            self._told = told
            self._render()

    def _render(self) -> None:
        self._links = []
        if isinstance(self._told, str):
            muted = self._theme.colour("muted").name()
            self.setHtml(f'<br><p align="center" style="color: {muted}">{escape(self._told)}</p>')
        else:
            self.setHtml("<br>".join("".join(map(self._line, lines)) for lines in self._told))

    def _line(self, sentence: Sentence) -> str:
        return f'<div style="margin-bottom: 2px">{"".join(map(self._part, sentence))}</div>'

    def _part(self, part: Part) -> str:
        text = escape(str(part))
        if isinstance(part, str):
            return text
        if isinstance(part, Code):
            family = escape(self._theme.code_font().family())
            return f"<span style=\"font-family: '{family}'; white-space: pre\">{text}</span>"
        if isinstance(part, WarriorName):
            return f'<b style="color: {self._theme.warrior_text(part.warrior).name()}">{text}</b>'
        self._links.append(part)
        return f'<a href="{len(self._links) - 1}">{text}</a>'

    def _on_anchor(self, url: QUrl) -> None:
        self._editor_sync.follow(self._links[int(url.toString())])


class CellPanel(ProsePanel):
    """A panel that tells the past of the selected cell, with a pin that keeps it selected."""

    def __init__(self, services: Services) -> None:
        super().__init__(services, selected_cell)
        self._selection = services.selection
        self.pin = QCheckBox("Pinned", self)
        self.pin.setToolTip("A pinned cell stays selected at a breakpoint. Click a cell to pin it.")
        self.pin.clicked.connect(self._set_pin)
        self._selection.changed.connect(self._show_pin)
        self._show_pin()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.pin.move(self.viewport().geometry().right() + 4, 4)

    def _set_pin(self, pinned: bool) -> None:
        self._selection.pinned = pinned

    def _show_pin(self) -> None:
        selected = self._selection.cells is not None
        self.pin.setChecked(self._selection.pinned)
        self.pin.setVisible(selected)
        self.pin.adjustSize()
        self.setViewportMargins(0, 0, self.pin.width() + 8 if selected else 0, 0)
