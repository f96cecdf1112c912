"""A round as an animated GIF: the core, and under it each warrior's processes and score."""

import io
import math

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from cwide.colour import Colour, blend
from cwide.debug.replay.recording import Recording
from cwide.debug.reports.colours import CoreColours, LegendEntry, warrior_colour
from cwide.debug.reports.picture import BACKGROUND, FOREGROUND, columns_for
from cwide.debug.snapshot import Snapshot
from cwide.wording import counted

_MOST_FRAMES = 200
_FRAME_MS, _FIRST_FRAME_MS, _LAST_FRAME_MS = 80, 800, 3000
_MAP_WIDTH, _LARGEST_CELL, _MARGIN, _LINE, _SWATCH, _BAR = 700, 40, 14, 22, 12, 3
_LEGEND_LINES = 2
_GREYS = [blend(BACKGROUND, FOREGROUND, share / 15) for share in range(16)]
_MUTED, _TRACK = _GREYS[10], _GREYS[3]
_PROCESS: Colour = (255, 255, 255)


def animation(recording: Recording) -> bytes:
    painter = _Painter(recording)
    images = [painter.paint(snapshot) for snapshot in recording.frames(_MOST_FRAMES)]
    durations = [_FRAME_MS] * len(images)
    durations[0], durations[-1] = _FIRST_FRAME_MS, _LAST_FRAME_MS
    file = io.BytesIO()
    images[0].save(file, "gif", save_all=True, append_images=images[1:], duration=durations, loop=0)
    return file.getvalue()


class _Painter:
    """A painter of frames in one palette, which begins with the colour scheme's own."""

    def __init__(self, recording: Recording) -> None:
        self._recording, self._font = recording, ImageFont.load_default(14)
        warriors, cells = len(recording.match.names), len(recording.addresses)
        self._colours = [
            *recording.colours(recording.last).palette,
            *map(warrior_colour, range(warriors)),
            *_GREYS,
            _PROCESS,
        ]
        self._palette = Image.new("P", (1, 1))
        self._palette.putpalette([part for colour in self._colours for part in colour])
        self._columns = columns_for(cells)
        self._rows = math.ceil(cells / self._columns)
        self._side = max(1, min(_LARGEST_CELL, _MAP_WIDTH // self._columns))
        self._width = max(_MAP_WIDTH, self._columns * self._side) + 2 * _MARGIN
        self._map_top = _MARGIN + 2 * _LINE + _BAR
        self._map_bottom = self._map_top + self._rows * self._side
        self._height = self._map_bottom + (warriors + _LEGEND_LINES) * _LINE + 2 * _MARGIN

    def paint(self, snapshot: Snapshot) -> Image.Image:
        colours = self._recording.colours(snapshot)
        captions = self._captions(snapshot, colours.legend)
        image = captions.quantize(palette=self._palette, dither=Image.Dither.NONE)
        core = self._core(snapshot, colours)
        image.paste(core, ((self._width - core.width) // 2, self._map_top))
        return image

    def _core(self, snapshot: Snapshot, colours: CoreColours) -> Image.Image:
        shown, side = self._recording.addresses, self._side
        background = self._colours.index(BACKGROUND)
        cells = np.full((self._rows * self._columns, side, side), background, np.uint8)
        inner = side - 1 if side > 4 else side
        cells[: len(shown), :inner, :inner] = colours.indices[shown, None, None]
        waiting = np.concatenate([queue.addresses for queue in snapshot.queues])
        dot = slice(inner // 3, inner - inner // 3)
        cells[np.flatnonzero(np.isin(shown, waiting)), dot, dot] = self._colours.index(_PROCESS)
        pixels = cells.reshape(self._rows, self._columns, side, side).swapaxes(1, 2)
        return Image.frombytes("P", (self._columns * side, self._rows * side), pixels.tobytes())

    def _captions(self, snapshot: Snapshot, legend: tuple[LegendEntry, ...]) -> Image.Image:
        recording, right = self._recording, self._width - _MARGIN
        image = Image.new("RGB", (self._width, self._height), BACKGROUND)
        draw = ImageDraw.Draw(image)
        ended = snapshot.step == recording.last.step
        heading = recording.ending if ended else recording.title
        self._write(draw, _MARGIN, _MARGIN - 4, heading, "", FOREGROUND)
        step = f"step {snapshot.step:,} of {recording.last.step:,}"
        self._write(draw, _MARGIN, _MARGIN - 4 + _LINE, recording.subtitle, step, _MUTED)
        reached = _MARGIN + (right - _MARGIN) * snapshot.step // max(recording.last.step, 1)
        top = self._map_bottom + _BAR
        draw.rectangle((_MARGIN, top, right, top + _BAR - 1), _TRACK)
        draw.rectangle((_MARGIN, top, reached, top + _BAR - 1), FOREGROUND)
        standings = (recording.last if ended else recording.first).standings
        of_warriors = {
            entry.label: entry for entry in legend if entry.label in snapshot.match.names
        }
        y = self._map_bottom + _MARGIN
        for queue, standing in zip(snapshot.queues, standings, strict=True):
            x = _swatches(draw, _MARGIN, y, of_warriors.get(standing.name))
            state = counted(len(queue.ids), "process") if len(queue.ids) else "dead"
            figures = f"{state}, {counted(standing.score, 'point')}"
            self._write(draw, x, y, standing.name, figures, FOREGROUND)
            y += _LINE
        self._write_legend(draw, y, [entry for entry in legend if entry.label not in of_warriors])
        return image

    def _write_legend(self, draw: ImageDraw.ImageDraw, y: int, legend: list[LegendEntry]) -> None:
        x = _MARGIN
        for entry in legend:
            label = entry.label[:28]
            width = len(entry.colours) * _SWATCH + round(self._font.getlength(label)) + 2 * _MARGIN
            if x + width > self._width:
                x, y = _MARGIN, y + _LINE
            draw.text((_swatches(draw, x, y, entry), y), label, _MUTED, self._font)
            x += width

    def _write(
        self, draw: ImageDraw.ImageDraw, x: int, y: int, text: str, figures: str, colour: Colour
    ) -> None:
        """Write `text` from the left, and `figures` at the right over any of it that is there."""
        right = self._width - _MARGIN
        draw.text((x, y), text[:120], colour, self._font)
        left = right - self._font.getlength(figures)
        draw.rectangle((left - _MARGIN, y, self._width, y + _LINE - 2), BACKGROUND)
        draw.text((left, y), figures, colour, self._font)


def _swatches(draw: ImageDraw.ImageDraw, x: int, y: int, entry: LegendEntry | None) -> int:
    """Draw an entry's colours, and return where its label begins."""
    if entry is None:
        return x
    for colour in entry.colours:
        draw.rectangle((x, y + 2, x + _SWATCH, y + 2 + _SWATCH), colour, _TRACK)
        x += _SWATCH
    return x + _SWATCH // 2
