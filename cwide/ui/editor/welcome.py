"""What the editor shows when no tab is open."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from cwide.ui.widgets.plain_text import plain_label


class WelcomePage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAutoFillBackground(True)
        self.setBackgroundRole(self.palette().ColorRole.Base)
        self.new_button = QPushButton("New Warrior")
        self.open_button = QPushButton("Open…")
        hint = plain_label(
            "No warrior is open.\nStart one, pick one from the library, or drop a file here.", True
        )
        hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        hint.setForegroundRole(self.palette().ColorRole.PlaceholderText)
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(self.new_button)
        buttons.addWidget(self.open_button)
        buttons.addStretch()
        column = QVBoxLayout(self)
        column.setSpacing(14)
        column.addStretch()
        column.addWidget(hint)
        column.addLayout(buttons)
        column.addStretch()
        self.setFocusProxy(self.new_button)
