"""The choice of the warrior that the listing and the map keep in view."""

from PySide6.QtWidgets import QComboBox

from cwide.debug.frame import Frame
from cwide.ui.services import Services


class FollowedWarrior(QComboBox):
    """Unless every turn is chosen, the choice moves to the warrior that the player works on."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._debugger, self._editor = services.debugger, services.editor
        self._names: tuple[str, ...] = ()
        self.addItem("Every turn")
        self.setToolTip("Whose next instruction to keep in view")
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(8)
        self._every_turn = False
        self.activated.connect(self._on_choice)
        self._editor.current_changed.connect(self._turn_to_editor)
        self._debugger.frame_ready.connect(self._on_frame)

    def next_address(self, frame: Frame) -> int | None:
        """Return where the warrior runs next or, if it is dead, where anyone does."""
        snapshot, warrior = frame.snapshot, self.currentIndex() - 1
        if not (snapshot and snapshot.turn):
            return None
        if 0 <= warrior < len(snapshot.queues) and warrior != snapshot.turn.warrior:
            return int(next(iter(snapshot.queues[warrior].addresses), snapshot.turn.address))
        return snapshot.turn.address

    def _on_choice(self, index: int) -> None:
        self._every_turn = index == 0

    def _on_frame(self, frame: Frame) -> None:
        if frame.snapshot and frame.snapshot.match.names != self._names:
            self._names = frame.snapshot.match.names
            self.clear()
            self.addItems(["Every turn", *self._names])
            self._turn_to(0)
            self._turn_to_editor()
        if frame.stop and frame.stop_is_new and frame.stop.warrior is not None:
            self._turn_to(frame.stop.warrior)

    def _turn_to_editor(self) -> None:
        snapshot, document = self._debugger.snapshot, self._editor.current
        if self._editor.revealing:
            return
        if snapshot and document and document.file in snapshot.match.files:
            self._turn_to(snapshot.match.files.index(document.file))

    def _turn_to(self, warrior: int) -> None:
        if not self._every_turn:
            self.setCurrentIndex(warrior + 1)
