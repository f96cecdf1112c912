"""The first round, step by step: the data of the picture of address against time."""

import itertools
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from cwide.mars.recording import NONE


class Touch(IntEnum):
    """What a part did to a cell. In a picture, a later member is drawn over an earlier one."""

    NOTHING = 0
    TESTED = 1
    WROTE = 2
    RAN = 3


@dataclass(frozen=True, eq=False)
class Picture:
    """A grid with a row for each span of steps, and a column for each span of addresses."""

    edges: NDArray[np.int64]
    """Row r holds the steps from `edges[r]` up to, but not including, `edges[r + 1]`."""
    touches: NDArray[np.uint8]
    parts: NDArray[np.int16]
    """Each pixel's index into `Anatomy.parts`, or `NONE` for a step that belongs to no part."""
    steps: NDArray[np.int32]
    """The step that each pixel shows, or 0."""

    def step_near(self, row: int, column: int, reach: int = 6) -> int:
        """Return the step that a click means: the nearest mark, or else the row's first step."""
        top, left = max(row - reach, 0), max(column - reach, 0)
        around = self.steps[top : row + reach + 1, left : column + reach + 1]
        rows, columns = np.nonzero(around)
        if not len(rows):
            return int(self.edges[row])
        nearest = np.argmin((rows + top - row) ** 2 + (columns + left - column) ** 2)
        return int(around[rows[nearest], columns[nearest]])


@dataclass(frozen=True, eq=False)
class PartTimeline:
    """The first round, with an entry in each array for each step. Entry 0 means nothing."""

    core_size: int
    part_count: int
    parts: NDArray[np.int16]
    """The index of the part that ran, or `NONE`."""
    offsets: NDArray[np.int32]
    """The instruction that the running cell was a copy of, or `NONE`."""
    addresses: NDArray[np.int32]
    processes: NDArray[np.int32]
    targets: NDArray[np.int32]
    """The cell of the B operand."""
    touches: NDArray[np.uint8]
    """Whether the step wrote that cell, tested it, or did neither."""
    compared: NDArray[np.int32]
    """The cell of the A operand if the step compared it with the target, or else `NONE`."""

    @property
    def steps(self) -> int:
        return len(self.parts) - 1

    def emptied(self) -> "PartTimeline":
        """Return a timeline of no steps."""
        core_size, part_count, *arrays = vars(self).values()
        return PartTimeline(core_size, part_count, *(array[:1].copy() for array in arrays))

    def edges(self, spans: int, last: int | None = None, log: bool = False) -> NDArray[np.int64]:
        """Cut the steps up to `last` into spans, each given by its first step, and add their end.

        With `log`, the spans grow as on a logarithmic axis, so that a quickscan's 20 steps are
        seen beside a whole round. Spans are empty where they are shorter than a step.
        """
        end = min(last or self.steps, self.steps) + 1
        edges = np.geomspace(1, end, spans + 1) if log else np.linspace(1, end, spans + 1)
        return np.floor(edges + 1e-6).astype(np.int64)

    def shares(self, edges: NDArray[np.int64]) -> NDArray[np.float64]:
        """Return the shares of the steps, with a row for each span and a column for each part.

        These are the shares of the processes too, since a span is stretched until each process has
        had a turn in it.
        """
        shares = np.zeros((len(edges) - 1, self.part_count))
        for span, (first, end) in enumerate(itertools.pairwise(edges)):
            whole_turn = first + max(int(self.processes[first - 1]), 1)
            parts = self.parts[first : max(end, whole_turn)]
            counts = np.bincount(parts[parts != NONE], minlength=self.part_count)
            shares[span] = counts / max(len(parts), 1)
        return shares

    def picture(self, edges: NDArray[np.int64], columns: int) -> Picture:
        """Draw the run into a grid. A step that is longer than a row fills all of its rows."""
        firsts, row_of_first = np.unique(edges[:-1], return_inverse=True)
        shape = len(firsts), columns
        touches, shown = np.zeros(shape, np.uint8), np.zeros(shape, np.int32)
        steps = np.arange(edges[0], edges[-1])
        layers = (
            (Touch.TESTED, steps[self.compared[steps] != NONE], self.compared),
            (Touch.TESTED, steps[self.touches[steps] == Touch.TESTED], self.targets),
            (Touch.WROTE, steps[self.touches[steps] == Touch.WROTE], self.targets),
            (Touch.RAN, steps, self.addresses),
        )
        for touch, chosen, cells in layers:
            rows = np.searchsorted(firsts, chosen, "right") - 1
            places = rows, cells[chosen].astype(np.int64) * columns // self.core_size
            touches[places], shown[places] = touch, chosen
        shown = shown[row_of_first]
        return Picture(edges, touches[row_of_first], self.parts[shown], shown)
