"""The pixels of a run's picture and of the shares beside it. They are made off the GUI thread."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cwide.anatomy.colours import BACKGROUND, paint, part_colours
from cwide.anatomy.description import part_name
from cwide.anatomy.export import Examined
from cwide.anatomy.model import Anatomy, Moment
from cwide.anatomy.timeline import Picture, Touch
from cwide.mars.recording import NONE
from cwide.ui.anatomy.sighting import Sighting

_SHARE_COLUMNS = 100


class TimeScale(NamedTuple):
    last: int | None = None
    """The last step that is shown. By default it is the last of the round."""
    log: bool = False


@dataclass(frozen=True, eq=False)
class RunDrawing:
    examined: Examined
    scale: TimeScale
    picture: Picture
    shares: NDArray[np.float64]
    """Each part's share of the processes, in each row of the picture."""
    run_pixels: NDArray[np.uint8]
    share_pixels: NDArray[np.uint8]

    @property
    def last_step(self) -> int:
        return int(self.picture.edges[-1]) - 1

    def depth_of(self, step: float) -> float:
        """Return how far down the picture a step begins, from 0 to 1."""
        if self.scale.log:
            return float(np.log(step) / np.log(self.last_step + 1))
        return (step - 1) / self.last_step

    def step_at(self, across: float, down: float) -> int:
        """Return the step that is drawn nearest to a place, which is given in shares of 1."""
        rows, columns = self.picture.steps.shape
        row, column = min(int(down * rows), rows - 1), min(int(across * columns), columns - 1)
        return min(self.picture.step_near(row, column), self.last_step)

    def cell_of(self, step: int) -> int:
        """Return the cell that a step wrote or tested, or else the one that it ran."""
        timeline = self.examined.anatomy.timeline
        touched = timeline.touches[step] != Touch.NOTHING
        return int(timeline.targets[step] if touched else timeline.addresses[step])

    def sighting(self, step: int) -> Sighting:
        offset = int(self.examined.anatomy.timeline.offsets[step])
        line = None if offset == NONE else offset
        return Sighting(self.examined, Moment(step), line, self.cell_of(step))

    def step_sentence(self, step: int) -> str:
        anatomy = self.examined.anatomy
        timeline, offset = anatomy.timeline, int(anatomy.timeline.offsets[step])
        runner = "a cell" if offset == NONE else anatomy.line_name(offset)
        if timeline.parts[step] != NONE:
            runner += f" of the {part_name(anatomy.parts[timeline.parts[step]])}"
        text = f"Step {step:,}: {runner} runs at {timeline.addresses[step]}"
        if timeline.touches[step] == Touch.WROTE:
            text += f" and writes {timeline.targets[step]}"
        elif timeline.compared[step] != NONE:
            text += f" and compares {timeline.compared[step]} with {timeline.targets[step]}"
        elif timeline.touches[step] == Touch.TESTED:
            text += f" and tests {timeline.targets[step]}"
        return f"{text}."

    def shares_sentence(self, step: int) -> str:
        row = int(np.searchsorted(self.picture.edges[:-1], step, "right")) - 1
        pairs = zip(self.examined.anatomy.parts, self.shares[row], strict=True)
        shares = [f"{part_name(part)} {share:.0%}" for part, share in pairs if share >= 0.005]
        return f"Around step {step:,}: {', '.join(shares) or 'no part runs'}."


def draw_run(examined: Examined, scale: TimeScale, rows: int, columns: int) -> RunDrawing:
    anatomy, timeline = examined.anatomy, examined.anatomy.timeline
    edges = timeline.edges(rows, scale.last, scale.log)
    picture = timeline.picture(edges, min(columns, timeline.core_size))
    shares = timeline.shares(edges)
    pixels = paint(anatomy, picture), _stacked(anatomy, shares)
    return RunDrawing(examined, scale, picture, shares, *pixels)


def _stacked(anatomy: Anatomy, shares: NDArray[np.float64]) -> NDArray[np.uint8]:
    """Lay the parts' shares side by side in each row."""
    palette = np.array([*part_colours(anatomy), BACKGROUND], np.uint8)
    middles = (np.arange(_SHARE_COLUMNS) + 0.5) / _SHARE_COLUMNS
    parts_passed = (shares.cumsum(axis=1)[:, :, None] < middles).sum(axis=1)
    pixels: NDArray[np.uint8] = palette[parts_passed]
    return pixels
