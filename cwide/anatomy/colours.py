"""The colours of parts, for the picture and for whatever else shows them."""

import numpy as np
from numpy.typing import NDArray

from cwide.anatomy.model import Anatomy, Kind
from cwide.anatomy.timeline import Picture, Touch
from cwide.colour import Colour, blend

BACKGROUND: Colour = (18, 20, 24)
_NO_PART: Colour = (110, 110, 110)
# These are mostly from Okabe and Ito's palette, which colour-blind eyes can tell apart.
_OF_KIND: dict[Kind, Colour] = {
    Kind.QUICKSCAN: (240, 228, 66),
    Kind.PAPER: (0, 178, 130),
    Kind.STONE: (230, 159, 0),
    Kind.SCANNER: (86, 180, 233),
    Kind.CLEAR: (225, 84, 20),
    Kind.IMP: (214, 121, 177),
    Kind.VAMPIRE: (200, 60, 90),
    Kind.SWITCHER: (150, 130, 240),
    Kind.BOOT: (90, 110, 240),
    Kind.DECOY: (160, 140, 110),
    Kind.GATE: (120, 200, 200),
    Kind.LOOP: (170, 170, 170),
}
_TOWARD_BACKGROUND = {Touch.NOTHING: 1.0, Touch.TESTED: 0.55, Touch.WROTE: 0.35, Touch.RAN: 0.0}


def part_colours(anatomy: Anatomy) -> list[Colour]:
    """Return a colour for each part. A kind keeps its colour, and a second of one kind is paler."""
    kinds = [part.kind for part in anatomy.parts]
    return [
        blend(_OF_KIND[kind], (255, 255, 255), 1 - 0.55 ** kinds[:index].count(kind))
        for index, kind in enumerate(kinds)
    ]


def paint(anatomy: Anatomy, picture: Picture, background: Colour = BACKGROUND) -> NDArray[np.uint8]:
    """Return the picture's pixels in red, green and blue. What ran is brightest."""
    palette = [
        [blend(colour, background, _TOWARD_BACKGROUND[touch]) for touch in Touch]
        for colour in (*part_colours(anatomy), _NO_PART)
    ]
    pixels: NDArray[np.uint8] = np.array(palette, np.uint8)[picture.parts, picture.touches]
    return pixels
