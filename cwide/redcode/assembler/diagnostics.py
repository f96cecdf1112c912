"""What the assembler has to say about a source, and where."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from cwide.wording import file_name, printable

MOST_DIAGNOSTICS = 500


class Severity(Enum):
    ERROR = "error"
    WARNING = "warning"


class Span(NamedTuple):
    """A stretch of one line of a source. Lines and columns count from 1."""

    line: int
    column: int = 1
    length: int = 0

    def holds(self, line: int, column: int) -> bool:
        """Whether a cursor is in the span, or just after its last character."""
        return line == self.line and self.column <= column <= self.column + self.length


class RelatedPlace(NamedTuple):
    message: str
    span: Span
    file: str = ""
    """The included file that the place is in. It is empty for the warrior's own file."""


class Fix(NamedTuple):
    span: Span
    text: str
    """The text that should replace the span."""
    is_certain: bool = False
    """The fix cannot fail, so the editor need not try it before offering it."""


@dataclass(frozen=True)
class Diagnostic:
    severity: Severity
    message: str
    span: Span
    notes: tuple[RelatedPlace, ...] = ()
    fix: Fix | None = None
    bars_from_hills: bool = False
    """The warning is about text that cwide can read, but the hills refuse or garble."""
    second_fix: Fix | None = None
    """The fix to offer if `fix`, a new `;redcode` line, would not change the rules."""
    included: RelatedPlace | None = None
    """The true place, if that is in an included file. `span` is then the `;include` line."""
    included_fix: Fix | None = None
    """The fix to make in that file."""

    @property
    def place(self) -> RelatedPlace:
        return self.included or RelatedPlace(self.message, self.span)

    @property
    def where(self) -> str:
        """Return the place as `Line 3` or, in an included file, as `scan.inc:3`."""
        if self.included:
            return f"{file_name(self.included.file)}:{self.included.span.line}"
        return f"Line {self.span.line}"

    def format(self, file: str) -> str:
        rows = [(self.severity.value, self.place), *(("note", note) for note in self.notes)]
        if self.included:
            rows.append(("note", RelatedPlace("included from here", self.span)))
        return "\n".join(
            printable(f"{at.file or file}:{at.span.line}:{at.span.column}: {kind}: {at.message}")
            for kind, at in rows
        )


class StatementError(Exception):
    """An error that ends the work on one statement."""

    def __init__(
        self, message: str, span: Span, notes: tuple[RelatedPlace, ...] = (), fix: Fix | None = None
    ) -> None:
        super().__init__(message)
        self.message, self.span, self.notes, self.fix = message, span, notes, fix


class LimitError(StatementError):
    """An error that ends all work on the source, such as passing a limit."""


class DiagnosticLog:
    """The diagnostics so far. A place gets a message once, however often FOR or EQU repeats it."""

    def __init__(self) -> None:
        self._found: dict[tuple[Span, Severity], Diagnostic] = {}
        self.failed = False

    def error(self, error: StatementError) -> None:
        self.failed = True
        self._add(Severity.ERROR, error)

    def warn(self, error: StatementError, bars_from_hills: bool = False) -> None:
        self._add(Severity.WARNING, error, bars_from_hills)

    @property
    def full(self) -> bool:
        return len(self._found) >= MOST_DIAGNOSTICS

    def _add(self, severity: Severity, error: StatementError, barred: bool = False) -> None:
        diagnostic = Diagnostic(severity, error.message, error.span, error.notes, error.fix, barred)
        self._found.setdefault((error.span, severity), diagnostic)
        if self.full and not isinstance(error, LimitError):
            raise LimitError(
                f"more than {MOST_DIAGNOSTICS} problems: is this Redcode?", Span(error.span.line)
            )

    def sorted(self) -> tuple[Diagnostic, ...]:
        return tuple(sorted(self._found.values(), key=lambda diagnostic: diagnostic.span))
