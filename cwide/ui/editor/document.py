"""One source that is open in the editor."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QTextCursor, QTextDocument
from PySide6.QtWidgets import QPlainTextDocumentLayout

from cwide.anatomy.export import Examined
from cwide.redcode.assembler.assembly import Assembly
from cwide.redcode.assembler.diagnostics import Diagnostic
from cwide.redcode.includes import IncludedFile
from cwide.redcode.language.parsed import ParsedSource
from cwide.redcode.reading import FileContents
from cwide.redcode.source import Source
from cwide.redcode.target import Target
from cwide.ui.editor.anatomy_marks import AnatomyMarks, AnatomyWarning
from cwide.ui.editor.positions import cursor_at, replace_stretch
from cwide.wording import printable

_MOST_SEPARATE_EDITS = 2000


class Document(QObject):
    edited = Signal(object)
    assembled = Signal(object)
    problems_changed = Signal()
    """The document has been assembled, or its anatomy's warnings have changed."""
    examined = Signal()
    status_changed = Signal(object)
    """The document's name, its file's encoding or `modified` has changed."""

    def __init__(self, title: str, text: str) -> None:
        super().__init__()
        self.path: Path | None = None
        self.stored: FileContents | None = None
        """The file as it was last read or written."""
        self.assembly: Assembly | None = None
        self.target = Target()
        """What the text is assembled for."""
        self.target_for: Callable[[Source], Target] | None = None
        """A function that chooses the target for another version of the warrior."""
        self.includes: tuple[IncludedFile, ...] = ()
        self.including_warrior: Source | None = None
        """If this is an included file, the warrior as a part of which it is checked."""
        self.is_checked = False
        """Whether the warrior is examined as it is typed."""
        self.anatomy: Examined | None = None
        """The anatomy of the last version of its warrior that assembled."""
        self._anatomy_marks: AnatomyMarks | None = None
        self.buffer = QTextDocument(self)
        self.buffer.setDocumentLayout(QPlainTextDocumentLayout(self.buffer))
        self.buffer.setPlainText(text)
        self.buffer.setModified(False)
        self._title = title
        self._text = self._read_buffer()
        self.buffer.contentsChanged.connect(self._notice_edit)
        self.buffer.modificationChanged.connect(self._notice_status)

    @property
    def file(self) -> str:
        """The absolute path, or else the title. It is unique among the open documents."""
        return str(self.path) if self.path else self._title

    @property
    def title(self) -> str:
        return printable(self.path.name if self.path else self._title)

    @property
    def text(self) -> str:
        return self._text

    @property
    def source(self) -> Source:
        return Source(self.file, self.text, self.title, self.includes)

    @property
    def warrior(self) -> Source:
        """The warrior that this text is, or is included in."""
        return self.including_warrior or self.source

    @property
    def assembles(self) -> bool:
        return bool(self.assembly and self.assembly.program)

    @property
    def parsed(self) -> ParsedSource:
        return ParsedSource(self.source, self.target, self.including_warrior, self.target_for)

    @property
    def is_unused_part(self) -> bool:
        """Whether this is an `.inc` file that no open warrior includes."""
        return self.title.lower().endswith(".inc") and not self.including_warrior

    @property
    def modified(self) -> bool:
        return self.buffer.isModified()

    @property
    def problems(self) -> tuple[Diagnostic, ...]:
        """The problems to show. A blank tab has none, nor has an `.inc` that nothing includes."""
        if not self.assembly or not self.text or self.is_unused_part:
            return ()
        return *self.assembly.diagnostics, *self.anatomy_warnings

    @property
    def anatomy_marks(self) -> AnatomyMarks | None:
        """The anatomy's marks, which follow their lines through edits until it is renewed."""
        marks = self._anatomy_marks
        if marks and marks.text != self.text:
            self._anatomy_marks = replace(marks, text=self.text)
        return self._anatomy_marks

    @property
    def anatomy_warnings(self) -> tuple[AnatomyWarning, ...]:
        marks = self.anatomy_marks
        return marks.warnings if marks and self.assembles else ()

    def replace_text(self, new: str) -> None:
        """Make one undoable edit that touches only what differs, so that cursors stay in place."""
        old_lines, new_lines = self.text.split("\n"), new.split("\n")
        edit = QTextCursor(self.buffer)
        edit.beginEditBlock()
        if len(old_lines) == len(new_lines) <= _MOST_SEPARATE_EDITS:
            for line, (before, after) in enumerate(zip(old_lines, new_lines, strict=True), 1):
                if before != after:
                    replace_stretch(cursor_at(self.buffer, line), before, after)
        else:
            replace_stretch(QTextCursor(self.buffer), self.text, new)
        edit.endEditBlock()

    def set_stored(self, path: Path, stored: FileContents) -> None:
        """Note that the buffer now agrees with this file."""
        self.path, self.stored = path, stored
        self.buffer.setModified(False)
        self.status_changed.emit(self)

    def set_assembly(self, assembly: Assembly) -> None:
        self.assembly = assembly
        self.assembled.emit(self)
        self.problems_changed.emit()

    def set_checked(self, checked: bool) -> None:
        if checked != self.is_checked:
            self.is_checked = checked
            self.problems_changed.emit()

    def set_anatomy(self, examined: Examined | None) -> None:
        warnings = self.anatomy_warnings
        self.anatomy, self._anatomy_marks = examined, None
        if examined and (own := [one for one in examined.source.files if one.file == self.file]):
            self._anatomy_marks = AnatomyMarks(examined, own[0], self.text)
        self.examined.emit()
        if warnings or self.anatomy_warnings:
            self.problems_changed.emit()

    def _read_buffer(self) -> str:
        # toPlainText would turn no-break spaces into spaces.
        return self.buffer.toRawText().replace("\N{PARAGRAPH SEPARATOR}", "\n")

    def _notice_edit(self) -> None:
        text = self._read_buffer()
        if text != self._text:
            self._text = text
            self.edited.emit(self)

    def _notice_status(self) -> None:
        self.status_changed.emit(self)
