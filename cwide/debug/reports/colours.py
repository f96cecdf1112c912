"""Colour schemes for the core. Each paints every cell from its stamps, and has a legend."""

import colorsys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from cwide.colour import Colour, blend
from cwide.debug.snapshot import Snapshot
from cwide.mars.recording import NONE

Indices = NDArray[np.integer]

EMPTY: Colour = (24, 27, 33)
_WHITE: Colour = (255, 255, 255)
_EDITED: Colour = (205, 205, 205)
_READ: list[Colour] = [(165, 174, 190), (112, 120, 136), (78, 85, 99), (54, 60, 72)]
_READ_AGES = (16, 64, 256)
"""A cell that has only been read fades through the greys at these ages, in steps."""
_LIGHT, _MEDIUM, _DARK = np.arange(3, dtype=np.int16)
"""With plain integers NumPy would make slower arrays, of 64 bits."""
# This is Okabe and Ito's palette, which colour-blind eyes can tell apart.
_SAFE: list[Colour] = [
    (86, 180, 233),
    (230, 159, 0),
    (0, 178, 130),
    (214, 121, 177),
    (240, 228, 66),
    (225, 84, 20),
    (90, 110, 240),
]


def warrior_colour(index: int) -> Colour:
    if index < len(_SAFE):
        return _SAFE[index]
    hue = (index * 0.618034) % 1
    red, green, blue = colorsys.hsv_to_rgb(hue, (0.75, 0.45, 0.95)[index % 3], 0.92)
    return round(red * 255), round(green * 255), round(blue * 255)


@dataclass(frozen=True)
class LegendEntry:
    colours: tuple[Colour, ...]
    label: str


@dataclass(frozen=True)
class CoreColours:
    palette: Sequence[Colour]
    indices: Indices
    """Each cell's index into the palette."""
    legend: tuple[LegendEntry, ...]

    def colour(self, address: int) -> Colour:
        return self.palette[int(self.indices[address])]

    def rgb(self) -> NDArray[np.uint8]:
        return np.array(self.palette, np.uint8).take(self.indices, axis=0)


def _last_touch(snapshot: Snapshot) -> tuple[Indices, NDArray[np.bool_]]:
    """Return the warrior that last wrote or executed each cell, and whether it executed."""
    stamps = snapshot.stamps
    executed = stamps["executed_at"] > stamps["written_at"]
    return np.where(executed, stamps["executor"], stamps["owner"]).astype(np.int16), executed


def _by_owner(snapshot: Snapshot) -> CoreColours:
    stamps, names = snapshot.stamps, snapshot.match.names
    warrior, _ = _last_touch(snapshot)
    replaced = np.ascontiguousarray(stamps["replaced_at"])
    # Code that only changes its own fields is still the code that ran.
    executed = (stamps["executed_at"] > replaced) & (stamps["executor"] == warrior)
    # A copy is code if its author runs that instruction somewhere, and else a bomb.
    author = np.repeat(np.arange(len(names)), np.diff(snapshot.match.first_origins))
    origin = stamps["origin"].astype(np.intp)
    author = np.append(author, len(names)).take(origin)
    runs = np.zeros(len(snapshot.executions) + 1, np.bool_)
    runs[origin[executed & (author == warrior)]] = True
    # Many loops let their spare processes die on the bomb.
    runs[snapshot.match.data_origins] = False
    code = (author == warrior) & (runs.take(origin) | (replaced <= 0))
    shade = np.where(executed, _LIGHT, np.where(code, _MEDIUM, _DARK))
    indices = np.where(warrior == NONE, replaced != NONE, 2 + 3 * warrior + shade)
    shades = [_shades(warrior_colour(index)) for index in range(len(names))]
    read = np.flatnonzero((indices == 0) & (stamps["reads"] > 0))
    ages = snapshot.step - stamps["read_at"][read]
    indices[read] = 2 + 3 * len(names) + np.searchsorted(_READ_AGES, ages)
    shown = shades[:4]
    legend = (
        *(LegendEntry((warrior_colour(index),), name) for index, name in enumerate(names)),
        *(
            LegendEntry(tuple(three[index] for three in shown), label)
            for index, label in enumerate(("executed", "code", "bombs and data"))
        ),
        LegendEntry((_READ[0], _READ[-1]), "only read"),
        LegendEntry((EMPTY,), "untouched"),
        *([LegendEntry((_EDITED,), "edited")] if (indices == 1).any() else []),
    )
    return CoreColours([EMPTY, _EDITED, *chain(*shades), *_READ], indices, legend)


def _shades(colour: Colour) -> tuple[Colour, Colour, Colour]:
    return blend(colour, _WHITE, 0.3), blend(colour, EMPTY, 0.25), blend(colour, EMPTY, 0.62)


ARCHIMEDES: dict[str, Colour] = {
    "unaltered": (0, 0, 0),
    "written by green": (0, 110, 0),
    "written by red": (130, 0, 0),
    "executed by green": (0, 120, 120),
    "executed by red": (125, 0, 125),
    "written by green, protected": (0, 215, 0),
    "written by red, protected": (245, 0, 0),
    "executed by green, protected": (0, 235, 235),
    "executed by red, protected": (240, 0, 240),
    "green executing": (175, 255, 150),
    "red executing": (255, 165, 200),
}


def _archimedes(snapshot: Snapshot) -> CoreColours:
    stamps = snapshot.stamps
    warrior, executed = _last_touch(snapshot)
    # A black cell takes the colour of the side that protects it, and keeps it afterwards.
    warrior = np.where(warrior == NONE, stamps["protector"], warrior)
    indices = np.where(
        warrior == NONE,
        0,
        1 + warrior % 2 + np.where(executed, 2, 0) + np.where(stamps["protected"], 4, 0),
    )
    if snapshot.turn:
        indices[snapshot.turn.address] = 9 + snapshot.turn.warrior % 2
    names = snapshot.match.names
    sides = [(f"{side}: {', '.join(names[i::2])}", i) for i, side in enumerate(("green", "red"))]
    palette = list(ARCHIMEDES.values())
    legend = (
        *(LegendEntry((palette[5 + side],), label) for label, side in sides[: len(names)]),
        LegendEntry((palette[0],), "unaltered"),
        *(
            LegendEntry(tuple(palette[1 + 2 * pair : 3 + 2 * pair]), label)
            for pair, label in enumerate(_ARCHIMEDES_PAIRS)
        ),
    )
    return CoreColours(palette, indices, legend)


_ARCHIMEDES_PAIRS = (
    *("written", "executed"),
    *("written and protected", "executed and protected"),
    "executing",
)
_PROCESS_COLOURS = 36
_PROCESSES_IN_LEGEND = 8


def _by_process(snapshot: Snapshot) -> CoreColours:
    stamps = snapshot.stamps
    # A warrior's first process has its number, and so takes over the cells it was loaded in.
    process = np.where(stamps["process"] == NONE, stamps["owner"], stamps["process"])
    indices = np.where(process == NONE, 0, 1 + process % _PROCESS_COLOURS)
    alive = [
        (process, name)
        for queue, name in zip(snapshot.queues, snapshot.match.names, strict=True)
        for process in np.sort(queue.ids)[:_PROCESSES_IN_LEGEND].tolist()
    ]
    legend = [
        LegendEntry((process_colour(process),), f"{process} {name}")
        for process, name in sorted(alive)[:_PROCESSES_IN_LEGEND]
    ]
    palette = [EMPTY, *map(process_colour, range(_PROCESS_COLOURS))]
    named, areas = {EMPTY, *(entry.colours[0] for entry in legend)}, np.bincount(indices)
    largest = (palette[index] for index in np.argsort(-areas) if areas[index])
    if others := [colour for colour in largest if colour not in named]:
        legend.append(LegendEntry(tuple(others[:4]), "other processes"))
    return CoreColours(palette, indices, (*legend, LegendEntry((EMPTY,), "untouched")))


def process_colour(process: int) -> Colour:
    return warrior_colour(process % _PROCESS_COLOURS)


_HEAT: list[Colour] = [
    (62, 30, 110),
    (130, 38, 129),
    (200, 62, 105),
    (248, 130, 70),
    (252, 240, 160),
]
_HEAT_RAMP = [blend(_HEAT[i // 8], _HEAT[i // 8 + 1], i % 8 / 8) for i in range(32)] + _HEAT[-1:]


def _heat(field: str, snapshot: Snapshot) -> CoreColours:
    """Colour the cells on a logarithmic scale, from 1 to the highest count of any cell."""
    counts = snapshot.stamps[field].astype(np.float32)
    most = max(float(counts.max()), 2.0)
    level = np.log(np.maximum(counts, 1)) * np.float32(32 / np.log(most))
    indices = np.where(counts == 0, 0, 1 + np.rint(level).astype(np.int16))
    marks = {round(most ** (n / 4)): colour for n, colour in enumerate(_HEAT)} | {1: _HEAT[0]}
    legend = [LegendEntry((colour,), f"{count:,}") for count, colour in marks.items()]
    return CoreColours([EMPTY, *_HEAT_RAMP], indices, (LegendEntry((EMPTY,), "never"), *legend))


@dataclass(frozen=True)
class ColourScheme:
    title: str
    paint: Callable[[Snapshot], CoreColours]


SCHEMES = {
    "owner": ColourScheme("By owner", _by_owner),
    "process": ColourScheme("By process", _by_process),
    "archimedes": ColourScheme("Archimedes", _archimedes),
    "executed": ColourScheme("Heat: executed", partial(_heat, "executions")),
    "written": ColourScheme("Heat: written", partial(_heat, "writes")),
    "read": ColourScheme("Heat: read", partial(_heat, "reads")),
}
