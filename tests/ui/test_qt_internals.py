"""What the window relies on and its libraries do not promise."""

from PySide6.QtGui import QRawFont

from cwide.ui.widgets.glyphs import _font


def test_qtawesome_keeps_its_font_where_it_is_looked_for(qapp):
    font, codes = _font()
    assert QRawFont.fromFont(font).supportsCharacter(int(codes["play"], 16))
