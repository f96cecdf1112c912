"""The commands that need the whole source understood. They work off the GUI thread."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QInputDialog

from cwide.errors import CwideError
from cwide.redcode.assembler.diagnostics import RelatedPlace, Span
from cwide.redcode.language import navigation
from cwide.redcode.language.formatter import format_source
from cwide.redcode.language.navigation import NamedPlace
from cwide.redcode.language.parsed import ParsedSource
from cwide.ui.background import BackgroundWorker
from cwide.ui.editor.document import Document
from cwide.ui.editor.page import EditorPage
from cwide.ui.editor.positions import cursor_at, place_of
from cwide.ui.widgets.picker import Picker, PickerEntry

T = TypeVar("T")
ShowPlace = Callable[[Document, RelatedPlace], object]


class LanguageCommands:
    def __init__(self, background: BackgroundWorker, show_place: ShowPlace) -> None:
        self._background, self._show_place = background, show_place

    def go_to_definition(self, page: EditorPage) -> None:
        def go_to(place: RelatedPlace) -> None:
            if place.file:
                self._show_place(page.document, place)
            else:
                page.view.go_to(cursor_at(page.document.buffer, place.span.line, place.span.column))

        self._run(page, navigation.destination, go_to)

    def find_uses(self, page: EditorPage) -> None:
        self._run(page, navigation.uses, partial(_pick, page, "Uses"))

    def outline(self, page: EditorPage) -> None:
        self._run(
            page, lambda source, *_: navigation.outline(source), partial(_pick, page, "Outline")
        )

    def format(self, page: EditorPage) -> None:
        self._run(page, lambda source, *_: format_source(source), page.document.replace_text)

    def fix(self, page: EditorPage) -> None:
        def apply(result: tuple[str, str]) -> None:
            page.document.replace_text(result[0])
            page.view.message.emit(result[1])

        self._run(page, navigation.apply_fix, apply)

    def rename(self, page: EditorPage) -> None:
        def ask(old: str) -> None:
            dialog = QInputDialog(page)
            dialog.setWindowTitle("Rename")
            dialog.setLabelText("New name:")
            dialog.setTextValue(old)
            dialog.textValueSelected.connect(change)
            dialog.finished.connect(dialog.deleteLater)
            dialog.open()

        def change(new: str) -> None:
            self._run(page, partial(navigation.rename, new=new.strip()), page.document.replace_text)

        self._run(page, lambda *at: navigation.name_at(*at).text, ask)

    def _run(
        self,
        page: EditorPage,
        work: Callable[[ParsedSource, int, int], T],
        done: Callable[[T], object],
    ) -> None:
        document = page.document
        source, place = document.parsed, place_of(page.view.textCursor())

        def finish(result: T | CwideError) -> None:
            if document.text != source.text:
                page.view.message.emit("The text changed meanwhile, so nothing was done.")
            elif isinstance(result, CwideError):
                page.view.message.emit(str(result))
            else:
                done(result)

        self._background.submit(lambda _: work(source, *place), finish, finish, page)


def _pick(page: EditorPage, title: str, places: list[NamedPlace]) -> None:
    view = page.view

    def go_to(span: Span) -> None:
        view.go_to(cursor_at(view.document(), span.line, span.column))

    if not places:
        view.message.emit("This warrior has no labels yet.")
        return
    entries = [PickerEntry(title, detail, partial(go_to, span)) for title, detail, span in places]
    picker = Picker(view, view.theme, title, entries)
    picker.list.select(max(0, sum(place.span.line <= view.line for place in places) - 1))
    picker.open()
