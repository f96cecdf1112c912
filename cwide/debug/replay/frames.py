"""The frames of a replay page, each stored as its differences from the one before.

A frame has several *layers*, which are arrays of numbers. `resources/replay/page.js` reads them.
"""

import base64
import gzip
from dataclasses import dataclass

import msgspec
import numpy as np
from numpy.typing import NDArray

from cwide.colour import Colour
from cwide.debug.replay.recording import Recording
from cwide.debug.replay.sources import OriginRow, origin_rows
from cwide.debug.reports.colours import CoreColours, LegendEntry
from cwide.debug.reports.picture import columns_for
from cwide.debug.snapshot import Snapshot
from cwide.mars.machines import machine_for

_MOST_FRAMES = 1500

Layer = NDArray[np.integer]


@dataclass(frozen=True)
class _Changes:
    gaps: list[int]
    """The distance of each changed place from the one before, or from 0 for the first."""
    values: list[int]


@dataclass(frozen=True)
class _PageFrame:
    step: int
    processes: list[int]
    territory: list[int]
    """The number of cells that each warrior owns."""
    layers: dict[str, _Changes]
    legend: int
    """An index in `_PageRound.legends`. A heat map's scale grows as the round goes on."""


@dataclass(frozen=True)
class _PageRound:
    core_size: int
    first_address: int
    cell_count: int
    columns: int
    palette: list[Colour]
    legends: list[tuple[LegendEntry, ...]]
    texts: list[str]
    """Every instruction that a cell holds in some frame, disassembled."""
    origins: list[OriginRow]
    deaths: list[tuple[int, int]]
    """The warrior and the step of each death."""
    frames: list[_PageFrame]


def packed_frames(recording: Recording) -> str:
    """Record the round as JSON, compressed with gzip and written in base64."""
    match, encoder = recording.match, _FrameEncoder(recording)
    frames = [encoder.encode(snapshot) for snapshot in recording.frames(_MOST_FRAMES)]
    whole = _PageRound(
        core_size=match.core_size,
        first_address=int(recording.addresses[0]),
        cell_count=len(recording.addresses),
        columns=columns_for(len(recording.addresses)),
        palette=list(recording.colours(recording.last).palette),
        legends=list(encoder.legends),
        texts=list(map(machine_for(match.rules).text, encoder.words)),
        origins=origin_rows(match),
        deaths=list(recording.deaths.items()),
        frames=frames,
    )
    return base64.b64encode(gzip.compress(msgspec.json.encode(whole), 6, mtime=0)).decode()


class _FrameEncoder:
    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._before: dict[str, Layer] = {}
        self.words: dict[int, int] = {}
        """The index in `_PageRound.texts` of each word that has been seen."""
        self.legends: dict[tuple[LegendEntry, ...], int] = {}

    def encode(self, snapshot: Snapshot) -> _PageFrame:
        colours = self._recording.colours(snapshot)
        legend = self.legends.setdefault(colours.legend, len(self.legends))
        whole = self._layers(snapshot, colours)
        layers = {name: self._changes(name, now) for name, now in whole.items()}
        words = layers["text"].values
        words[:] = [self.words.setdefault(word, len(self.words)) for word in words]
        owned = np.bincount(snapshot.stamps["owner"] + 1, minlength=len(snapshot.queues) + 1)
        processes = [len(queue.ids) for queue in snapshot.queues]
        return _PageFrame(snapshot.step, processes, owned[1:].tolist(), layers, legend)

    def _layers(self, snapshot: Snapshot, colours: CoreColours) -> dict[str, Layer]:
        shown = self._recording.addresses
        waiting = np.zeros(snapshot.size, np.int8)
        for queue in snapshot.queues:
            waiting[queue.addresses] = 1
        return {
            "colour": colours.indices[shown],
            "text": snapshot.cells[shown],
            "origin": snapshot.stamps["origin"][shown],
            "waiting": waiting[shown],
            "executions": snapshot.executions[: snapshot.match.first_origins[-1]],
        }

    def _changes(self, name: str, now: Layer) -> _Changes:
        before, self._before[name] = self._before.get(name), now
        changed = np.arange(len(now)) if before is None else np.flatnonzero(now != before)
        return _Changes(np.diff(changed, prepend=0).tolist(), now[changed].tolist())
