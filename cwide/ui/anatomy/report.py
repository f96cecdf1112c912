"""An anatomy in words: its description, parts and warnings, with links that show them."""

import textwrap
from collections.abc import Iterator
from html import escape

from PySide6.QtCore import QSize, QUrl, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QSizePolicy, QTextBrowser

from cwide.anatomy.colours import part_colours
from cwide.anatomy.description import describe, hit_sentence
from cwide.anatomy.export import PART_HEADINGS, Examined, part_row
from cwide.anatomy.model import Part, SelfHit
from cwide.redcode.source import SourceLine
from cwide.ui.anatomy.sighting import Sighting
from cwide.ui.theme import Theme

_WIDEST_RANGES = 16


class AnatomyReport(QTextBrowser):
    """The report asks for the height of its text, and scrolls if it gets less."""

    sighting_chosen = Signal(object)
    line_chosen = Signal(object)

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._examined: Examined | None = None
        self._links: list[Sighting | SourceLine] = []
        self.setOpenLinks(False)
        self.setAccessibleName("Description, parts and warnings")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        self.document().setDocumentMargin(8)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)
        self.anchorClicked.connect(self._follow)
        theme.changed.connect(self._render)

    def show_anatomy(self, examined: Examined) -> None:
        self._examined = examined
        self._render()

    def sizeHint(self) -> QSize:
        return QSize(400, int(self.document().size().height()) + 2 * self.frameWidth() + 1)

    def _render(self) -> None:
        if examined := self._examined:
            self._links, scrolled = [], self.verticalScrollBar().value()
            points = QApplication.font().pointSizeF() * 1.1
            description = escape(describe(examined.anatomy))
            opening = f'<div style="font-size: {points:.1f}pt">{description}</div>'
            self.setHtml("".join([opening, *self._parts(examined), *self._remarks(examined)]))
            self.verticalScrollBar().setValue(scrolled)

    def _parts(self, examined: Examined) -> Iterator[str]:
        anatomy = examined.anatomy
        rows = [
            self._part_cells(examined, part, QColor(*colour))
            for part, colour in zip(anatomy.parts, part_colours(anatomy), strict=True)
        ]
        used = [heading for heading in PART_HEADINGS if any(row[heading] for row in rows)]
        headings = {heading: _tinted(heading, self._theme.colour("muted")) for heading in used}
        if rows:
            yield '<table style="margin-top: 6px" cellspacing="0">'
            for row in (headings, *rows):
                cells = (_table_cell(name, row[name]) for name in used)
                yield f"<tr>{''.join(cells)}</tr>"
            yield "</table>"

    def _part_cells(self, examined: Examined, part: Part, colour: QColor) -> dict[str, str]:
        source, anatomy = examined
        cells = dict(zip(PART_HEADINGS, map(escape, part_row(anatomy, part)), strict=True))
        cells["Part"] = f"{_tinted('■', colour)} {cells['Part']}"
        first_line = source.line_of(anatomy.program, part.offsets[0])
        ranges = textwrap.wrap(cells["Lines"], _WIDEST_RANGES, break_on_hyphens=False)
        cells["Lines"] = self._link("<br>".join(ranges), first_line)
        if part.start:
            cells["Starts"] = self._link(cells["Starts"], Sighting(examined, part.start))
        if part.self_hit:
            cells["Self-hit"] = self._link(cells["Self-hit"], _of_hit(examined, part.self_hit))
        return cells

    def _remarks(self, examined: Examined) -> Iterator[str]:
        source, anatomy = examined
        for fault in anatomy.warnings:
            line = source.line_of(anatomy.program, fault.offset)
            place = self._link(escape(anatomy.line_name(fault.offset)), line)
            label = _tinted("<b>Warning</b>", self._theme.colour("warning"))
            sighting = Sighting(examined, fault.moment, fault.offset)
            yield self._remark(f"{label} on {place}: {escape(fault.message)}", sighting)
        for part in anatomy.parts:
            if hit := part.friendly_hit:
                sentence = escape(hit_sentence(anatomy, part, hit))
                yield self._remark(sentence, _of_hit(examined, hit))

    def _remark(self, text: str, sighting: Sighting) -> str:
        return f'<div style="margin-top: 6px">{text} {self._link("Show&nbsp;it", sighting)}</div>'

    def _link(self, text: str, target: Sighting | SourceLine) -> str:
        self._links.append(target)
        return f'<a href="{len(self._links) - 1}" style="text-decoration: none">{text}</a>'

    def _follow(self, url: QUrl) -> None:
        target = self._links[int(url.toString())]
        if isinstance(target, Sighting):
            self.sighting_chosen.emit(target)
        else:
            self.line_chosen.emit(target)


def _of_hit(examined: Examined, hit: SelfHit) -> Sighting:
    return Sighting(examined, hit.moment, hit.offset)


def _table_cell(heading: str, html: str) -> str:
    """Let only the last column wrap, since Qt would break a word or a number to make room."""
    wrap = "normal" if heading == "Self-hit" else "nowrap"
    return f'<td style="padding-right: 8px"><div style="white-space: {wrap}">{html}</div></td>'


def _tinted(html: str, colour: QColor) -> str:
    return f'<span style="color: {colour.name()}">{html}</span>'
