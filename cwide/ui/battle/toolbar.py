"""The toolbar, with the buttons to run and step, the speed, the round and the layout."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QLabel,
    QSizePolicy,
    QSlider,
    QSpinBox,
    QToolBar,
    QToolButton,
    QWidget,
)

from cwide.debug.debugger import FLAT_OUT
from cwide.ui.battle.run_controller import SPEEDS
from cwide.ui.declared_settings import SPEED, STEP_COUNT
from cwide.ui.panels.panel_layouts import LAYOUTS
from cwide.ui.services import Services
from cwide.ui.setting_fields import number

_Style = Qt.ToolButtonStyle


class BattleToolBar(QToolBar):
    def __init__(self, services: Services) -> None:
        super().__init__("Battle", movable=False)
        self.setObjectName("battle_bar")
        settings, actions = services.settings, services.actions
        self._debugger, self._run_controller = services.debugger, services.run_controller
        self._theme, self._run = services.theme, actions["run"]
        self.setToolButtonStyle(_Style.ToolButtonTextBesideIcon)
        self.toggleViewAction().setVisible(False)
        self.count = number(settings, STEP_COUNT)
        self.count.setAccessibleName("How many instructions Step N executes")
        self.speed = QSlider(Qt.Orientation.Horizontal)
        self.speed.setMaximum(len(SPEEDS) - 1)
        self.speed.setPageStep(3)
        self.speed.setAccessibleName("Speed")
        self.speed.setFixedWidth(100)
        self.round = QSpinBox(minimum=1)
        self.round.setKeyboardTracking(False)
        self.round.setAccessibleName("Round")
        self.round.setToolTip("Go to any round of the match")
        self._speed_text, self._rounds = QLabel(), QLabel()

        self.addActions([actions["run"], actions["fight_against"], actions["restart"]])
        actions["fight_against"].setIconText("Fight…")
        self.addSeparator()
        self.addActions([actions[name] for name in ("reverse", "back", "step", "step_many")])
        self.addWidget(self.count)
        self.addSeparator()
        self._add(QLabel(" Speed "), self.speed, self._speed_text)
        self.addSeparator()
        self._add(QLabel(" Round "), self.round, self._rounds)
        self.addAction(actions["next_round"])
        self.addWidget(gap := QWidget())
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        for key, layout in LAYOUTS.items():
            self.addAction(action := actions[f"layout_{key}"])
            action.setIconText(layout.title.replace("&", ""))
        wordless = [actions[name] for name in ("restart", "reverse", "step_many", "next_round")]
        self._style_buttons(wordless, _Style.ToolButtonIconOnly)
        self._layouts = [actions[f"layout_{key}"] for key in LAYOUTS]

        self._show_speed()
        services.theme.changed.connect(self._restyle)
        self._restyle()
        self.speed.valueChanged.connect(self._choose_speed)
        self.round.valueChanged.connect(lambda chosen: self._run_controller.go_to_round(chosen - 1))
        settings.follow(SPEED, self._show_speed)
        services.debugger.follow(self._show_round)
        self._show_round()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_layout_buttons()

    def _fit_layout_buttons(self) -> None:
        """Drop the layout buttons' words before the buttons would be pushed out of the window."""
        self._style_buttons(self._layouts, _Style.ToolButtonTextBesideIcon)
        if self.sizeHint().width() > self.window().width():
            self._style_buttons(self._layouts, _Style.ToolButtonIconOnly)

    def _style_buttons(self, actions: list[QAction], style: _Style) -> None:
        for action in actions:
            if isinstance(button := self.widgetForAction(action), QToolButton):
                button.setToolButtonStyle(style)

    def _restyle(self) -> None:
        metrics, side = QFontMetrics(QApplication.font()), round(18 * self._theme.scale)
        self.setIconSize(QSize(side, side))
        self._speed_text.setFixedWidth(metrics.horizontalAdvance(" 1,000,000/s") + 4)
        self.widgetForAction(self._run).setMinimumWidth(
            metrics.horizontalAdvance("Pause") + side + 26
        )

    def _add(self, *widgets: QWidget) -> None:
        for widget in widgets:
            self.addWidget(widget)

    def _choose_speed(self, notch: int) -> None:
        if SPEEDS[notch] != self._run_controller.speed:
            self._run_controller.set_speed(SPEEDS[notch])

    def _show_speed(self) -> None:
        speed = self._run_controller.speed
        self.speed.setValue(SPEEDS.index(speed))
        self._speed_text.setText(" flat out" if speed == FLAT_OUT else f" {speed:,}/s")

    def _show_round(self) -> None:
        snapshot = self._debugger.snapshot
        rounds, shown = (snapshot.match.rounds, snapshot.round + 1) if snapshot else (1, 1)
        self.round.setEnabled(snapshot is not None)
        self._rounds.setText(f" of {rounds:,} " if snapshot else " ")
        if (self.round.maximum(), self.round.value()) != (rounds, shown):
            self.round.blockSignals(True)
            self.round.setMaximum(min(rounds, 2**31 - 1))
            self.round.setValue(min(shown, 2**31 - 1))
            self.round.blockSignals(False)
