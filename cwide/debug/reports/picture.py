"""The core map as a PNG, drawn without Qt so that the command line can make one."""

import io
import math

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from cwide.debug.reports.colours import EMPTY, CoreColours
from cwide.debug.snapshot import Snapshot

_WIDTH, _MARGIN, _LINE, _SWATCH = 1000, 12, 22, 12
BACKGROUND, FOREGROUND = (10, 11, 14), (225, 228, 235)


def columns_for(cells: int) -> int:
    """Choose a round number of columns that makes the map a little wider than it is high."""
    return min(cells, 10 * math.ceil(math.sqrt(cells * 1.25) / 10))


def picture(snapshot: Snapshot, colours: CoreColours, addresses: list[int], title: str) -> bytes:
    columns = columns_for(len(addresses))
    side = max(1, min(40, _WIDTH // columns))
    rows = math.ceil(len(addresses) / columns)
    grid = np.full((rows * columns, 3), BACKGROUND, np.uint8)
    grid[: len(addresses)] = colours.rgb()[addresses]
    pixels = grid.reshape(rows, columns, 3).repeat(side, axis=0).repeat(side, axis=1)
    if side > 4:
        pixels[side - 1 :: side] = pixels[:, side - 1 :: side] = BACKGROUND
    top = _MARGIN + _LINE
    height = top + rows * side + _LINE * math.ceil(len(colours.legend) / 4) + 2 * _MARGIN
    image = Image.new("RGB", (max(_WIDTH, columns * side) + 2 * _MARGIN, height), BACKGROUND)
    image.paste(Image.fromarray(pixels), (_MARGIN, top))

    draw, font = ImageDraw.Draw(image), ImageFont.load_default(14)
    draw.text(
        (_MARGIN, _MARGIN), f"{title}; from cell {addresses[0]}, {columns} a row", FOREGROUND, font
    )
    busy = np.concatenate([queue.addresses for queue in snapshot.queues])
    for index in np.flatnonzero(np.isin(addresses, busy)).tolist():
        x, y = _MARGIN + index % columns * side, top + index // columns * side
        near, far = side // 4, max(side // 4, side - side // 4 - 2)
        draw.rectangle(
            (x + near, y + near, x + far, y + far), "white", EMPTY if side > 12 else None
        )
    for index, entry in enumerate(colours.legend):
        x, y = _MARGIN + index % 4 * _WIDTH // 4, top + rows * side + _MARGIN + index // 4 * _LINE
        for colour in entry.colours:
            draw.rectangle((x, y + 2, x + _SWATCH, y + 2 + _SWATCH), colour, (90, 90, 90))
            x += _SWATCH
        draw.text((x + 6, y), entry.label[:28], FOREGROUND, font)
    out = io.BytesIO()
    image.save(out, "png")
    return out.getvalue()
