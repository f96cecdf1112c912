"""The bar along the foot of the window: the timeline, and in the Battle layout the scores."""

from PySide6.QtWidgets import QToolBar

from cwide.ui.panels.docks import Docks
from cwide.ui.panels.score_table import ScoreTable
from cwide.ui.panels.timeline import TimelinePanel
from cwide.ui.services import Services
from cwide.ui.widgets.basic import line_height

_SCORES_SHARE = 0.3
"""The share of the window's width that the scores take."""


class TimelineBar(QToolBar):
    def __init__(self, services: Services, docks: Docks) -> None:
        super().__init__("Timeline", movable=False)
        self.setObjectName("timeline")
        self.toggleViewAction().setVisible(False)
        self._docks = docks
        self.scores = ScoreTable(services, "The battle has no warriors yet.", magnified=1.4)
        self.timeline = TimelinePanel(services)
        self._scores_entry = self.addWidget(self.scores)
        self.addWidget(self.timeline)
        for signal in (docks.rearranged, docks.window_resized, services.theme.changed):
            signal.connect(self._follow_layout)

    def _follow_layout(self) -> None:
        arrangement, window = self._docks.arrangement, self.window()
        self.setVisible(arrangement.timeline_height is not None)
        self._scores_entry.setVisible(arrangement.scores_beside_timeline)
        if arrangement.timeline_height:
            planned = self._docks.room.height_of(arrangement.timeline_height)
            for part in (self.scores, self.timeline):
                part.setFixedHeight(max(planned, 3 * line_height() + 2))
            self.scores.setFixedWidth(round(_SCORES_SHARE * window.width()))
