"""Anatomies as one HTML page that needs no other file."""

import base64
import io
from collections.abc import Iterable, Iterator
from html import escape

import numpy as np
from PIL import Image

from cwide.anatomy.colours import BACKGROUND, paint, part_colours
from cwide.anatomy.description import detail_sentences, part_name
from cwide.anatomy.export import PART_HEADINGS, Examined, debug_options, part_row, strategies_text
from cwide.anatomy.model import Anatomy
from cwide.colour import css
from cwide.redcode.header import without_passwords
from cwide.wording import as_sentence, printable

_ROWS, _COLUMNS, _ZOOM = 240, 400, 2
_LEFT, _TOP, _GAP, _SHARES = 64, 44, 16, 120
_SHARE_SPANS = 80
_STYLE = """
:root { color-scheme: light dark }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 1020px; margin: 2em auto; padding: 0 1em }
table { border-collapse: collapse; margin: 1em 0 }
th, td { text-align: left; padding: .15em 1.2em .15em 0; vertical-align: top }
th { border-bottom: 1px solid gray }
svg { max-width: 100%; height: auto; font-size: 13px; fill: currentColor }
figure { margin: 1em 0 } figcaption, .note { color: gray; font-size: 14px }
image { image-rendering: pixelated }
.swatch { display: inline-block; width: .8em; height: .8em; margin-right: .5em }
.warning { border-left: 4px solid #e69f00; padding-left: .8em }
pre { margin: 0; tab-size: 8; overflow-x: auto }
pre span { display: block; border-left: 6px solid transparent; padding-left: .6em }
"""


def _png(anatomy: Anatomy) -> str:
    timeline = anatomy.timeline
    picture = timeline.picture(timeline.edges(_ROWS, log=True), min(_COLUMNS, timeline.core_size))
    file = io.BytesIO()
    Image.fromarray(paint(anatomy, picture)).save(file, "png")
    return base64.b64encode(file.getvalue()).decode()


def _axes(anatomy: Anatomy, width: int, height: int) -> Iterator[str]:
    size, steps = anatomy.timeline.core_size, anatomy.timeline.steps
    yield f'<text x="{_LEFT}" y="14">Address</text><text y="14">Step</text>'
    yield f'<text x="{_LEFT + width + _GAP}" y="{_TOP - 8}">Share of processes</text>'
    for eighth in range(8):
        x = _LEFT + width * eighth // 8
        yield f'<text x="{x}" y="{_TOP - 8}">{size * eighth // 8}</text>'
    for power in range(len(str(steps))):
        y = _TOP + height * np.log(10**power) / np.log(steps + 1)
        yield f'<text x="{_LEFT - 6}" y="{y + 5:.0f}" text-anchor="end">{10**power:,}</text>'


def _share_bars(anatomy: Anatomy, left: int, height: int) -> Iterator[str]:
    timeline, colours = anatomy.timeline, part_colours(anatomy)
    yield f'<g transform="translate({left} {_TOP})" shape-rendering="crispEdges">'
    yield f'<rect width="{_SHARES}" height="{height}" fill="{css(BACKGROUND)}"/>'
    bar = height / _SHARE_SPANS
    for span, shares in enumerate(timeline.shares(timeline.edges(_SHARE_SPANS, log=True))):
        starts = (np.cumsum(shares) - shares) * _SHARES
        for part in np.flatnonzero(shares):
            place = f'x="{starts[part]:.1f}" y="{span * bar:.0f}" height="{bar:.0f}"'
            width = shares[part] * _SHARES
            yield f'<rect {place} width="{width:.1f}" fill="{css(colours[part])}"/>'
    yield "</g>"


def _figure(anatomy: Anatomy) -> Iterator[str]:
    width, height = _COLUMNS * _ZOOM, _ROWS * _ZOOM
    whole = f'viewBox="0 0 {_LEFT + width + _GAP + _SHARES + 10} {_TOP + height + 10}"'
    yield f'<figure><svg {whole} role="img" aria-label="The run, as address against time">'
    place = f'x="{_LEFT}" y="{_TOP}" width="{width}" height="{height}" preserveAspectRatio="none"'
    yield f'<image {place} href="data:image/png;base64,{_png(anatomy)}"/>'
    yield from _axes(anatomy, width, height)
    yield from _share_bars(anatomy, _LEFT + width + _GAP, height)
    yield (
        "</svg><figcaption>The first round alone, with time running down on a logarithmic scale. "
        "A part's colour is brightest where it ran, darker where it wrote, and darkest where it "
        "tested a cell.</figcaption></figure>"
    )


def _parts(anatomy: Anatomy) -> Iterator[str]:
    yield "<table><tr>" + "".join(f"<th>{heading}</th>" for heading in PART_HEADINGS) + "</tr>"
    for part, colour in zip(anatomy.parts, part_colours(anatomy), strict=True):
        name, *cells = map(escape, part_row(anatomy, part))
        swatch = f'<span class="swatch" style="background: {css(colour)}"></span>'
        yield f"<tr><td>{swatch}{name}</td>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"
    yield "</table>"


def _source(examined: Examined) -> Iterator[str]:
    anatomy = examined.anatomy
    marks = {
        anatomy.line(offset): f' style="border-color: {css(colour)}" title="{part_name(part)}"'
        for part, colour in zip(anatomy.parts, part_colours(anatomy), strict=True)
        for offset in part.offsets
    }
    source = without_passwords(examined.source.text)
    lines = (
        f"<span{marks.get(number, '')}>{number:6}  {escape(printable(text))}</span>"
        for number, text in enumerate(source.rstrip("\n").split("\n"), 1)
    )
    yield f"<details><summary>The source</summary><pre>{''.join(lines)}</pre></details>"


def _section(examined: Examined) -> Iterator[str]:
    anatomy = examined.anatomy
    yield f"<h1>{escape(examined.name)}</h1>"
    yield f'<p class="note">{strategies_text(anatomy.strategies)}</p>'
    yield f"<p>{escape(anatomy.description)}</p>"
    for fault in anatomy.warnings:
        place = as_sentence(anatomy.line_name(fault.offset))
        command = escape(f"cwide debug FILE {debug_options(fault.moment)}")
        yield f'<p class="warning">{escape(f"{place}: {fault.message}")}'
        yield f'<br><span class="note">To see it: <code>{command}</code></span></p>'
    yield from _parts(anatomy)
    yield from _figure(anatomy)
    yield from (f"<p>{escape(sentence)}</p>" for sentence in detail_sentences(anatomy))
    yield from _source(examined)


def to_html(warriors: Iterable[Examined]) -> str:
    sections = [(examined.name, "\n".join(_section(examined))) for examined in warriors]
    title = escape(", ".join(name for name, _ in sections))
    page = [
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
        f"<title>Anatomy of {title}</title>\n<style>{_STYLE}</style>",
        *(section for _, section in sections),
        "</html>\n",
    ]
    return "\n".join(page)
