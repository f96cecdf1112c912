"""Keys that mean the same."""

from PySide6.QtCore import Qt

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
"""The second is on the keypad."""
DELETE = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
"""A Mac's key marked Delete is the second."""
