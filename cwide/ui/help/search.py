"""Find the passages of the manual that match a query, and rank those that explain it first."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cache
from pathlib import Path

from PySide6.QtGui import QFont, QTextBlock, QTextCursor, QTextDocument, QTextFormat

from cwide.arena.exercises.exercise import exercise_at
from cwide.ui.help.contents import CONTRIBUTOR_PAGES, GLOSSARY, PAGES, REFERENCE
from cwide.ui.help.page_text import page_text

_SHORTEST_PLURAL = 4


@dataclass(frozen=True)
class Passage:
    """A paragraph, a row of a table, a block of code, or a heading with the text after it."""

    heading: str
    title: str
    """The heading of the page or section that the passage opens, if it opens one."""
    subjects: tuple[str, ...]
    """The words that a passage explains: its heading, first cell, bold opening and italics."""
    text: str
    position: int
    """The position at which the passage begins in its document."""


class Relevance(IntEnum):
    IS_THE_TITLE = auto()
    IN_THE_TITLE = auto()
    IS_A_SUBJECT = auto()
    IN_A_SUBJECT = auto()
    IN_THE_TEXT = auto()
    BEGINS_A_WORD = auto()
    WORDS_APART = auto()


@dataclass(frozen=True)
class SearchResult:
    page: Path
    passage: Passage
    relevance: Relevance

    @property
    def rank(self) -> tuple[bool | Relevance, ...]:
        """Definitions sort first, then the manual, then exercises, then pages for contributors."""
        is_exact = self.relevance in (Relevance.IS_THE_TITLE, Relevance.IS_A_SUBJECT)
        return (
            self.page in CONTRIBUTOR_PAGES,
            exercise_at(self.page) is not None,
            not (is_exact and self.page == GLOSSARY),
            not (is_exact and self.page == REFERENCE),
            self.relevance,
        )


class Query:
    """What the reader typed. Case does not matter, and a plural also finds its singular."""

    def __init__(self, text: str) -> None:
        words = [_word_pattern(word) for word in text.split()]
        start = r"(?<!\w)" if re.match(r"\s*\w", text) else ""
        phrase = start + r"[\s-]+".join(words)
        self._beginning = re.compile(phrase, re.IGNORECASE)
        self._whole = re.compile(rf"{phrase}s?(?!\w)", re.IGNORECASE)
        self._words = [re.compile(rf"(?<!\w){word}", re.IGNORECASE) for word in words]

    def relevance_of(self, passage: Passage) -> Relevance | None:
        if self._whole.fullmatch(passage.title.removeprefix("The ")):
            return Relevance.IS_THE_TITLE
        if self._whole.search(passage.title):
            return Relevance.IN_THE_TITLE
        if any(self._whole.fullmatch(name) for name in passage.subjects):
            return Relevance.IS_A_SUBJECT
        if any(self._whole.search(name) for name in passage.subjects):
            return Relevance.IN_A_SUBJECT
        if self._whole.search(passage.text):
            return Relevance.IN_THE_TEXT
        everything = " ".join((*passage.subjects, passage.text))
        if self._beginning.search(everything):
            return Relevance.BEGINS_A_WORD
        if all(word.search(everything) for word in self._words):
            return Relevance.WORDS_APART
        return None

    def span_in(self, text: str) -> tuple[int, int]:
        """Return where the best match in this text begins and ends, or (0, 0) without one."""
        matches = (pattern.search(text) for pattern in (self._whole, self._beginning, *self._words))
        return next((match.span() for match in matches if match), (0, 0))


def _word_pattern(word: str) -> str:
    is_plural = len(word) >= _SHORTEST_PLURAL and word.lower().endswith("s")
    return re.escape(word) + "?" if is_plural else re.escape(word)


def search_manual(query: Query) -> list[SearchResult]:
    """Return the best match of each section, the most helpful first."""
    results = [
        SearchResult(page, passage, relevance)
        for page in PAGES
        for passage in _passages_of(page)
        if (relevance := query.relevance_of(passage)) is not None
    ]
    results.sort(key=lambda result: result.rank)
    best: dict[tuple[Path, str], SearchResult] = {}
    for result in results:
        best.setdefault((result.page, result.passage.heading), result)
    return list(best.values())


@cache
def _passages_of(page: Path) -> list[Passage]:
    document = QTextDocument()
    document.setMarkdown(page_text(page))
    return list(passages(document))


def passages(document: QTextDocument) -> Iterator[Passage]:
    heading = ""
    for first, *rest in _grouped(blocks_of(document)):
        texts = [_text_of(block) for block in (first, *rest)]
        if level := first.blockFormat().headingLevel():
            heading = texts[0] if level > 1 else ""
            subject, text = texts[0], " ".join(texts[1:])
        elif row := _row_of(first):
            subject, text = texts[0] if row[1] > 0 else "", " · ".join(filter(None, texts))
        else:
            subject, text = _bold_opening(first), " ".join(texts)
        italics = (words for block in (first, *rest) for words in _italics(block))
        yield Passage(
            heading,
            subject if level else "",
            (*subject.split(", "), *italics),
            text,
            first.position(),
        )


def blocks_of(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def _grouped(blocks: Iterable[QTextBlock]) -> list[list[QTextBlock]]:
    groups: list[list[QTextBlock]] = []
    for block in blocks:
        if groups and _continues(groups[-1][-1], block):
            groups[-1].append(block)
        elif _text_of(block):
            groups.append([block])
    return groups


def _continues(previous: QTextBlock, block: QTextBlock) -> bool:
    if row := _row_of(block):
        return row == _row_of(previous)
    if _is_code(block):
        return _is_code(previous)
    return bool(previous.blockFormat().headingLevel()) and not block.blockFormat().headingLevel()


def _row_of(block: QTextBlock) -> tuple[int, int] | None:
    """Return the position of the block's table and the number of its row, if it is in one."""
    cursor = QTextCursor(block)
    table = cursor.currentTable()
    return (table.firstPosition(), table.cellAt(cursor).row()) if table else None


def _is_code(block: QTextBlock) -> bool:
    return block.blockFormat().hasProperty(QTextFormat.Property.BlockCodeLanguage)


def _text_of(block: QTextBlock) -> str:
    text = block.text().replace("\\|", "|").replace("\N{OBJECT REPLACEMENT CHARACTER}", "")
    return " ".join(text.split())


def _bold_opening(block: QTextBlock) -> str:
    opening = block.textFormats()[0]
    is_bold = opening.format.fontWeight() >= QFont.Weight.Bold
    return block.text()[: opening.length].rstrip(".") if is_bold else ""


def _italics(block: QTextBlock) -> list[str]:
    runs = (run for run in block.textFormats() if run.format.fontItalic())
    return [block.text()[run.start : run.start + run.length] for run in runs]
