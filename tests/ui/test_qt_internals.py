"""What the window relies on and its libraries do not promise."""

from PySide6.QtGui import QRawFont
from PySide6.QtWidgets import QAbstractButton, QDockWidget

from cwide.ui.panels.docks import _TITLE_ICONS
from cwide.ui.widgets.glyphs import _font


def test_qtawesome_keeps_its_font_where_it_is_looked_for(qapp):
    font, codes = _font()
    assert QRawFont.fromFont(font).supportsCharacter(int(codes["play"], 16))


def test_qt_names_the_buttons_of_a_dock_as_expected(qtbot):
    qtbot.addWidget(dock := QDockWidget())
    assert {button.objectName() for button in dock.findChildren(QAbstractButton)} == {*_TITLE_ICONS}
