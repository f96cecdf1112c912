"""The library of parts, each with a box to tick."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel, QWidget

from cwide.arena.building.parts import library
from cwide.ui.widgets.plain_text import plain_label, set_tone


class PartList(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.boxes: dict[str, QCheckBox] = {}
        grid, kind = QGridLayout(self), ""
        grid.setContentsMargins(0, 4, 8, 0)
        grid.setHorizontalSpacing(10)
        grid.setColumnStretch(2, 1)
        top = Qt.AlignmentFlag.AlignTop
        for at, part in enumerate(library()):
            if part.kind != kind:
                kind = part.kind
                grid.addWidget(heading := QLabel(kind.title()), at, 0, top)
                font = heading.font()
                font.setBold(True)
                heading.setFont(font)
            box = self.boxes[part.name] = QCheckBox(part.name)
            box.setAccessibleDescription(part.summary)
            box.toggled.connect(self.changed)
            summary = plain_label(part.summary, wrap=True)
            summary.setAlignment(top)
            set_tone(summary, "muted")
            grid.addWidget(box, at, 1, top)
            grid.addWidget(summary, at, 2)
        grid.setRowStretch(len(self.boxes), 1)

    @property
    def ticked(self) -> tuple[str, ...]:
        return tuple(name for name, box in self.boxes.items() if box.isChecked())

    def tick(self, names: tuple[str, ...]) -> None:
        """Tick just these, without signalling a change."""
        with QSignalBlocker(self):
            for name, box in self.boxes.items():
                box.setChecked(name in names)
