"""What the editor shows when no tab is open."""

from PySide6.QtWidgets import QPushButton, QWidget

from cwide.ui.widgets.layouts import ROOMY, column, row
from cwide.ui.widgets.plain_text import placeholder


class WelcomePage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAutoFillBackground(True)
        self.setBackgroundRole(self.palette().ColorRole.Base)
        self.new_button = QPushButton("New Warrior")
        self.open_button = QPushButton("Open…")
        hint = placeholder(
            "No warrior is open.\nStart one, pick one from the library, or drop a file here."
        )
        buttons = row(None, self.new_button, self.open_button, None, spacing=6)
        self.setLayout(column(None, hint, buttons, None, margins=ROOMY, spacing=14))
        self.setFocusProxy(self.new_button)
